//! Skills and items, built from a few effects.

use crate::rules::Text;
use crate::rules::points::Points;

/// A skill or an item.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Ability {
    pub name: Text,
    pub mana: Points,
    pub aim: Aim,
    /// It fails one time in this many, with the mana spent. 0 for never.
    pub fails_one_in: u32,
    pub effects: Vec<Effect>,
}

/// Whom an ability falls on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Aim {
    Enemy,
    RandomEnemy,
    AllEnemies,
    Ally,
    AllAllies,
}

impl Aim {
    pub fn is_hostile(self) -> bool {
        matches!(self, Self::Enemy | Self::RandomEnemy | Self::AllEnemies)
    }

    /// Whether its user picks the target.
    pub fn is_chosen(self) -> bool {
        matches!(self, Self::Enemy | Self::Ally)
    }
}

/// One thing that an ability does to each of its targets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Effect {
    Damage {
        amount: Amount,
        piercing: bool,
    },
    Heal(Amount),
    Poison {
        damage: Points,
        least_turns: u32,
        most_turns: u32,
    },
    Cure,
    /// Doubles the target's next attack.
    Buff,
}

/// A fixed part, a share of the user's damage, and a die that the user's level multiplies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Amount {
    pub fixed: Points,
    pub percent_of_damage: u32,
    /// 0 for no die.
    pub sides: u32,
    /// What the one roll is multiplied by.
    pub times: u32,
}
