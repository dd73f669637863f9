//! What an author wants to know about a level that can be won.

use super::budget::Budget;
use super::limits::Limits;
use super::method::Method;
use super::naive_players::{cheapest_fight_wins, rush};
use super::search::Goal;
use super::solution::Solution;
use super::verdict::{Verdict, solve_sparing};
use crate::rules::adventure::Adventure;
use crate::rules::crawl::Pos;

/// How well a level can be won, and how much thought that takes.
pub struct Explanation {
    /// The solution that finishes with the most health, of those found.
    pub best: Solution,
    pub rush_wins: bool,
    pub cheapest_fight_wins: bool,
    /// The enemies that some solution leaves alive.
    pub skippable: Vec<Pos>,
    /// The enemies for which the budget ran out.
    pub undecided: Vec<Pos>,
}

/// The most health found at the gateway with no life lost, and no rival or card table needed.
pub fn best_finish(adventure: &Adventure, budget: &Budget) -> Option<Solution> {
    let found =
        Method::of(adventure).quick_search(adventure, Limits::GENTLE, Goal::MostHealth, budget);
    found.into_solution()
}

/// Starts from a solution that is already known.
pub fn explain(adventure: &Adventure, known: &Solution, budget: &Budget) -> Explanation {
    let crawl = adventure.crawl();
    let method = Method::of(adventure);
    let best = budget
        .with_part(3, |part| best_finish(adventure, part))
        .unwrap_or_else(|| known.clone());

    let mut solutions = vec![known.clone(), best.clone()];
    let mut skippable = Vec::new();
    let mut undecided = Vec::new();
    for enemy in crawl.map().places() {
        if crawl.enemy(enemy).is_none() || crawl.map().spoils(enemy).boss {
            continue;
        }
        if solutions.iter().any(|solution| !solution.touches(enemy)) {
            skippable.push(enemy);
            continue;
        }
        if budget.is_spent() {
            undecided.push(enemy);
            continue;
        }
        match budget.with_part(4, |part| solve_sparing(adventure, &method, enemy, part)) {
            Verdict::Winnable(solution) => {
                skippable.push(enemy);
                solutions.push(solution);
            }
            Verdict::Unknown => undecided.push(enemy),
            Verdict::Unwinnable(_) => {}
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
