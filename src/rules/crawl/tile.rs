//! What can be on one place of a map.

use super::{Colour, Direction};
use crate::rules::points::Points;

/// An ally, band, rival or table. Only the adventure knows which.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EncounterId(pub u8);

/// What is on one place of a map. The `u8`s index the lists of the level's `Legend`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Wall,
    Floor,
    Spawn,
    Gateway,
    Door(Colour),
    Sign(u8),
    /// A chest or a key.
    Pickup(Reward),
    Enemy(u8),
    /// An encounter that is entered by stepping on it.
    Friend(EncounterId),
    /// An encounter that holds its tile until it is beaten.
    Challenger(EncounterId),
    Water,
    /// With the health that each step onto them costs.
    Spikes(Points),
    Lever(Colour),
    /// On a `Map`, `open` is how it begins; from a `Crawl`, how it is now.
    Gate {
        opener: Opener,
        open: bool,
    },
    Stairs(Stairs),
    /// No walking move against this direction goes onto it or off it.
    Slope(Direction),
    Shop(u8),
}

/// What opens a gate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opener {
    Lever(Colour),
    /// The death of all its guards: a place in the legend's list of them.
    Guards(u8),
}

/// One end of a staircase.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stairs {
    /// `>`
    ToNextFloor,
    /// `<`
    ToFloorBefore,
}

impl Tile {
    /// Whether the tile itself sets nothing off, and can be walked onto and off in any direction.
    /// A gaze can still hurt there.
    pub fn is_floor(self) -> bool {
        match self {
            Self::Floor | Self::Spawn | Self::Sign(_) | Self::Shop(_) => true,
            Self::Gate { open, .. } => open,
            Self::Wall
            | Self::Gateway
            | Self::Door(_)
            | Self::Pickup(_)
            | Self::Enemy(_)
            | Self::Friend(_)
            | Self::Challenger(_)
            | Self::Water
            | Self::Spikes(_)
            | Self::Lever(_)
            | Self::Stairs(_)
            | Self::Slope(_) => false,
        }
    }

    /// Whether it stops a spell or a gaze.
    pub fn blocks_spells(self) -> bool {
        match self {
            Self::Wall
            | Self::Door(_)
            | Self::Enemy(_)
            | Self::Friend(_)
            | Self::Challenger(_)
            | Self::Lever(_) => true,
            Self::Gate { open, .. } => !open,
            Self::Floor
            | Self::Spawn
            | Self::Gateway
            | Self::Sign(_)
            | Self::Pickup(_)
            | Self::Water
            | Self::Spikes(_)
            | Self::Stairs(_)
            | Self::Slope(_)
            | Self::Shop(_) => false,
        }
    }

    /// Whether it is a gate that levers of `colour` move.
    pub(super) fn is_gate_of(self, colour: Colour) -> bool {
        matches!(self, Self::Gate { opener, .. } if opener == Opener::Lever(colour))
    }

    /// Whether it turns to floor once the hero has dealt with it.
    pub fn can_be_cleared(self) -> bool {
        matches!(
            self,
            Self::Door(_)
                | Self::Pickup(_)
                | Self::Enemy(_)
                | Self::Friend(_)
                | Self::Challenger(_)
        )
    }
}

/// What a chest holds, or a creature drops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reward {
    /// One yellow key.
    Key,
    /// One deal from the loot table.
    Deal,
    Fixed(u8),
}
