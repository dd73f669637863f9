//! Dropping from a win what it does as well without, so that what is left says something.

use super::idle::{Stretches, without_idle_moves};
use crate::rules::adventure::Adventure;
use crate::solver::budget::Budget;
use crate::solver::retrace::replay;
use crate::solver::solution::{PlanAction, PlanStep, Solution};

/// In states, on top of the search's own budget.
const POLISHING_BUDGET: u64 = 150_000;

/// `win` as it is to be shown: with no decision and no stretch of moves that it does as well without.
pub fn polish(start: &Adventure, mut win: Solution, budget: &Budget) -> Solution {
    let budget = &budget.afresh(POLISHING_BUDGET);
    // To drop one thing may leave another idle.
    loop {
        let before = length(&win);
        win = trim(start, win, budget);
        win = without_idle_moves(start, win, Stretches::RoundTrips, budget);
        if let Some(with_new_walks) = replay(start, &win.steps, budget) {
            let other = without_idle_moves(start, with_new_walks, Stretches::RoundTrips, budget);
            keep_if_shorter(&mut win, Some(other));
        }
        win = without_idle_moves(start, win, Stretches::All, budget);
        if length(&win) >= before {
            return win;
        }
    }
}

/// Drops decisions from the last back, so that a door goes before its key.
pub fn trim(start: &Adventure, mut win: Solution, budget: &Budget) -> Solution {
    for place in (0..win.steps.len()).rev() {
        if budget.is_spent() {
            break;
        }
        if place >= win.steps.len() || win.steps[place].is_only_a_walk() {
            continue;
        }
        let shorter = without(start, &win, |other, _| other == place, budget);
        if !keep_if_shorter(&mut win, shorter)
            && let Some(undoing) = undoing_of(place, &win.steps)
        {
            let is_one_of_the_two = |other, _: &_| other == place || other == undoing;
            let shorter = without(start, &win, is_one_of_the_two, budget);
            keep_if_shorter(&mut win, shorter);
        }
    }
    win
}

/// The place of the pull or the swap that may only take back the one at `place`.
fn undoing_of(place: usize, steps: &[PlanStep]) -> Option<usize> {
    (place + 1..steps.len()).find(
        |&later| match (&steps[place].action, &steps[later].action) {
            (PlanAction::Pull(one), PlanAction::Pull(other)) => one == other,
            (PlanAction::Swap(_), PlanAction::Swap(_)) => true,
            _ => false,
        },
    )
}

/// Gives whether `other` has taken the place of `win`, which it does only if it finishes as well.
fn keep_if_shorter(win: &mut Solution, other: Option<Solution>) -> bool {
    match other {
        Some(other) if other.finish().covers(win.finish()) && length(&other) < length(win) => {
            *win = other;
            true
        }
        _ => false,
    }
}

/// The win that is left, if any, when the steps that `are_dropped` are not taken.
pub fn without(
    start: &Adventure,
    win: &Solution,
    are_dropped: impl Fn(usize, &PlanStep) -> bool,
    budget: &Budget,
) -> Option<Solution> {
    let numbered = win.steps.iter().enumerate();
    let kept = numbered.filter(|&(place, step)| !are_dropped(place, step));
    let steps: Vec<PlanStep> = kept.map(|(_, step)| step.clone()).collect();
    replay(start, &steps, budget)
}

/// Its decisions, and then its moves.
fn length(win: &Solution) -> (usize, usize) {
    let decisions = win.steps.iter().filter(|step| !step.is_only_a_walk());
    (decisions.count(), win.moves.len())
}
