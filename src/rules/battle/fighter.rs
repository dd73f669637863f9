//! Who fights in a battle.

use std::sync::Arc;

use super::Ability;
use crate::rules::Text;
use crate::rules::points::{Points, Pool};

/// A fighter's place in the battle: the allies come first, then the enemies.
pub type Seat = usize;

/// What a crit can multiply an attack by, in percent, evenly.
const CRITS: [u32; 4] = [50, 100, 150, 200];

/// The part of a fighter that a battle does not change.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Profile {
    pub name: Text,
    pub level: u32,
    pub health: Points,
    pub mana: Points,
    pub armour: Points,
    pub damage: Points,
    pub initiative: u32,
    pub crits: bool,
    /// Whether a rest regains all mana, not two thirds.
    pub rests_fully: bool,
    /// How often, in percent, an enemy with skills attacks instead.
    pub attack_chance: u32,
    pub skills: Vec<Ability>,
}

impl Profile {
    /// This level 1 profile, at `level`.
    pub fn at_level(&self, level: u32) -> Self {
        Self {
            level,
            health: self.health * level,
            armour: self.armour * level,
            damage: self.damage * level,
            ..self.clone()
        }
    }
}

/// One member of a side, with its wounds and conditions.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Fighter {
    pub profile: Arc<Profile>,
    pub health: Pool,
    pub mana: Pool,
    pub poison_turns: u32,
    pub poison_damage: Points,
    pub buffed: bool,
    /// Health that items have restored in this battle: the only healing that the hero takes out of it.
    pub salved: Points,
}

impl Fighter {
    pub fn new(profile: Profile) -> Self {
        Self {
            health: Pool::new(profile.health),
            mana: Pool::new(profile.mana),
            profile: Arc::new(profile),
            poison_turns: 0,
            poison_damage: Points::ZERO,
            buffed: false,
            salved: Points::ZERO,
        }
    }

    pub fn is_alive(&self) -> bool {
        !self.health.is_empty()
    }

    pub fn pays_for(&self, skill: &Ability) -> bool {
        self.mana.now() >= skill.mana
    }

    /// The crits that its attack can roll.
    pub fn crits(&self) -> &'static [u32] {
        if self.profile.crits { &CRITS } else { &[100] }
    }

    /// Damage × crit × buff, rounded down, less armour.
    pub fn attack_on(&self, target: &Self, crit: u32) -> Points {
        let buff = if self.buffed { 2 } else { 1 };
        self.profile.damage.share(crit * buff, 100).floor() - target.profile.armour
    }

    /// What a hit of `damage` comes to on this fighter.
    pub fn after_armour(&self, damage: Points, piercing: bool) -> Points {
        if piercing {
            damage
        } else {
            damage - self.profile.armour
        }
    }

    /// The mana that a rest would regain now.
    pub fn rest_gain(&self) -> Points {
        let missing = self.mana.missing();
        if self.profile.rests_fully {
            return missing;
        }
        missing.min(self.mana.full().share(2, 3).floor())
    }
}
