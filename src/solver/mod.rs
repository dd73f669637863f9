//! Whether a level can be won, and how. A verdict is never wrong.
//!
//! A win is believed only after it is replayed through the real rules, so any shortcut may be used
//! to find one. A loss is declared only when a search has run dry and every shortcut that it took is
//! sound for that level; [`decisions::SearchMode`] says when they are.

mod bounds;
mod budget;
mod ceiling;
mod decisions;
mod explain;
mod graph;
mod search;
mod simple;
mod walk;

#[cfg(test)]
mod tests;

pub use budget::{Budget, DEFAULT_BUDGET};
pub use ceiling::proven_best_finish;
pub use explain::{Explanation, best_finish, explain};
pub use simple::{cheapest_fight_wins, rush};
pub use walk::{PlanAction, PlanStep, Solution};

use crate::rules::adventure::Adventure;
use crate::rules::crawl::{Outcome, Pos};
use bounds::Bounds;
use decisions::{Limits, SearchMode};
use graph::LevelGraph;
use search::{Goal, Search};

/// Past this many chests, creatures and rooms, a straight run for the gateway is tried before any search.
const HUGE: usize = 2_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    Winnable(Solution),
    Unwinnable(Reason),
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Dead,
    /// Walls cut off the gateway, or the boss that is named.
    NoPath(Option<Pos>),
    TooFewKeys,
    /// At his best, the hero is stopped by what stands here.
    StoppedBy(Pos),
}

/// Solves the level that `adventure` is on, from where it stands. No encounter may be open.
pub fn solve(adventure: &Adventure, budget: &Budget) -> Verdict {
    match adventure.crawl().outcome() {
        Outcome::Dead => Verdict::Unwinnable(Reason::Dead),
        Outcome::Won => Verdict::Winnable(Solution::nothing_left(adventure)),
        Outcome::Playing => solve_within(adventure, &LevelGraph::new(adventure), None, budget),
    }
}

/// With the enemy on `spared` left alive.
fn solve_within(
    adventure: &Adventure,
    graph: &LevelGraph,
    spared: Option<Pos>,
    budget: &Budget,
) -> Verdict {
    let anything_goes = Limits {
        spared,
        deaths: true,
        long_games: true,
    };
    if let Some(reason) =
        Bounds::new(graph, anything_goes, budget).walls_and_keys(adventure.crawl())
    {
        return Verdict::Unwinnable(reason);
    }
    if let Some(solution) = (graph.len() > HUGE && spared.is_none())
        .then(|| simple::rush_within(adventure, budget))
        .flatten()
    {
        return Verdict::Winnable(solution);
    }
    let search = |mode, limits, budget: &Budget| {
        Search::new(graph, mode, limits, Goal::AnyWin, budget).run(adventure)
    };

    // A player would rather keep his lives, and duels and card games are slow to play out.
    let gentle = Limits {
        spared,
        deaths: false,
        long_games: false,
    };
    if (graph.has_long_games || !adventure.crawl().spare_spawns().is_empty())
        && let Some(solution) =
            budget.with_part(4, |part| search(SearchMode::Quick, gentle, part).solution)
    {
        return Verdict::Winnable(solution);
    }
    let mut found = search(SearchMode::Quick, anything_goes, budget);
    if found.solution.is_none() && !found.is_proof && !budget.is_spent() && !graph.has_contests {
        found = search(
            SearchMode::exact_for(adventure.crawl()),
            anything_goes,
            budget,
        );
    }
    match found.solution {
        Some(solution) => Verdict::Winnable(solution),
        // Someone cleverer than `auto` might win a contest that it loses.
        None if found.is_proof && !graph.has_contests => {
            Verdict::Unwinnable(Reason::StoppedBy(found.stopped_by))
        }
        None => Verdict::Unknown,
    }
}
