//! What play changes on a map, as plain data.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{ByColour, Enemy, Hero, Map, Opener, Pos, Purse, Spell, Tile, TileSet};

/// How things stand for the hero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    Playing,
    Won,
    /// No hero is on the map: the last life is spent, or the first has not begun.
    Dead,
}

/// Everything that play has changed on top of the level. Undo and saves copy this, never the grid.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct CrawlState {
    pub hero: Hero,
    pub at: Pos,
    pub outcome: Outcome,
    pub purse: Purse,
    pub steps: u64,
    pub spawns_used: usize,
    /// Chests, keys, doors and creatures that have become floor.
    pub cleared: Arc<TileSet>,
    pub wounded: Arc<BTreeMap<Pos, Enemy>>,
    pub lying: Arc<BTreeMap<Pos, Spell>>,
    /// Whether the levers of each colour have been pulled an odd number of times.
    pub pulled: ByColour<bool>,
    /// The kind that each enemy has become, where that is not the kind it began as.
    pub shed: Arc<BTreeMap<Pos, u8>>,
    /// How many purchases have been made at each shop that has had any.
    pub purchases: Arc<BTreeMap<Pos, u32>>,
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
            Tile::Gate { opener, open } => {
                let open = match opener {
                    Opener::Lever(colour) => open != self.pulled[colour],
                    Opener::Guards(_) => map
                        .guards(pos)
                        .iter()
                        .all(|&guard| self.cleared.contains(guard)),
                };
                Tile::Gate { opener, open }
            }
            _ if self.cleared.contains(pos) => Tile::Floor,
            Tile::Enemy(first) => Tile::Enemy(self.shed.get(&pos).copied().unwrap_or(first)),
            tile => tile,
        }
    }
}
