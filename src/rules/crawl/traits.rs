//! What can set an enemy apart, beyond its numbers.

use crate::rules::points::Points;

/// An enemy's special rules. The default is to have none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Traits {
    /// It goes first in each round, and the step that brings it to distance 0 comes with a melee blow.
    pub quick: bool,
    /// How many times its melee lands in a turn, each less armour.
    pub strikes: u32,
    /// Its melee ignores armour.
    pub pierces: bool,
    /// The health that it regains at the start of each of its turns.
    pub mends: Points,
    /// Water does not stop it.
    pub swims: bool,
    pub gaze: Option<Gaze>,
    pub aura: Option<Aura>,
}

impl Default for Traits {
    fn default() -> Self {
        Self {
            quick: false,
            strikes: 1,
            pierces: false,
            mends: Points::ZERO,
            swims: false,
            gaze: None,
            aura: None,
        }
    }
}

/// Hurts a hero who steps onto one of the enemy's four straight lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Gaze {
    pub damage: Points,
    pub range: u32,
}

/// Strengthens each other enemy within `range` rows and columns, walls or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Aura {
    pub damage: Points,
    pub armour: Points,
    pub ward: Points,
    pub range: u32,
}
