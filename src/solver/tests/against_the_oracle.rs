//! The solver against a search that knows no shortcut. `SOLVER_CASES` asks for more levels.

use std::collections::HashSet;

use proptest::prelude::*;

use super::winning::{budget, played};
use crate::content::drawn::{adventure, every_command, seeded, tiny};
use crate::rules::RuleSet;
use crate::rules::crawl::{Crawl, Outcome};
use crate::rules::points::Points;
use crate::solver::{Verdict, proven_best_finish, solve};

fn cases() -> u32 {
    std::env::var("SOLVER_CASES").map_or(6_000, |cases| cases.parse().unwrap())
}

/// Tries every move from every state, and shares no code with the solver. `None` if there is no win.
fn best_finish_step_by_step(start: &Crawl) -> Option<Points> {
    let full = start.hero().fighter.health.full();
    let mut best = None;
    let mut seen = HashSet::new();
    let mut open = vec![start.clone()];
    while best != Some(full)
        && let Some(crawl) = open.pop()
    {
        for command in every_command() {
            let mut next = crawl.clone();
            if next.play(command).is_err() {
                continue;
            }
            if next.outcome() == Outcome::Won {
                best = best.max(Some(next.hero().health()));
                continue;
            }
            let key = (
                next.at(),
                next.hero().clone(),
                next.cleared().clone(),
                next.wounded().clone(),
                next.lying().clone(),
                next.spare_spawns().len(),
            );
            if seen.insert(key) {
                open.push(next);
            }
        }
    }
    best
}

proptest! {
    #![proptest_config(seeded(cases()))]

    #[test]
    fn the_verdict_agrees_with_plain_step_by_step_search(seed: u64) {
        let level = tiny(seed);
        let start = adventure(&level);
        match solve(&start, &budget()) {
            Verdict::Winnable(solution) => _ = played(&start, &solution),
            Verdict::Unwinnable(_) => {
                prop_assert_eq!(best_finish_step_by_step(start.crawl()), None, "{}", level);
            }
            Verdict::Unknown => prop_assert!(false, "undecided:\n{level}"),
        }
    }
}

proptest! {
    // Here the oracle has to try everything on levels that can be won, too.
    #![proptest_config(seeded(cases() / 10))]

    #[test]
    fn the_proven_best_finish_is_the_best_that_there_is(seed: u64) {
        let level = tiny(seed);
        let start = adventure(&level);
        if let Some(best) = best_finish_step_by_step(start.crawl()) {
            prop_assert_eq!(proven_best_finish(&start, &budget()), Some(best), "{}", level);
        }
    }
}
