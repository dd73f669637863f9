//! Whether a battle rolls dice, and what stands in for them if not.

use crate::rules::dice::Dice;

/// Whether a battle is left to the dice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tactics {
    #[default]
    Dice,
    /// Every roll takes its middle value, and each enemy shows what it will do next.
    Open,
}

/// Of two middles, the lower.
pub fn middle(least: u32, most: u32) -> u32 {
    least.midpoint(most)
}

/// The dice, or under open tactics the middle of each roll.
pub enum Rolls<'a> {
    Dice(&'a mut Dice),
    Middle,
}

impl<'a> Rolls<'a> {
    pub fn of(tactics: Tactics, dice: &'a mut Dice) -> Self {
        match tactics {
            Tactics::Dice => Self::Dice(dice),
            Tactics::Open => Self::Middle,
        }
    }

    /// From `low` to `high`, inclusive.
    pub fn between(&mut self, low: u32, high: u32) -> u32 {
        match self {
            Self::Dice(dice) => dice.between(low, high),
            Self::Middle => middle(low, high),
        }
    }
}
