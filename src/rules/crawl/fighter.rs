//! The hero, his enemies, and what they fight with.

use serde::{Deserialize, Serialize};

use crate::rules::Text;
use crate::rules::points::{Points, Pool};

/// Something to hit with, at distance 0.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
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
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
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

/// The two ways to deal damage. Parses from `weapon`, `spell` or `magic`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attack {
    /// The weapon held, or an enemy's melee.
    Weapon,
    /// The spell known.
    Spell,
}

/// A word that names no [`Attack`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownAttack(pub(crate) String);

/// A fighter knows a spell, but lacks the mana to cast it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotEnoughMana {
    pub(crate) has: Points,
    pub(crate) needs: Points,
}

/// What the hero and an enemy have in common.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Fighter {
    pub health: Pool,
    pub mana: Pool,
    pub armour: Points,
    pub ward: Points,
    pub weapon: Option<Weapon>,
    pub spell: Option<Spell>,
}

impl Fighter {
    fn new(health: Points, mana: Points) -> Self {
        let (health, mana) = (Pool::new(health), Pool::new(mana));
        Self {
            health,
            mana,
            armour: Points::ZERO,
            ward: Points::ZERO,
            weapon: None,
            spell: None,
        }
    }

    pub fn weapon_damage(&self) -> Points {
        self.weapon
            .as_ref()
            .map_or(Points::ZERO, |weapon| weapon.damage)
    }

    pub fn is_full(&self) -> bool {
        self.health.missing().is_zero() && self.mana.missing().is_zero()
    }

    pub fn refill(&mut self) {
        self.health.fill();
        self.mana.fill();
    }

    /// Spends the spell's cost, and gives its damage.
    fn cast(&mut self) -> Result<Points, NotEnoughMana> {
        let Some(spell) = &self.spell else {
            return Ok(Points::ZERO);
        };
        if !pays(self.mana.now(), spell.mana_cost) {
            return Err(NotEnoughMana {
                has: self.mana.now(),
                needs: spell.mana_cost,
            });
        }
        self.mana.lose(spell.mana_cost);
        Ok(spell.damage)
    }
}

/// Even a free spell needs some mana.
pub fn pays(mana: Points, cost: Points) -> bool {
    !mana.is_zero() && mana >= cost
}

/// The one who walks the map.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Hero {
    pub(crate) name: Text,
    pub(crate) title: Text,
    pub(crate) mana_per_step: Points,
    pub(crate) fighter: Fighter,
}

impl Hero {
    /// A hero with no weapon or spell, who regains `mana_regeneration_rate` mana with each step.
    pub fn new(
        name: impl AsRef<str>,
        title: impl AsRef<str>,
        health: impl Into<Points>,
        mana: impl Into<Points>,
        mana_regeneration_rate: impl Into<Points>,
    ) -> Self {
        Self {
            name: name.as_ref().into(),
            title: title.as_ref().into(),
            mana_per_step: mana_regeneration_rate.into(),
            fighter: Fighter::new(health.into(), mana.into()),
        }
    }

    pub(crate) fn melee(&self) -> Points {
        self.fighter.weapon_damage()
    }
}

/// Something that stands on the map and fights back.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Enemy {
    pub(crate) name: Text,
    pub(crate) description: Text,
    pub(crate) damage: Points,
    pub(crate) fighter: Fighter,
}

impl Enemy {
    /// An enemy with no weapon or spell, whose own melee deals `damage`.
    pub fn new(
        health: impl Into<Points>,
        mana: impl Into<Points>,
        damage: impl Into<Points>,
    ) -> Self {
        let fighter = Fighter::new(health.into(), mana.into());
        Self {
            name: Text::default(),
            description: Text::default(),
            damage: damage.into(),
            fighter,
        }
    }

    pub(crate) fn melee(&self) -> Points {
        self.damage.max(self.fighter.weapon_damage())
    }
}

/// A macro rather than a trait, so that callers need no import to use these.
macro_rules! fighter_methods {
    ($($owner:ty),*) => {$(
        impl $owner {
            /// Health left. 0 is death.
            pub fn health(&self) -> Points {
                self.fighter.health.now()
            }

            /// Mana left.
            pub fn mana(&self) -> Points {
                self.fighter.mana.now()
            }

            /// Whether any health is left.
            pub fn is_alive(&self) -> bool {
                !self.fighter.health.is_empty()
            }

            /// Whether there is a spell, more than 0 mana, and at least its cost.
            pub fn can_cast(&self) -> bool {
                self.fighter.spell.as_ref().is_some_and(|spell| pays(self.mana(), spell.mana_cost))
            }

            /// Loses health, down to 0.
            pub fn take_damage(&mut self, damage: impl Into<Points>) {
                self.fighter.health.lose(damage.into());
            }

            /// Regains health, up to the starting value. The dead cannot be healed, and give `false`.
            pub fn take_healing(&mut self, healing: impl Into<Points>) -> bool {
                let alive = self.is_alive();
                if alive {
                    self.fighter.health.gain(healing.into());
                }
                alive
            }

            /// Regains mana, up to the starting value.
            pub fn take_mana(&mut self, mana: impl Into<Points>) {
                self.fighter.mana.gain(mana.into());
            }

            /// Replaces the weapon.
            pub fn equip(&mut self, weapon: Weapon) {
                self.fighter.weapon = Some(weapon);
            }

            /// Replaces the spell.
            pub fn learn(&mut self, spell: Spell) {
                self.fighter.spell = Some(spell);
            }

            /// The damage of one attack, which is 0 with nothing to attack with. A spell spends its cost.
            ///
            /// # Errors
            /// With a spell, but not the mana for it.
            pub fn attack(&mut self, by: Attack) -> Result<Points, NotEnoughMana> {
                match by {
                    Attack::Weapon => Ok(self.melee()),
                    Attack::Spell => self.fighter.cast(),
                }
            }
        }
    )*};
}
fighter_methods!(Hero, Enemy);
