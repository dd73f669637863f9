//! A duel as one player knows it.

use super::{Class, Line};
use crate::rules::player::Player;

/// What one player knows: everything but the other's queue.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub me: Player,
    pub line: &'a Line,
    pub classes: [&'a Class; 2],
    pub their_last_plan: &'a [usize],
}

impl View<'_> {
    /// The line as it would be after a round with these two queues.
    pub fn imagine(&self, mine: &[usize], theirs: &[usize]) -> Line {
        let plans = match self.me {
            Player::One => [mine, theirs],
            Player::Two => [theirs, mine],
        };
        let mut line = self.line.clone();
        let mut played = [0, 0];
        while line.ending().is_none() {
            if !line.play_next(self.classes, plans, &mut played, &mut drop) {
                break;
            }
        }
        line
    }
}
