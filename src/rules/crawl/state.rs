//! What play changes on a map, as plain data.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Enemy, Hero, Map, Pos, Spell, Tile, TileSet};

/// How things stand for the hero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Playing,
    Won,
    /// No hero is on the map: the last life is spent, or the first has not begun.
    Dead,
}

/// Everything that play has changed on top of the level. Undo and saves copy this, never the grid.
#[derive(Clone, Debug, PartialEq)]
pub struct CrawlState {
    pub hero: Hero,
    pub at: Pos,
    pub outcome: Outcome,
    pub keys: u32,
    pub steps: u64,
    pub spawns_used: usize,
    /// Chests, keys, doors and creatures that have become floor.
    pub cleared: Arc<TileSet>,
    pub wounded: Arc<BTreeMap<Pos, Enemy>>,
    pub lying: Arc<BTreeMap<Pos, Spell>>,
}

impl CrawlState {
    /// What is on `pos` of `map` now.
    pub(super) fn tile(&self, map: &Map, pos: Pos) -> Tile {
        match map.tile(pos) {
            tile @ (Tile::Wall | Tile::Floor) => tile,
            Tile::Spawn => match map.spawns().get(self.spawns_used) {
                Some(&next) if pos >= next => Tile::Spawn,
                _ => Tile::Floor,
            },
            _ if self.cleared.contains(pos) => Tile::Floor,
            tile => tile,
        }
    }
}
