//! Which win a hint leads towards.

use std::sync::Arc;

use crate::content::Proof;
use crate::rules::adventure::{Adventure, Command};
use crate::rules::crawl;
use crate::solver::{self, Budget, Solution, Verdict};

/// For a win with much health left, so that a hint is good advice and not merely enough.
const POLISH_BUDGET: u64 = 5_000;
/// On top of the budget for the search, which may be gone by then.
const RETELLING_BUDGET: u64 = 20_000;

/// A win, with the position that it is from.
#[derive(Debug)]
pub struct Plan {
    pub start: Adventure,
    pub solution: Solution,
}

impl Plan {
    /// The author's own, if it wins the level of `adventure` with the hero that it is for.
    pub fn of_proof(proof: &Proof, adventure: &Adventure) -> Option<Self> {
        let start = adventure.as_proven();
        let solution = solver::replay_proof(&start, proof).ok()?;
        Some(Self { start, solution })
    }

    /// A win from `adventure` that keeps to this one.
    pub fn rejoin(&self, adventure: &Adventure, budget: &Budget) -> Option<Solution> {
        if !Arc::ptr_eq(self.start.level(), adventure.level()) {
            return None;
        }
        let solution = solver::rejoin(&self.start, &self.solution, adventure, budget)?;
        Some(with_rests(adventure, solution))
    }
}

/// Follows the author's `proof` where he can. Else it keeps to the `previous` plan while that wins and
/// no better is found, so that hints do not waver.
pub fn choose(
    adventure: &Adventure,
    proof: Option<&Plan>,
    previous: Option<&Plan>,
    budget: &Budget,
) -> Verdict {
    let kept = budget.with_part(2, |part| {
        let previous = previous?;
        take_up(adventure, &previous.solution, part).or_else(|| previous.rejoin(adventure, part))
    });
    let authors = budget.with_part(2, |part| proof?.rejoin(adventure, part));
    let known = match (authors, kept) {
        (None, None) => None,
        (None, kept) => Solution::better_of(kept, polished(adventure, budget)),
        (authors, kept) => Solution::better_of(kept, authors),
    };
    if let Some(plan) = known {
        return Verdict::Winnable(plan);
    }
    match fresh(adventure, budget) {
        Verdict::Winnable(plan) => {
            let direct = without_swapping_first(adventure, &plan, budget);
            Verdict::Winnable(direct.unwrap_or(plan))
        }
        verdict => verdict,
    }
}

fn fresh(adventure: &Adventure, budget: &Budget) -> Verdict {
    let verdict = match polished(adventure, budget) {
        Some(plan) => Verdict::Winnable(plan),
        None => solver::solve(adventure, budget),
    };
    match verdict {
        Verdict::Winnable(plan) if plan.needs_exact_mana => {
            Verdict::Winnable(with_rests(adventure, plan))
        }
        verdict => verdict,
    }
}

/// Rests are easier to follow than counted steps, so he is given those where they do as well.
fn with_rests(adventure: &Adventure, plan: Solution) -> Solution {
    match solver::replay(adventure, &plan.steps, &Budget::new(RETELLING_BUDGET)) {
        Some(rested) if !plan.is_better_than(&rested) => rested,
        _ => plan,
    }
}

fn polished(adventure: &Adventure, budget: &Budget) -> Option<Solution> {
    budget.with_part(2, |half| {
        half.with_at_most(POLISH_BUDGET, |part| solver::best_finish(adventure, part))
    })
}

/// The best win that `plan` gives from here, when the player may have done some or all of its hint.
fn take_up(adventure: &Adventure, plan: &Solution, budget: &Budget) -> Option<Solution> {
    let hinted = plan.opening().len();
    let mut best: Option<Solution> = None;
    for done in (0..=hinted).rev() {
        best = Solution::better_of(best, solver::replay(adventure, &plan.steps[done..], budget));
    }
    best
}

/// If `plan` begins with a swap, and the plan after that swap would only swap back: what it would do then.
///
/// Without this, a player who asks again after each swap could be sent to and fro.
fn without_swapping_first(
    adventure: &Adventure,
    plan: &Solution,
    budget: &Budget,
) -> Option<Solution> {
    if plan.opening_swaps() == 0 {
        return None;
    }
    let mut swapped = adventure.clone();
    swapped.skip_walk_to(plan.steps[0].from);
    swapped.play(&Command::Crawl(crawl::Command::Swap)).ok()?;
    let next = fresh(&swapped, budget).into_solution()?;
    let direct = solver::replay(adventure, &next.steps[next.opening_swaps()..], budget)?;
    (!plan.is_better_than(&direct)).then_some(direct)
}
