//! What later versions have added to the shapes of version 1.
//!
//! Each is left out while it has its usual value, so a run that uses none of them is written, and
//! read, as version 1 had it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::stored::{StoredAs, frozen};
use super::values::Points;
use crate::rules::Impossible;
use crate::rules::{battle, cards, crawl as live, duel};

frozen! {
    enum Colour for live::Colour {
        Yellow,
        Red,
        Blue,
        Green,
    }

    enum Tactics for battle::Tactics {
        Dice,
        Open,
    }

    struct Purse for live::Purse {
        keys: [u32; 4],
        gold: Points,
    }

    struct Traits for live::Traits {
        quick: bool,
        strikes: u32,
        pierces: bool,
        mends: Points,
        swims: bool,
        gaze: Option<Gaze>,
        aura: Option<Aura>,
    }

    struct MatchTerms for cards::Terms {
        opening_hand: u32,
        opponent: Strength,
    }

    enum Strength for cards::Strength {
        Random,
        Smart,
        Expert,
    }

    struct Terms for duel::Terms {
        routine: Vec<Vec<u32>>,
        withheld: Vec<u32>,
    }

    struct Gaze for live::Gaze {
        damage: Points,
        range: u32,
    }

    struct Aura for live::Aura {
        damage: Points,
        armour: Points,
        ward: Points,
        range: u32,
    }
}

/// Yellow, red, blue and green.
impl<T: Copy> StoredAs<[T; 4]> for live::ByColour<T> {
    fn store(&self) -> [T; 4] {
        self.0
    }

    fn restore(frozen: &[T; 4]) -> Result<Self, Impossible> {
        Ok(Self(*frozen))
    }
}

/// A value that is written only if it is not the default.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Unusual<Frozen>(Option<Frozen>);

impl<Frozen> Unusual<Frozen> {
    pub fn is_usual(&self) -> bool {
        self.0.is_none()
    }
}

impl<Frozen> Default for Unusual<Frozen> {
    fn default() -> Self {
        Self(None)
    }
}

macro_rules! stored_if_unusual {
    ($($live:ty => $frozen:ty,)*) => {$(
        impl StoredAs<Unusual<$frozen>> for $live {
            fn store(&self) -> Unusual<$frozen> {
                let is_unusual = *self != Self::default();
                Unusual(is_unusual.then(|| StoredAs::<$frozen>::store(self)))
            }

            fn restore(Unusual(frozen): &Unusual<$frozen>) -> Result<Self, Impossible> {
                frozen.as_ref().map_or(Ok(Self::default()), StoredAs::restore)
            }
        }
    )*};
}

stored_if_unusual! {
    cards::Terms => MatchTerms,
    live::Traits => Traits,
    live::Purse => Purse,
    battle::Tactics => Tactics,
    duel::Terms => Terms,
    live::ByColour<bool> => [bool; 4],
    BTreeMap<live::Pos, u8> => BTreeMap<u64, u8>,
    BTreeMap<live::Pos, u32> => BTreeMap<u64, u32>,
}
