//! Floors for endless mode: drawn, filled, and then proven winnable or thrown away.

mod contents;
mod layout;
mod level_file;
mod placing;

#[cfg(test)]
mod tests;

use crate::content::{Data, LevelSource, Pack, Source};
use crate::rules::adventure::{Adventure, Seed};
use crate::rules::dice::Dice;
use crate::solver::{self, Budget, Verdict};
use contents::Contents;
use layout::Layout;

/// For each draft. One that is harder than this to prove is not worth keeping.
const BUDGET: u64 = 1_500;
/// On these floors a rush may win.
const GENTLE_FLOORS: u32 = 2;
/// After this many drafts, one that a rush wins will do.
const PATIENCE: u32 = 24;
/// Enough for the enemies to dwindle to nothing, with many drafts to spare.
const MOST_DRAFTS: u32 = 200;

/// The level file of floor `depth`, counted from 1, made from `data_files` and proven winnable with them.
///
/// The proof is for the hero who leaves `above`, or with no floor above, for the hero that the file
/// describes. Data from which no such floor can be made gives an empty hall.
pub fn floor(data_files: &[Source], seed: u64, depth: u32, above: Option<&Adventure>) -> Source {
    let order = Order {
        data_files,
        seed,
        depth,
        above,
    };
    order
        .first_good_draft()
        .unwrap_or_else(|| order.file(&level_file::empty_hall(seed, depth)))
}

/// The floor that is asked for.
struct Order<'a> {
    data_files: &'a [Source],
    seed: u64,
    depth: u32,
    above: Option<&'a Adventure>,
}

impl Order<'_> {
    fn first_good_draft(&self) -> Option<Source> {
        let data = self.pack_of(Vec::new()).read_data().ok()?;
        // In percent.
        let mut toughness: u32 = 100;
        for number in 0..MOST_DRAFTS {
            let draft = self.draft(&data, number, toughness);
            let Some(start) = self.start_of(&draft).filter(is_winnable) else {
                toughness = toughness * 96 / 100;
                continue;
            };
            let may_be_rushed = self.depth <= GENTLE_FLOORS || number >= PATIENCE;
            if may_be_rushed || solver::rush(&start).is_none() {
                return Some(draft);
            }
            toughness += 8;
        }
        None
    }

    fn draft(&self, data: &Data, number: u32, toughness: u32) -> Source {
        let dice = &mut Dice::mixed([self.seed, self.depth.into(), number.into()]);
        let arriving = self.above.map(|above| above.crawl().hero());
        let contents = Contents::new(data, self.depth, arriving);

        let mut layout = Layout::draw(self.depth, dice);
        let guards = contents.guards(toughness, dice);
        placing::fill(&mut layout, &contents, &guards, dice);
        self.file(&level_file::write(
            self.seed, &layout, &contents, &guards, dice,
        ))
    }

    /// The hero as he arrives on `draft`, if it loads and is not warned of.
    fn start_of(&self, draft: &Source) -> Option<Adventure> {
        let levels = vec![LevelSource::with_default_loot(draft.clone())];
        let loaded = self.pack_of(levels).load(0).ok()?;
        // A warning about the data is no fault of the draft.
        let warnings = loaded.warnings.shown();
        if warnings.iter().any(|warning| warning.file == self.name()) {
            return None;
        }
        Some(match self.above {
            Some(above) => above.descend(loaded.level),
            None => Adventure::begin(loaded.level, Seed::Fallback(self.seed), 0),
        })
    }

    fn pack_of(&self, levels: Vec<LevelSource>) -> Pack {
        Pack::with_data(levels, self.data_files.to_vec())
    }

    fn name(&self) -> String {
        format!("floor{}.txt", self.depth)
    }

    fn file(&self, text: &str) -> Source {
        Source::new(&self.name(), text)
    }
}

fn is_winnable(start: &Adventure) -> bool {
    matches!(
        solver::solve_by_search(start, &Budget::new(BUDGET)),
        Verdict::Winnable(_)
    )
}
