//! The duellist who drafts plans for both sides, keeps the promising ones, and picks among his own
//! as a mixed strategy would, so that there is no one answer to learn.

use std::collections::BTreeSet;

use super::draft::draft;
use super::planning::weighted;
use crate::rules::dice::Dice;
use crate::rules::duel::{Duellist, Line, MarkKind, Plan, View};
use crate::rules::player::{Ending, Player};

/// For each side.
const DRAFTS: usize = 48;
/// How many of the other side's drafts each is tried against.
const TRIALS: usize = 5;
/// How many drafts of each side are kept after the trials.
const KEPT: usize = 12;
const MIXING_STEPS: usize = 60;

/// How much the opponent's last plan counts, beside the best that he could think of.
const HABIT: f64 = 0.4;
/// Wounds dealt count for a little more than wounds taken, or nobody would close in.
const BOLDNESS: f64 = 1.3;
/// In health.
const WORTH_OF_A_WIN: f64 = 60.0;
/// What a mark has still to do, beside health now.
const WORTH_OF_A_MARK: f64 = 0.6;

pub fn plan(view: View, dice: &mut Dice) -> Plan {
    let mine = distinct_drafts(view, view.me, dice);
    let theirs = distinct_drafts(view, view.me.other(), dice);

    let theirs = best_of(theirs, |their_plan| {
        let trials = mine.iter().take(TRIALS);
        -trials
            .map(|my_plan| score(view, my_plan, their_plan))
            .sum::<f64>()
    });
    let first_few = &theirs[..theirs.len().min(TRIALS)];
    let mut mine = best_of(mine, |my_plan| {
        payoffs(view, my_plan, first_few).iter().sum()
    });

    let table: Vec<Vec<f64>> = mine
        .iter()
        .map(|my_plan| payoffs(view, my_plan, &theirs))
        .collect();
    let chosen = weighted(&mixed_strategy(&table), dice).unwrap_or(0);
    mine.swap_remove(chosen)
}

fn distinct_drafts(view: View, by: Player, dice: &mut Dice) -> Vec<Plan> {
    let mut plans: Vec<Plan> = (0..DRAFTS).map(|_| draft(view, by, dice)).collect();
    let mut seen = BTreeSet::new();
    plans.retain(|plan| seen.insert(plan.clone()));
    plans
}

/// The best first.
fn best_of(plans: Vec<Plan>, score: impl Fn(&Plan) -> f64) -> Vec<Plan> {
    let mut scored: Vec<(f64, Plan)> = plans.into_iter().map(|plan| (score(&plan), plan)).collect();
    scored.sort_by(|(one, _), (other, _)| other.total_cmp(one));
    scored
        .into_iter()
        .take(KEPT)
        .map(|(_, plan)| plan)
        .collect()
}

/// How `my_plan` does against each of `theirs`.
fn payoffs(view: View, my_plan: &Plan, theirs: &[Plan]) -> Vec<f64> {
    // An opponent may well do again what he did last round, and one who always does is punished for it.
    let if_repeated = match view.their_last_plan {
        [] => 0.0,
        last_plan => HABIT * score(view, my_plan, last_plan),
    };
    let payoff = |their_plan: &Plan| score(view, my_plan, their_plan) + if_repeated;
    theirs.iter().map(payoff).collect()
}

fn score(view: View, my_plan: &[usize], their_plan: &[usize]) -> f64 {
    standing(&view.imagine(my_plan, their_plan), view.me)
}

/// How good the line is for `me`.
fn standing(line: &Line, me: Player) -> f64 {
    let decided = match line.ending() {
        Some(Ending::Won(winner)) if winner == me => WORTH_OF_A_WIN,
        Some(Ending::Won(_)) => -WORTH_OF_A_WIN,
        Some(Ending::Drawn) | None => 0.0,
    };
    strength(&line.fighters[me]) - BOLDNESS * strength(&line.fighters[me.other()]) + decided
}

fn strength(fighter: &Duellist) -> f64 {
    let marks = fighter.marks().map(|mark| {
        let weight = match mark.kind {
            MarkKind::Mending | MarkKind::DamageUp | MarkKind::DefenceUp => WORTH_OF_A_MARK,
            MarkKind::Poison | MarkKind::DamageDown | MarkKind::DefenceDown => -WORTH_OF_A_MARK,
        };
        weight * (mark.amount * mark.times).approximate()
    });
    fighter.health.now().approximate() + marks.sum::<f64>()
}

/// Fictitious play: each side keeps answering the other's past choices. Gives how often each row was the answer.
fn mixed_strategy(payoffs: &[Vec<f64>]) -> Vec<f64> {
    let mut row_totals: Vec<f64> = payoffs.iter().map(|row| row.iter().sum()).collect();
    let mut column_totals = vec![0.0; payoffs[0].len()];
    let mut picks = vec![0.0; payoffs.len()];
    for _ in 0..MIXING_STEPS {
        let best_row = place_of_greatest(&row_totals);
        picks[best_row] += 1.0;
        for (total, payoff) in column_totals.iter_mut().zip(&payoffs[best_row]) {
            *total -= payoff;
        }
        let best_column = place_of_greatest(&column_totals);
        for (total, row) in row_totals.iter_mut().zip(payoffs) {
            *total += row[best_column];
        }
    }
    picks
}

fn place_of_greatest(totals: &[f64]) -> usize {
    (0..totals.len())
        .max_by(|&a, &b| totals[a].total_cmp(&totals[b]))
        .unwrap_or(0)
}
