//! The hero and his enemies.

use super::{Attack, NotEnoughMana, Spell, Traits, Weapon};
use crate::rules::Text;
use crate::rules::points::{Points, Pool};

/// What the hero and an enemy have in common.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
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
        Self {
            health: Pool::new(health),
            mana: Pool::new(mana),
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
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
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

    /// His name and title: `Bron the Dragonslayer`.
    pub fn known_as(&self) -> String {
        if self.title.is_empty() {
            self.name.to_string()
        } else {
            format!("{} the {}", self.name, self.title)
        }
    }

    pub(crate) fn melee(&self) -> Points {
        self.fighter.weapon_damage()
    }

    /// The dead have none, though the rules refill a hero before they find that he has no life left.
    pub(crate) fn usable_mana(&self) -> Pool {
        let mut mana = self.fighter.mana;
        if !self.is_alive() {
            mana.set(Points::ZERO);
        }
        mana
    }

    /// This hero refilled, with his stats and weapon raised to those of the `level`'s own.
    pub(crate) fn raised_to(&self, level: &Self) -> Self {
        let mut hero = self.clone();
        let own = &mut hero.fighter;
        let floor = &level.fighter;
        own.health = Pool::new(own.health.full().max(floor.health.full()));
        own.mana = Pool::new(own.mana.full().max(floor.mana.full()));
        own.armour = own.armour.max(floor.armour);
        own.ward = own.ward.max(floor.ward);
        if floor.weapon_damage() > own.weapon_damage() {
            own.weapon.clone_from(&floor.weapon);
        }
        hero.mana_per_step = hero.mana_per_step.max(level.mana_per_step);
        hero
    }

    /// 0 if it is full already, or if steps give none.
    pub(crate) fn steps_to_full_mana(&self) -> u64 {
        if self.mana_per_step.is_zero() {
            return 0;
        }
        let missing = self.fighter.mana.missing().hundredths();
        missing.div_ceil(self.mana_per_step.hundredths())
    }
}

/// Something that stands on the map and fights back.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Enemy {
    pub(crate) name: Text,
    pub(crate) description: Text,
    pub(crate) damage: Points,
    pub(crate) fighter: Fighter,
    pub(crate) traits: Traits,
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
            traits: Traits::default(),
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
            #[doc(alias = "get_health")]
            pub fn health(&self) -> Points {
                self.fighter.health.now()
            }

            /// Mana left.
            #[doc(alias = "get_mana")]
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
