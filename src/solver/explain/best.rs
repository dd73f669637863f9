//! The win that finishes with the most health.

use super::trim::polish;
use crate::rules::adventure::Adventure;
use crate::solver::budget::Budget;
use crate::solver::ceiling::proven_best_finish;
use crate::solver::climb::improve;
use crate::solver::limits::Limits;
use crate::solver::method::Method;
use crate::solver::record::Thoroughness::{Exact, Quick};
use crate::solver::record::{Found, Goal};
use crate::solver::retrace::preferring_auto;
use crate::solver::solution::Solution;

/// The searches get one part in this many of the budget.
const SEARCHING_SHARE: u64 = 3;

/// The best win found.
pub struct Best {
    pub solution: Solution,
    pub is_proven: bool,
}

/// The most health found at the gateway with no life lost, and no duel or card match with dice needed.
pub fn best_finish(adventure: &Adventure, budget: &Budget) -> Option<Solution> {
    let found =
        Method::of(adventure).search(adventure, Quick, Limits::GENTLE, Goal::MostHealth, budget);
    found.into_solution()
}

/// Searches, and climbs if the level is too large for that.
pub fn find(start: &Adventure, known: &Solution, budget: &Budget) -> Best {
    let method = Method::of(start);
    let mut best = Best {
        solution: known.clone(),
        is_proven: false,
    };
    let is_worth_a_climb = budget.with_part(SEARCHING_SHARE, |part| {
        let needs_a_life = !best.search(start, &method, Limits::GENTLE, part);
        if needs_a_life && !method.contests().have_dice() {
            best.search(start, &method, Limits::NONE, part);
        }
        !needs_a_life && part.is_spent()
    });
    if is_worth_a_climb && !best.is_proven {
        // A climb uses all that it is given, and would leave nothing for the other questions.
        let moves = improve(start, &best.solution.moves, &budget.as_much_again());
        best.consider(Solution::from_moves(start, moves));
    }
    let plainest = preferring_auto(start, best.solution, budget);
    best.solution = polish(start, plainest, budget);
    if !best.is_proven && best.solution.spare_lives == start.crawl().spare_spawns().len() {
        let ceiling = budget.with_part(20, |part| proven_best_finish(start, part));
        best.is_proven = ceiling == Some(best.solution.health);
    }
    best
}

impl Best {
    /// `false` if it is proven that there is no win within the `limits`.
    fn search(
        &mut self,
        start: &Adventure,
        method: &Method,
        limits: Limits,
        budget: &Budget,
    ) -> bool {
        let mut has_a_win = true;
        for thoroughness in [Quick, Exact] {
            match method.search(start, thoroughness, limits, Goal::MostHealth, budget) {
                // A player might lose less in a contest than `auto` does.
                Found::Win {
                    solution,
                    is_proven_best: true,
                } if method.can_prove() => {
                    self.solution = solution;
                    self.is_proven = true;
                }
                Found::Win { solution, .. } => self.consider(Some(solution)),
                Found::NoWinExists(_) => has_a_win = false,
                Found::Nothing => {}
            }
            if !has_a_win || self.is_proven || !method.can_prove() || budget.is_spent() {
                break;
            }
        }
        match method.that_can_prove(start) {
            Some(slower) if !budget.is_spent() => self.search(start, &slower, limits, budget),
            _ => has_a_win,
        }
    }

    fn consider(&mut self, found: Option<Solution>) {
        if let Some(found) = found
            && !self.solution.is_better_than(&found)
        {
            self.solution = found;
        }
    }
}
