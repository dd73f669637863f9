//! What to do next, or how far back the level could still be won.

use super::history::History;
use crate::narration::{Line, Tone, counted, verdict};
use crate::rules::adventure::Adventure;
use crate::rules::crawl::{Outcome, Pos};
use crate::solver::{self, Budget, Verdict};

/// For improving on the first win found, so that a hint is good advice and not merely enough.
const POLISH_BUDGET: u64 = 5_000;

/// All that a hint is worked out from.
pub struct Question {
    pub adventure: Adventure,
    pub history: History,
    /// The tiles that the player has seen. `None` where there is no fog.
    pub known: Option<std::sync::Arc<crate::rules::crawl::TileSet>>,
    /// The hint before this one in the same sitting, perhaps from another position or level.
    pub previous: Option<Hint>,
}

#[derive(Clone, Debug)]
pub struct Hint {
    pub line: Line,
    /// The tile to point at.
    pub tile: Option<Pos>,
}

pub fn hint(question: &Question, budget: &Budget) -> Hint {
    let (line, tile) = advise(&question.adventure, &question.history, budget);
    Hint { line, tile }
}

fn advise(adventure: &Adventure, history: &History, budget: &Budget) -> (Line, Option<Pos>) {
    match budget.with_part(2, |part| solver::solve(adventure, part)) {
        Verdict::Winnable(solution) => {
            let best =
                solver::best_finish(adventure, &Budget::new(POLISH_BUDGET)).unwrap_or(solution);
            let Some(step) = best.steps.first() else {
                return (Tone::Good.says("Hint: the level is already won."), None);
            };
            (
                Tone::Good.says(format!(
                    "Hint: this can be won. Next, {}.",
                    verdict::advice(adventure, step)
                )),
                Some(step.at),
            )
        }
        found => {
            let now = match found {
                Verdict::Unwinnable(_) => "this position is lost",
                _ => "no sure win was found from here, though there may be one",
            };
            let before = match last_winnable(adventure, history, budget) {
                Some(moves) => format!("It was still winnable {} ago.", counted(moves, "move")),
                None => {
                    "No earlier position was found winnable either; the menu can restart the level."
                        .into()
                }
            };
            (Tone::Bad.says(format!("Hint: {now}. {before}")), None)
        }
    }
}

/// How many undos lead to the latest position of this level that can be shown winnable.
fn last_winnable(adventure: &Adventure, history: &History, budget: &Budget) -> Option<usize> {
    let on_this_level = |moves| {
        history
            .ago(moves)?
            .adventure()
            .filter(|then| then.depth() == adventure.depth())
            .cloned()
    };
    let is_winnable = |moves| {
        let then = on_this_level(moves).filter(|then| {
            then.active_encounter().is_none() && then.crawl().outcome() == Outcome::Playing
        });
        then.is_some_and(|then| {
            matches!(
                budget.with_part(4, |part| solver::solve(&then, part)),
                Verdict::Winnable(_)
            )
        })
    };
    let distances: Vec<usize> = (1..=history.past()).collect();
    let distances =
        &distances[..distances.partition_point(|&moves| on_this_level(moves).is_some())];
    // A position before a winnable one is winnable too, so the boundary can be found by halving.
    distances
        .get(distances.partition_point(|&moves| !is_winnable(moves)))
        .copied()
}
