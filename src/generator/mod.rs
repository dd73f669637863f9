//! Floors for endless mode: drawn, stocked, and then proven winnable or thrown away.

mod layout;
mod stock;

#[cfg(test)]
mod tests;

use std::sync::Arc;

use crate::content::{Data, Pack, Source};
use crate::rules::adventure::{Adventure, Level, Seed};
use crate::rules::dice::Dice;
use crate::solver::{self, Budget, Verdict};
use layout::Layout;
use stock::Stock;

/// For each draft. One that is harder than this to prove is not worth keeping.
const BUDGET: u64 = 1_500;
/// On these floors a rush may win.
const GENTLE_FLOORS: u32 = 2;
/// After this many drafts, one that a rush wins will do.
const PATIENCE: u32 = 24;

/// The level file of floor `depth`, counted from 1, proven winnable for the hero who leaves `above`,
/// or with no floor above, for the hero that the file describes.
pub fn floor(seed: u64, depth: u32, above: Option<&Adventure>) -> Source {
    let data = Data::default();
    let stock = Stock::new(&data, seed, depth, above.map(|above| above.crawl().hero()));
    let arrive = |level: Arc<Level>| match above {
        Some(above) => above.descend(level),
        None => Adventure::begin(level, Seed::Fallback(seed), 0),
    };
    // In percent. It falls with each draft that cannot be won, down to enemies that do no harm, so this ends.
    let mut toughness: u32 = 100;
    for draft in 0.. {
        let mut dice = Dice::mixed([seed, depth.into(), draft.into()]);
        let source = Source::new(
            &format!("floor{depth}.txt"),
            &stock.furnish(Layout::draw(depth, &mut dice), toughness, &mut dice),
        );
        let loaded = Pack::of_one(source.clone())
            .load(0)
            .unwrap_or_else(|problems| panic!("a generated floor is invalid:\n{problems}"));
        let start = arrive(loaded.level);
        if !loaded.warnings.is_empty()
            || !matches!(
                solver::solve(&start, &Budget::new(BUDGET)),
                Verdict::Winnable(_)
            )
        {
            toughness = toughness * 96 / 100;
        } else if depth <= GENTLE_FLOORS || draft >= PATIENCE || solver::rush(&start).is_none() {
            return source;
        } else {
            toughness += 8;
        }
    }
    unreachable!("the drafts never run out")
}
