//! Weapons and spells.

use crate::rules::Text;
use crate::rules::points::Points;

/// Something to hit with, at distance 0.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Weapon {
    pub(crate) name: Text,
    pub(crate) damage: Points,
}

impl Weapon {
    /// A weapon that deals `damage` a hit.
    pub fn new(name: impl AsRef<str>, damage: impl Into<Points>) -> Self {
        Self {
            name: name.as_ref().into(),
            damage: damage.into(),
        }
    }

    /// What it is called.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What it deals, before armour.
    pub fn damage(&self) -> Points {
        self.damage
    }
}

/// Something to cast along a straight line.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Spell {
    pub(crate) name: Text,
    pub(crate) damage: Points,
    pub(crate) mana_cost: Points,
    pub(crate) cast_range: u32,
}

impl Spell {
    /// A spell that reaches `cast_range` tiles, where next door is 1.
    pub fn new(
        name: impl AsRef<str>,
        damage: impl Into<Points>,
        mana_cost: impl Into<Points>,
        cast_range: u32,
    ) -> Self {
        Self {
            name: name.as_ref().into(),
            damage: damage.into(),
            mana_cost: mana_cost.into(),
            cast_range,
        }
    }

    /// What it is called.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What it deals, before ward.
    pub fn damage(&self) -> Points {
        self.damage
    }

    /// The mana that one cast spends.
    pub fn mana_cost(&self) -> Points {
        self.mana_cost
    }

    /// How many tiles it reaches.
    pub fn cast_range(&self) -> u32 {
        self.cast_range
    }

    /// Its name and numbers, as a [`Treasure`](crate::Treasure) prints them.
    pub(crate) fn in_full(&self) -> String {
        let Self {
            name,
            damage,
            mana_cost,
            cast_range,
        } = self;
        format!("{name} ({damage} damage, {mana_cost} mana, range {cast_range})")
    }
}

/// A spell without its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SpellStats {
    pub damage: Points,
    pub cost: Points,
    pub range: u32,
}

impl SpellStats {
    pub fn of(spell: &Spell) -> Self {
        Self {
            damage: spell.damage,
            cost: spell.mana_cost,
            range: spell.cast_range,
        }
    }

    pub fn spell(self) -> Spell {
        Spell::new("", self.damage, self.cost, self.range)
    }

    /// Whether this is worse than `other` in none of damage, cost and range.
    pub fn covers(self, other: Self) -> bool {
        self.damage >= other.damage && self.cost <= other.cost && self.range >= other.range
    }
}
