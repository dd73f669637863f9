//! Dropping needless decisions from a win. A search takes all that is free, needed or not.

use super::nodes::LevelGraph;
use super::region::Region;
use crate::rules::adventure::Adventure;
use crate::solver::budget::Budget;
use crate::solver::decision::{Decision, Resting};
use crate::solver::solution::Finish;

/// In states, on top of the search's own budget.
const TIDYING_BUDGET: u64 = 4_000;

/// Drops each decision that the hero finishes just as well without.
pub fn tidy(
    start: &Adventure,
    graph: &LevelGraph,
    resting: Resting,
    decisions: &mut Vec<Decision>,
    budget: &Budget,
) {
    let budget = budget.afresh(TIDYING_BUDGET);
    let Some(mut best) = finish_of(start, graph, resting, decisions.iter(), &budget) else {
        return;
    };
    // The last is the step through the gateway.
    for dropped in (0..decisions.len().saturating_sub(1)).rev() {
        let others = decisions[..dropped].iter().chain(&decisions[dropped + 1..]);
        if let Some(finish) = finish_of(start, graph, resting, others, &budget)
            && finish >= best
        {
            best = finish;
            decisions.remove(dropped);
        }
    }
}

/// `None` if these decisions do not win, or the budget is gone.
fn finish_of<'a>(
    start: &Adventure,
    graph: &LevelGraph,
    resting: Resting,
    decisions: impl Iterator<Item = &'a Decision>,
    budget: &Budget,
) -> Option<Finish> {
    let mut state = start.clone();
    for decision in decisions {
        budget.charge_parts(graph.len() as u64 / 2);
        if budget.is_spent() || !Region::of(graph, state.crawl()).holds(decision.from) {
            return None;
        }
        decision.apply(&mut state, resting, budget).ok()?;
    }
    Finish::of(state.crawl())
}
