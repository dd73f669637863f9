//! The order in which two queues are played.

use super::{Class, Event, Line};
use crate::rules::player::Player;

/// Two queues, and how far each has been played.
#[derive(Clone, Copy)]
pub struct Round<'a> {
    classes: [&'a Class; 2],
    plans: [&'a [usize]; 2],
    played: [usize; 2],
    /// The time of the last action that each has played.
    times: [u32; 2],
}

impl<'a> Round<'a> {
    pub fn new(classes: [&'a Class; 2], plans: [&'a [usize]; 2], played: [usize; 2]) -> Self {
        let time = |player: Player| classes[player].time(&plans[player][..played[player]]);
        Self {
            classes,
            plans,
            played,
            times: Player::BOTH.map(time),
        }
    }

    pub fn played(&self) -> [usize; 2] {
        self.played
    }

    /// `None` if both queues are done, or the duel is.
    pub fn next_to_act(&self, line: &Line) -> Option<Player> {
        if line.ending().is_some() {
            return None;
        }
        line.first_to_act(Player::BOTH.map(|player| {
            let &action = self.plans[player].get(self.played[player])?;
            Some(self.times[player] + self.classes[player].actions[action].priority)
        }))
    }

    /// Plays whichever action comes first, with its statuses. `false` if there is none.
    pub fn play_next(&mut self, line: &mut Line, tell: &mut impl FnMut(Event)) -> bool {
        let Some(by) = self.next_to_act(line) else {
            return false;
        };
        let action = self.plans[by][self.played[by]];
        self.played[by] += 1;
        self.times[by] += self.classes[by].actions[action].priority;
        line.act(by, self.classes[by], action, tell);
        true
    }

    pub fn play_out(&mut self, line: &mut Line, tell: &mut impl FnMut(Event)) {
        while self.play_next(line, tell) {}
    }
}
