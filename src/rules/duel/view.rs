//! A duel as one player knows it.

use super::{Class, Line, Round};
use crate::rules::player::Player;

/// What one player knows: everything but the other's queue, unless that is foretold.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub me: Player,
    pub round: u32,
    pub line: &'a Line,
    pub classes: [&'a Class; 2],
    pub their_plan: Option<&'a [usize]>,
    pub their_last_plan: &'a [usize],
}

impl<'a> View<'a> {
    /// The line as it would be after a round with these two queues.
    pub fn imagine(&self, mine: &[usize], theirs: &[usize]) -> Line {
        let mut line = self.line.clone();
        self.queues(mine, theirs).play_out(&mut line, &mut drop);
        line
    }

    /// The line as `mine` would leave it: against their plan if that is known, or else if they stand still.
    pub fn foresee(&self, mine: &[usize]) -> Line {
        self.imagine(mine, self.their_plan.unwrap_or_default())
    }

    /// These two queues, before either has begun.
    pub fn queues(&self, mine: &'a [usize], theirs: &'a [usize]) -> Round<'a> {
        let plans = match self.me {
            Player::One => [mine, theirs],
            Player::Two => [theirs, mine],
        };
        Round::new(self.classes, plans, [0, 0])
    }
}
