//! What an author wants to know about a level, as plain values.
//!
//! For a win: the [`best`] finish, its [`route`], the [`roles`] of the enemies, and how simple players do.
//! For a [`loss`]: what stops the hero, and by how much.

mod best;
mod cut;
mod idle;
mod loss;
mod roles;
mod route;
mod sparing;
mod trim;

#[cfg(test)]
mod tests;

use super::budget::{Budget, DEFAULT_BUDGET};
use super::luck::{Luck, luck};
use super::naive_players::{cheapest_fight_wins, rush};
use super::solution::Solution;
use crate::rules::adventure::Adventure;

pub use best::best_finish;
pub use loss::{Obstacle, what_stops_him};
pub use roles::Roles;
pub use route::Milestone;

// In states, whatever the budget for searching, so that how simple players do does not depend on that.
const RUSH_BUDGET: u64 = DEFAULT_BUDGET / 4;
const LUCK_BUDGET: u64 = 3 * DEFAULT_BUDGET;

/// How well a level can be won, and how much thought that takes.
#[derive(Clone, Debug, PartialEq)]
pub struct Explanation {
    /// The win that finishes with the most health, of those found. It loses no life if none need be lost.
    pub best: Solution,
    /// Whether no such win finishes with more.
    pub best_is_proven: bool,
    /// The decisions of `best`.
    pub route: Vec<Milestone>,
    pub roles: Roles,
    pub rush_wins: bool,
    pub cheapest_fight_wins: bool,
    pub luck: Luck,
}

/// What [`explain`] is busy with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    BestFinish,
    Roles,
    SimplePlayers,
}

/// Starts from a win that is already `known`, and tells `on_stage` as each stage begins.
pub fn explain(
    start: &Adventure,
    known: &Solution,
    budget: &Budget,
    on_stage: impl Fn(Stage),
) -> Explanation {
    on_stage(Stage::BestFinish);
    let mut best = best::find(start, known, budget);
    on_stage(Stage::Roles);
    let roles = roles::find(start, &mut best.solution, budget);
    on_stage(Stage::SimplePlayers);
    Explanation {
        route: route::of(start, &best.solution),
        best: best.solution,
        best_is_proven: best.is_proven,
        roles,
        rush_wins: rush(start, &budget.afresh(RUSH_BUDGET)).is_some(),
        cheapest_fight_wins: cheapest_fight_wins(start, &budget.afresh(DEFAULT_BUDGET)),
        luck: luck(start, &budget.afresh(LUCK_BUDGET)),
    }
}
