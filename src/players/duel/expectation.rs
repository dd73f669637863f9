//! What a duellist has reason to expect of the other, from the last round alone.

use super::planning::{LONGEST_QUEUE, is_a_step, nothing_but, own_move};
use crate::rules::duel::{Event, MarkKind, Plan, View};

// How much of a decision rests on the habit, and not on the best that he could think of.
const TRUST_IN_A_MIXED_PLAN: f64 = 0.3;
const TRUST_IN_ONE_IDEA: f64 = 0.85;

/// What the opponent will do if he goes on as he has.
pub struct Expectation {
    /// Never empty.
    pub habits: Vec<Plan>,
    /// From 0 to 1.
    pub trust: f64,
    /// Whether he came forwards last round.
    pub is_coming: bool,
}

impl Expectation {
    pub fn of(view: View) -> Self {
        let class = view.classes[view.me.other()];
        let plan = view.their_plan.unwrap_or(view.their_last_plan);
        let plan = plan[..plan.len().min(LONGEST_QUEUE)].to_vec();
        let strides = plan.iter().map(|&action| own_move(&class.actions[action]));
        let is_coming = view.their_plan.is_none() && strides.sum::<i32>() > 0;

        let mut deeds = plan.clone();
        deeds.retain(|&action| !is_a_step(&class.actions[action]));
        deeds.dedup();
        let mut habits = vec![plan];
        let trust = match deeds[..] {
            _ if view.their_plan.is_some() => 1.0,
            // Nothing has been seen of him yet.
            _ if view.round == 1 => 0.0,
            [] if !is_coming => TRUST_IN_ONE_IDEA,
            [only] => {
                // One who has walked up to do it has no more need to walk.
                habits.push(nothing_but(class, only));
                habits.dedup();
                TRUST_IN_ONE_IDEA
            }
            _ => TRUST_IN_A_MIXED_PLAN,
        };
        Self {
            habits,
            trust,
            is_coming,
        }
    }
}

/// For each action of `mine`, whether it would come to nothing for want of range. A miss that
/// wears a curse off is not for nothing.
pub fn misses(view: View, mine: &[usize], theirs: &[usize]) -> Vec<bool> {
    let mut missed = vec![false; mine.len()];
    let (mut line, mut round) = (view.line.clone(), view.queues(mine, theirs));
    while let Some(by) = round.next_to_act(&line) {
        let is_cursed = line.fighters[by]
            .marks()
            .any(|mark| mark.kind == MarkKind::DamageDown);
        let (mut misses, mut counts) = (false, is_cursed);
        round.play_next(&mut line, &mut |event| match event {
            Event::Missed { .. } => misses = true,
            Event::Hit { .. } | Event::Moved { .. } => counts = true,
            Event::Marked { who, .. } => counts |= who != by,
            _ => {}
        });
        if by == view.me {
            missed[round.played()[by] - 1] = misses && !counts;
        }
    }
    missed
}
