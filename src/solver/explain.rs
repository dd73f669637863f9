//! What an author wants to know about a level that can be won.

use super::decisions::{Limits, SearchMode};
use super::graph::LevelGraph;
use super::search::{Goal, Search};
use super::{Budget, Solution, Verdict, cheapest_fight_wins, rush, solve_within};
use crate::rules::adventure::Adventure;
use crate::rules::crawl::Pos;

pub struct Explanation {
    /// The solution that finishes with the most health, of those found.
    pub best: Solution,
    pub rush_wins: bool,
    pub cheapest_fight_wins: bool,
    /// The enemies that some solution leaves alive, and those for which the budget ran out.
    pub skippable: Vec<Pos>,
    pub undecided: Vec<Pos>,
}

/// The most health found at the gateway with no life lost, and no rival or card table needed.
pub fn best_finish(adventure: &Adventure, budget: &Budget) -> Option<Solution> {
    let limits = Limits {
        spared: None,
        deaths: false,
        long_games: false,
    };
    Search::new(
        &LevelGraph::new(adventure),
        SearchMode::Quick,
        limits,
        Goal::MostHealth,
        budget,
    )
    .run(adventure)
    .solution
}

/// Starts from a solution that is already known.
pub fn explain(adventure: &Adventure, known: &Solution, budget: &Budget) -> Explanation {
    let graph = LevelGraph::new(adventure);
    let best = budget
        .with_part(3, |part| best_finish(adventure, part))
        .unwrap_or_else(|| known.clone());
    let mut witnesses = vec![known.clone(), best.clone()];
    let (mut skippable, mut undecided) = (Vec::new(), Vec::new());
    for enemy in graph
        .enemies
        .iter()
        .map(|&node| graph.place(node))
        .filter(|&pos| !adventure.crawl().map().spoils(pos).boss)
    {
        if witnesses
            .iter()
            .any(|solution| solution.steps.iter().all(|step| step.at != enemy))
        {
            skippable.push(enemy);
            continue;
        }
        let verdict = (!budget.is_spent()).then(|| {
            budget.with_part(4, |part| solve_within(adventure, &graph, Some(enemy), part))
        });
        match verdict {
            Some(Verdict::Winnable(solution)) => {
                skippable.push(enemy);
                witnesses.push(solution);
            }
            Some(Verdict::Unknown) | None => undecided.push(enemy),
            Some(Verdict::Unwinnable(_)) => {}
        }
    }
    Explanation {
        best,
        rush_wins: rush(adventure).is_some(),
        cheapest_fight_wins: cheapest_fight_wins(adventure),
        skippable,
        undecided,
    }
}
