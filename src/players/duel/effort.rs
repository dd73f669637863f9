//! Keeping the work of one decision within bounds, whatever the data.

use super::planning::LONGEST_QUEUE;
use crate::rules::duel::{Class, Line, Mark};

/// The effects in a round up to which a duellist thinks in full. The built-in classes stay below it.
const USUAL_EFFECTS: usize = 32;
/// Past this many on one fighter, marks are thought of in bulk.
const MOST_MARKS: usize = 24;

/// How many plans are looked at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort {
    /// For each side.
    pub drafts: usize,
    /// How many of the other side's drafts each is tried against.
    pub trials: usize,
    /// How many drafts of each side are kept after the trials.
    pub kept: usize,
    /// How many changes to a plan are tried, against an opponent who is known in full.
    pub changes: usize,
}

impl Effort {
    /// The more that a round can hold, the fewer rounds are imagined.
    pub fn for_classes(classes: [&Class; 2]) -> Self {
        let effects: usize = classes.into_iter().map(most_effects).sum();
        let share = |full: usize| (full * USUAL_EFFECTS / effects.max(USUAL_EFFECTS)).max(1);
        Self {
            drafts: share(32),
            trials: share(4),
            kept: share(8),
            changes: share(100),
        }
    }
}

/// About the most that one queue of `class` can hold.
fn most_effects(class: &Class) -> usize {
    let repeated = class.actions.iter().map(|action| {
        let times = (class.energy / action.cost) as usize;
        times.min(LONGEST_QUEUE) * action.effects.len()
    });
    repeated.max().unwrap_or(0)
}

/// `line`, but that a fighter with very many marks has one of each kind, as strong as them all.
pub fn condensed(line: &Line) -> Line {
    let mut condensed = line.without_marks();
    for (fighter, real) in condensed.fighters.iter_mut().zip(&line.fighters) {
        let is_crowded = real.marks.len() > MOST_MARKS;
        for &mark in real.marks() {
            let is_alike = |other: &&mut Mark| is_crowded && other.kind == mark.kind;
            match fighter.marks.iter_mut().find(is_alike) {
                Some(bulk) => {
                    bulk.amount += mark.amount;
                    bulk.times = bulk.times.max(mark.times);
                }
                None => fighter.marks.push(mark),
            }
        }
    }
    condensed
}
