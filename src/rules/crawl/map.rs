//! A level's map and what its glyphs mean. It never changes, and every state shares it.

use super::{Enemy, LootTable, Pos, Treasure};
use crate::rules::Text;
use crate::rules::fingerprint::Fingerprint;

/// An ally, band, rival or table. Only the adventure knows which.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EncounterId(pub u8);

/// What is on one place of a map.
/// The `u8`s index the lists of the level's [`Legend`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Wall,
    Floor,
    Spawn,
    Gateway,
    Door,
    Sign(u8),
    /// A chest or a key.
    Pickup(Reward),
    Enemy(u8),
    /// An encounter that is entered by stepping on it.
    Friend(EncounterId),
    /// An encounter that holds its tile until it is beaten.
    Challenger(EncounterId),
}

impl Tile {
    /// Whether stepping here sets nothing off.
    pub fn is_floor(self) -> bool {
        matches!(self, Self::Floor | Self::Spawn | Self::Sign(_))
    }

    pub fn blocks_spells(self) -> bool {
        matches!(
            self,
            Self::Wall | Self::Door | Self::Enemy(_) | Self::Friend(_) | Self::Challenger(_)
        )
    }
}

/// What a chest holds, or a creature drops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reward {
    Key,
    /// One deal from the loot table.
    Deal,
    Fixed(u8),
}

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
}

/// The meaning of each ASCII glyph.
#[derive(Clone, Debug, PartialEq)]
pub struct Legend {
    tiles: [Tile; 128],
    pub enemy_kinds: Vec<EnemyKind>,
    pub treasures: Vec<Treasure>,
    pub signs: Vec<Text>,
    pub encounters: Vec<Spoils>,
}

impl Default for Legend {
    /// The glyphs that need no definition.
    fn default() -> Self {
        let tiles = std::array::from_fn(|glyph| match glyph as u8 {
            b'.' => Tile::Floor,
            b'S' => Tile::Spawn,
            b'G' => Tile::Gateway,
            b'D' => Tile::Door,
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
}

/// The tiles of a level as it begins, with its loot.
#[derive(Debug, PartialEq)]
pub struct Map {
    width: u16,
    height: u16,
    glyphs: Vec<u8>,
    legend: Legend,
    loot: LootTable,
    spawns: Vec<Pos>,
    bosses: Vec<Pos>,
    dealt_to: Vec<Pos>,
}

impl Map {
    /// `glyphs` holds the rows one after another, each `width` long.
    pub fn new(width: u16, glyphs: Vec<u8>, legend: Legend, loot: LootTable) -> Self {
        let height = (glyphs.len() / usize::from(width)) as u16;
        let mut map = Self {
            width,
            height,
            glyphs,
            legend,
            loot,
            spawns: vec![],
            bosses: vec![],
            dealt_to: vec![],
        };
        let mut dealt_to = Vec::new();
        for pos in map.places() {
            if map.tile(pos) == Tile::Spawn {
                map.spawns.push(pos);
            }
            if map.spoils(pos).boss {
                map.bosses.push(pos);
            }
            if map.reward(pos) == Some(Reward::Deal) {
                dealt_to.push(pos);
            }
        }
        dealt_to.sort_by_key(|&pos| map.dealing_order(pos));
        map.dealt_to = dealt_to;
        map
    }

    pub fn width(&self) -> u16 {
        self.width
    }

    pub fn height(&self) -> u16 {
        self.height
    }

    pub fn area(&self) -> usize {
        self.glyphs.len()
    }

    /// Every place, in reading order.
    pub fn places(&self) -> impl Iterator<Item = Pos> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |row| (0..width).map(move |column| Pos { row, column }))
    }

    /// Where `pos` is in a list with an entry for each tile. `None` off the map.
    pub fn index(&self, pos: Pos) -> Option<usize> {
        let inside = pos.row < self.height && pos.column < self.width;
        inside.then(|| usize::from(pos.row) * usize::from(self.width) + usize::from(pos.column))
    }

    pub fn glyph(&self, pos: Pos) -> char {
        self.index(pos)
            .map_or('#', |index| self.glyphs[index].into())
    }

    /// What the level starts with on `pos`. Off the map is wall.
    pub fn tile(&self, pos: Pos) -> Tile {
        self.index(pos)
            .map_or(Tile::Wall, |index| self.legend.tile(self.glyphs[index]))
    }

    pub fn spoils(&self, pos: Pos) -> Spoils {
        match self.tile(pos) {
            Tile::Pickup(reward) => Spoils {
                boss: false,
                drops: Some(reward),
            },
            Tile::Enemy(kind) => self.enemy_kind(kind).spoils,
            Tile::Friend(id) | Tile::Challenger(id) => self.legend.encounters[usize::from(id.0)],
            _ => Spoils::default(),
        }
    }

    /// What clearing `pos` gives.
    pub fn reward(&self, pos: Pos) -> Option<Reward> {
        self.spoils(pos).drops
    }

    pub fn enemy_kind(&self, kind: u8) -> &EnemyKind {
        &self.legend.enemy_kinds[usize::from(kind)]
    }

    pub fn treasure(&self, kind: u8) -> &Treasure {
        &self.legend.treasures[usize::from(kind)]
    }

    pub fn sign(&self, kind: u8) -> &Text {
        &self.legend.signs[usize::from(kind)]
    }

    pub fn legend(&self) -> &Legend {
        &self.legend
    }

    pub fn loot(&self) -> &LootTable {
        &self.loot
    }

    pub fn spawns(&self) -> &[Pos] {
        &self.spawns
    }

    pub fn bosses(&self) -> &[Pos] {
        &self.bosses
    }

    /// How many deals from the loot table the level takes.
    pub fn deals(&self) -> usize {
        self.dealt_to.len()
    }

    /// Which of them goes to `pos`.
    pub fn deal_for(&self, pos: Pos) -> Option<usize> {
        self.dealt_to
            .binary_search_by_key(&self.dealing_order(pos), |&other| self.dealing_order(other))
            .ok()
    }

    /// The chests in reading order, and then the creatures, so that adding a creature changes no chest.
    fn dealing_order(&self, pos: Pos) -> (bool, Pos) {
        (!matches!(self.tile(pos), Tile::Pickup(_)), pos)
    }

    /// Tells levels apart by their maps, for seeding encounters.
    pub fn fingerprint(&self) -> u64 {
        Fingerprint::EMPTY.bytes(&self.glyphs).value()
    }
}
