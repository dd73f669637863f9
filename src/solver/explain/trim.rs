//! Dropping from a win what it does as well without, so that what is left says something.

use crate::rules::adventure::Adventure;
use crate::solver::budget::Budget;
use crate::solver::retrace::replay;
use crate::solver::solution::{PlanStep, Solution};

/// From the last decision back, so that a door goes before its key.
pub fn trim(start: &Adventure, mut win: Solution, budget: &Budget) -> Solution {
    for place in (0..win.steps.len()).rev() {
        if budget.is_spent() {
            break;
        }
        if place >= win.steps.len() || win.steps[place].is_only_a_walk() {
            continue;
        }
        if let Some(shorter) = without(start, &win, |other, _| other == place, budget)
            && shorter.finish().covers(win.finish())
            && decisions(&shorter) < decisions(&win)
        {
            win = shorter;
        }
    }
    win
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

fn decisions(win: &Solution) -> usize {
    let steps = win.steps.iter();
    steps.filter(|step| !step.is_only_a_walk()).count()
}
