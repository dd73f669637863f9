//! The numbers and seats that every rule set uses.

use std::num::ParseIntError;

use serde::{Deserialize, Serialize};

use super::stored::{StoredAs, frozen};
use crate::rules::{Impossible, dice, player, points};

/// A number that uses all 64 bits. It is written as text, because JSON tools round above 2^53.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "NumberOrText", into = "String")]
pub struct Wide(pub u64);

#[derive(Deserialize)]
#[serde(untagged)]
enum NumberOrText {
    Number(u64),
    Text(String),
}

impl TryFrom<NumberOrText> for Wide {
    type Error = ParseIntError;

    fn try_from(written: NumberOrText) -> Result<Self, ParseIntError> {
        match written {
            NumberOrText::Number(number) => Ok(Self(number)),
            NumberOrText::Text(digits) => digits.parse().map(Self),
        }
    }
}

impl From<Wide> for String {
    fn from(Wide(number): Wide) -> Self {
        number.to_string()
    }
}

impl StoredAs<Wide> for u64 {
    fn store(&self) -> Wide {
        Wide(*self)
    }

    fn restore(&Wide(number): &Wide) -> Result<Self, Impossible> {
        Ok(number)
    }
}

/// Health, mana or damage, in hundredths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Points(u64);

impl Points {
    pub fn restore(self) -> Result<points::Points, Impossible> {
        points::Points::resume(self.0)
    }
}

impl From<points::Points> for Points {
    fn from(points: points::Points) -> Self {
        Self(points.hundredths())
    }
}

impl StoredAs<Points> for points::Points {
    fn store(&self) -> Points {
        Points::from(*self)
    }

    fn restore(frozen: &Points) -> Result<Self, Impossible> {
        frozen.restore()
    }
}

/// Health or mana, with the most that it can be.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pool {
    now: Points,
    full: Points,
}

impl StoredAs<Pool> for points::Pool {
    fn store(&self) -> Pool {
        Pool {
            now: self.now().into(),
            full: self.full().into(),
        }
    }

    fn restore(frozen: &Pool) -> Result<Self, Impossible> {
        Self::resume(frozen.now.restore()?, frozen.full.restore()?)
    }
}

/// A pool that can be past full.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Health(Pool);

impl StoredAs<Health> for points::Pool {
    fn store(&self) -> Health {
        Health(self.store())
    }

    fn restore(Health(frozen): &Health) -> Result<Self, Impossible> {
        let mut pool = Self::resume(points::Points::ZERO, frozen.full.restore()?)?;
        pool.overfill(frozen.now.restore()?);
        Ok(pool)
    }
}

/// The two words of a PCG generator.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dice {
    state: Wide,
    increment: Wide,
}

/// That of the one stream that the game's dice use.
const INCREMENT: Wide = Wide(1_442_695_040_888_963_407);

impl StoredAs<Dice> for dice::Dice {
    fn store(&self) -> Dice {
        Dice {
            state: Wide(self.state()),
            increment: INCREMENT,
        }
    }

    fn restore(frozen: &Dice) -> Result<Self, Impossible> {
        if frozen.increment != INCREMENT {
            return Err(Impossible::Number);
        }
        Ok(Self::resume(frozen.state.0))
    }
}

frozen! {
    enum Player for player::Player {
        One,
        Two,
    }

    enum Ending for player::Ending {
        Won(winner: Player),
        Drawn,
    }

    struct Tally for player::Tally {
        wins: [u64; 2],
        draws: u64,
    }
}
