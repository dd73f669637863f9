//! Which win a hint leads towards.

use crate::rules::adventure::{Adventure, Command};
use crate::rules::crawl;
use crate::solver::{self, Budget, Solution, Verdict};

/// For a win with much health left, so that a hint is good advice and not merely enough.
const POLISH_BUDGET: u64 = 5_000;
/// On top of the budget for the search, which may be gone by then.
const RETELLING_BUDGET: u64 = 20_000;

/// Keeps to the `previous` plan while it wins and no better is found, so that hints do not waver.
pub fn choose(adventure: &Adventure, previous: Option<&Solution>, budget: &Budget) -> Verdict {
    if let Some(previous) = previous
        && let Some(kept) = budget.with_part(2, |part| take_up(adventure, previous, part))
    {
        return Verdict::Winnable(match polished(adventure, budget) {
            Some(new) if new.is_better_than(&kept) => new,
            _ => kept,
        });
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
        if let Some(rest) = solver::replay(adventure, &plan.steps[done..], budget)
            && best.as_ref().is_none_or(|best| rest.is_better_than(best))
        {
            best = Some(rest);
        }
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
