//! What the glyphs of a level mean.

use super::{Colour, Enemy, Opener, Reward, Stairs, Tile, Treasure};
use crate::rules::points::Points;
use crate::rules::{Appearance, Text};

/// What `^` costs unless the level says otherwise.
pub const USUAL_SPIKES: u32 = 10;

/// What hangs on getting past a creature.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spoils {
    /// The gateway is shut while it lives.
    pub boss: bool,
    pub drops: Option<Reward>,
}

/// An enemy as a glyph defines it, unhurt.
#[derive(Clone, Debug, PartialEq)]
pub struct EnemyKind {
    pub enemy: Enemy,
    pub spoils: Spoils,
    /// Paid when it dies.
    pub gold: Points,
    /// The kind that stands on its tile when it dies. These never lead round in a circle.
    pub becomes: Option<u8>,
    pub appearance: Appearance,
}

impl EnemyKind {
    /// One that gives nothing, and stays dead.
    pub fn plain(enemy: Enemy) -> Self {
        Self {
            enemy,
            spoils: Spoils::default(),
            gold: Points::ZERO,
            becomes: None,
            appearance: Appearance::default(),
        }
    }
}

/// A trader. Each tile with this glyph counts its own purchases.
#[derive(Clone, Debug, PartialEq)]
pub struct Shop {
    pub name: Text,
    /// Of the first purchase, the second, and so on, whichever the ware.
    pub prices: Vec<Points>,
    pub wares: Vec<Treasure>,
    pub appearance: Appearance,
}

/// The meaning of each ASCII glyph.
#[derive(Clone, Debug, PartialEq)]
pub struct Legend {
    tiles: [Tile; 128],
    pub enemy_kinds: Vec<EnemyKind>,
    pub treasures: Vec<Treasure>,
    pub signs: Vec<Text>,
    pub encounters: Vec<Spoils>,
    pub shops: Vec<Shop>,
    /// For each kind of guarded gate, the glyphs of its guards.
    pub guards: Vec<Vec<u8>>,
}

impl Default for Legend {
    /// The glyphs that need no definition.
    fn default() -> Self {
        let tiles = std::array::from_fn(|glyph| match glyph as u8 {
            b'.' => Tile::Floor,
            b'S' => Tile::Spawn,
            b'G' => Tile::Gateway,
            b'D' => Tile::Door(Colour::Yellow),
            b'~' => Tile::Water,
            b'^' => Tile::Spikes(USUAL_SPIKES.into()),
            b'/' => Tile::Lever(Colour::Yellow),
            b'|' => Tile::Gate {
                opener: Opener::Lever(Colour::Yellow),
                open: false,
            },
            b'>' => Tile::Stairs(Stairs::ToNextFloor),
            b'<' => Tile::Stairs(Stairs::ToFloorBefore),
            b'K' => Tile::Pickup(Reward::Key),
            b'T' => Tile::Pickup(Reward::Deal),
            _ => Tile::Wall,
        });
        Self {
            tiles,
            enemy_kinds: vec![],
            treasures: vec![],
            signs: vec![],
            encounters: vec![],
            shops: vec![],
            guards: vec![],
        }
    }
}

impl Legend {
    /// With every glyph a wall.
    pub fn blank() -> Self {
        Self {
            tiles: [Tile::Wall; 128],
            ..Self::default()
        }
    }

    /// Each glyph that is more than a wall, with its meaning.
    pub fn defined(&self) -> impl Iterator<Item = (u8, Tile)> {
        (0..)
            .zip(self.tiles)
            .filter(|&(_, tile)| tile != Tile::Wall)
    }

    pub fn define(&mut self, glyph: u8, tile: Tile) {
        self.tiles[usize::from(glyph)] = tile;
    }

    pub fn tile(&self, glyph: u8) -> Tile {
        self.tiles[usize::from(glyph)]
    }

    /// An enemy of `kind`, and then each that it becomes.
    pub fn stages(&self, kind: u8) -> impl Iterator<Item = &EnemyKind> {
        let of_kind = |kind: u8| &self.enemy_kinds[usize::from(kind)];
        std::iter::successors(Some(of_kind(kind)), move |stage| stage.becomes.map(of_kind))
    }
}
