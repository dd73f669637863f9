//! The kinds of card. The kind alone fixes what a card does; its numbers vary between copies.

use std::collections::BTreeMap;

use crate::rules::Text;

/// Without a floor, a deck of only the best few cards would always draw them first.
pub const SMALLEST_DECK: usize = 15;

/// A kind of card that is placed on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum MinionKind {
    Sentinel,
    Berserker,
    Goliath,
    Warden,
    Ripper,
    Miraj,
    CursedOne,
    Disciple,
}

impl MinionKind {
    pub fn stands_in_front(self) -> bool {
        matches!(
            self,
            Self::Goliath | Self::Warden | Self::Ripper | Self::Miraj
        )
    }

    pub fn has_ability(self) -> bool {
        matches!(
            self,
            Self::Ripper | Self::Miraj | Self::CursedOne | Self::Disciple
        )
    }
}

/// A kind of card that is used once, on an enemy row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Environment {
    Firestorm,
    Winterfell,
    HeartHound,
}

/// Which card of the game this is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    Minion(MinionKind),
    Environment(Environment),
}

impl Kind {
    pub fn is_tank(self) -> bool {
        matches!(self, Self::Minion(MinionKind::Goliath | MinionKind::Warden))
    }

    pub fn minion(self) -> Option<MinionKind> {
        match self {
            Self::Minion(kind) => Some(kind),
            Self::Environment(_) => None,
        }
    }
}

/// One copy of a card, with its numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card {
    pub kind: Kind,
    pub mana: u64,
    /// 0 for an environment card, as is its health.
    pub attack: u64,
    pub health: u64,
    /// Tells printed copies apart, for whoever has words to go with them. No rule looks at it.
    pub print: usize,
}

/// The titles of the cards that have one of their own, by their [`Card::print`].
pub type Titles = BTreeMap<usize, Text>;

/// Which ability a hero has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum HeroKind {
    Royce,
    Thorina,
    Mudface,
    Kocioraw,
}

impl HeroKind {
    pub fn targets_enemy(self) -> bool {
        matches!(self, Self::Royce | Self::Thorina)
    }
}

/// The one who leads a deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hero {
    pub kind: HeroKind,
    /// The price of one use of the ability.
    pub mana: u64,
}

/// What one player brings to a match.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Deck {
    pub hero: Hero,
    pub cards: Vec<Card>,
}
