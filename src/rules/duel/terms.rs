//! What a level lays down for a duel, beyond who fights it.

use super::Plan;

/// The default is a duel of secret plans, with every class on offer.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Terms {
    /// Player two's queue for each round, in the open and over and over. With none, he plans in secret.
    pub routine: Vec<Plan>,
    /// The classes that are not offered. They can still be picked, since old replays do.
    pub withheld: Vec<usize>,
}

impl Terms {
    pub fn has_a_routine(&self) -> bool {
        !self.routine.is_empty()
    }

    /// What player two will do in `round`, from 1. `None` if that is a secret.
    pub fn foretold(&self, round: u32) -> Option<&[usize]> {
        let place = (round as usize - 1).checked_rem(self.routine.len())?;
        Some(&self.routine[place])
    }
}
