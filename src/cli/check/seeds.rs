//! Whether a level with no seed of its own can be won on other seeds than the one that was checked.

use super::finding::Finding;
use crate::content::{Problem, Source};
use crate::narration::counted;
use crate::rules::adventure::{Adventure, Level, Seed};
use crate::rules::crawl::Tile;
use crate::solver::{self, Budget, Verdict};

/// Seed 0 included.
const SEEDS_TRIED: u64 = 32;

/// A warning, if some of the first seeds can be won and some cannot. `first` is of seed 0.
pub fn warning(file: &Source, first: &Finding, budget: &Budget) -> Option<Problem> {
    let level = first.start.level();
    if level.seed.is_some() || !depends_on_the_seed(level) {
        return None;
    }
    let mut tally = Tally::default();
    tally.add(0, &first.verdict);
    for seed in 1..SEEDS_TRIED {
        let start = Adventure::begin(level.clone(), Seed::Chosen(seed), 0);
        match verdict_on(&start, &first.verdict, budget) {
            Verdict::Unknown if budget.is_spent() => break,
            verdict => tally.add(seed, &verdict),
        }
    }
    let failure = match (tally.first_lost, tally.first_unknown) {
        _ if tally.won == 0 => return None,
        (Some(seed), _) => format!("seed {seed} cannot be won"),
        (None, Some(seed)) => format!("no win was found on seed {seed}"),
        (None, None) => return None,
    };
    let message = format!(
        "the result depends on the seed: only {} of the {} tried can be won, and {failure}",
        tally.won,
        counted(tally.tried, "seed"),
    );
    let help = "give the level a `seed`, or fix what its chests hold; `--seeds 200` tries more";
    Some(Problem::error(&file.name, message).help(help))
}

/// The same decisions often win again, which spares a search.
fn verdict_on(start: &Adventure, first: &Verdict, budget: &Budget) -> Verdict {
    if let Verdict::Winnable(known) = first
        && let Some(again) = solver::replay(start, &known.steps, budget)
    {
        return Verdict::Winnable(again);
    }
    solver::solve(start, budget)
}

/// The seed deals the loot, and rolls the dice of bands, rivals and tables.
fn depends_on_the_seed(level: &Level) -> bool {
    let map = &level.map;
    let has_a_choice_of_loot = map.deals() > 0 && map.loot().entries().count() > 1;
    let mut tiles = map.places().map(|pos| map.tile(pos));
    has_a_choice_of_loot || tiles.any(|tile| matches!(tile, Tile::Challenger(_)))
}

#[derive(Default)]
struct Tally {
    tried: u64,
    won: u64,
    first_lost: Option<u64>,
    first_unknown: Option<u64>,
}

impl Tally {
    fn add(&mut self, seed: u64, verdict: &Verdict) {
        self.tried += 1;
        match verdict {
            Verdict::Winnable(_) => self.won += 1,
            Verdict::Unwinnable(_) => _ = self.first_lost.get_or_insert(seed),
            Verdict::Unknown => _ = self.first_unknown.get_or_insert(seed),
        }
    }
}
