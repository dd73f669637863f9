//! Solving a pack in order, each level with the hero who arrives.

use rayon::prelude::*;

use super::finding::Finding;
use crate::content::{PackLevel, Problem};
use crate::rules::adventure::{Adventure, Seed};
use crate::solver::{self, Budget, Verdict};

/// Going back for gear gets this part of the budget.
const PART_FOR_GEAR: u64 = 10;

/// A finding for each level that loads, on the worst of `seeds`.
pub fn solve_in_order(
    levels: &[Option<&PackLevel>],
    seeds: impl ParallelIterator<Item = Seed>,
    budget: u64,
) -> Vec<Option<Finding>> {
    let merge = |one: Vec<Option<Finding>>, other: Vec<Option<Finding>>| {
        let pairs = one.into_iter().zip(other);
        pairs.map(|(one, other)| Some(one?.merge(other?))).collect()
    };
    seeds
        .map(|seed| on_one_seed(levels, seed, budget))
        .reduce_with(merge)
        .expect("there is at least one seed")
}

/// After a level that is not won, the next has its own hero.
fn on_one_seed(levels: &[Option<&PackLevel>], seed: Seed, budget: u64) -> Vec<Option<Finding>> {
    let mut findings = Vec::new();
    let mut at_the_gateway: Option<Adventure> = None;
    for (depth, level) in levels.iter().enumerate() {
        let above = at_the_gateway.take();
        let Some(level) = level else {
            findings.push(None);
            continue;
        };
        let start = match above {
            Some(above) => above.descend(level.level.clone()),
            None => Adventure::begin(level.level.clone(), seed, depth),
        };
        let mut verdict = solver::prove(&start, level.proof.as_ref(), &Budget::new(budget));
        if let Verdict::Winnable(win) = &mut verdict
            && depth + 1 < levels.len()
        {
            *win = solver::glean(&start, win, &Budget::new(budget / PART_FOR_GEAR));
            at_the_gateway = Some(solver::played(&start, &win.moves));
        }
        findings.push(Some(Finding::new(start, verdict)));
    }
    findings
}

/// For a later level of a pack that cannot be won with its own hero.
pub fn suggestion(level: &PackLevel, finding: &Finding) -> Option<Problem> {
    let is_lost = matches!(finding.verdict, Verdict::Unwinnable(_));
    let message = "this level was solved with its own hero, and one who arrives may be stronger";
    let help = "`--carry` solves the pack in order, with the hero who arrives";
    (is_lost && !level.level.exact).then(|| Problem::error(&level.file.name, message).help(help))
}
