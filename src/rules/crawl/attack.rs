//! The names of the two ways to attack, for the library's callers. Fights are in `fight`.

use std::fmt;
use std::str::FromStr;

use crate::rules::points::Points;

/// The two ways to deal damage. Parses from `weapon`, `spell` or `magic`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attack {
    /// The weapon held, or an enemy's melee.
    Weapon,
    /// The spell known.
    Spell,
}

impl FromStr for Attack {
    type Err = UnknownAttack;

    fn from_str(word: &str) -> Result<Self, UnknownAttack> {
        match word.trim().to_lowercase().as_str() {
            "weapon" => Ok(Self::Weapon),
            "spell" | "magic" => Ok(Self::Spell),
            _ => Err(UnknownAttack(word.into())),
        }
    }
}

/// A word that names no [`Attack`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownAttack(String);

impl fmt::Display for UnknownAttack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{:?} is not an attack: use weapon, spell or magic",
            self.0
        )
    }
}

impl std::error::Error for UnknownAttack {}

/// A fighter knows a spell, but lacks the mana to cast it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotEnoughMana {
    pub(crate) has: Points,
    pub(crate) needs: Points,
}

impl fmt::Display for NotEnoughMana {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { has, needs } = self;
        if needs.is_zero() {
            return f.write_str("Not enough mana: even a free spell needs some.");
        }
        write!(
            f,
            "Not enough mana: the spell needs {needs}, and there is {has}."
        )
    }
}

impl std::error::Error for NotEnoughMana {}
