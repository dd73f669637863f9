//! The hero, and what he has changed on a map.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::stored::{StoredAs, frozen};
use super::values::{Points, Pool, Wide};
use crate::rules::Impossible;
use crate::rules::crawl as live;

frozen! {
    enum Command for live::Command {
        Step(towards: Direction),
        Cast(line: Option<Direction>),
        Rest,
        Swap,
        Yield,
    }

    enum Direction for live::Direction {
        Up,
        Down,
        Left,
        Right,
    }

    struct Changes for live::CrawlState {
        hero: Hero,
        at: Pos,
        outcome: Outcome,
        keys: u32,
        steps: u64,
        spawns_used: u32,
        cleared: TileSet,
        wounded: BTreeMap<Pos, Enemy>,
        lying: BTreeMap<Pos, Spell>,
    }

    enum Outcome for live::Outcome {
        Playing,
        Won,
        Dead,
    }

    struct Hero for live::Hero {
        name: String,
        title: String,
        mana_per_step: Points,
        fighter: Fighter,
    }

    struct Enemy for live::Enemy {
        name: String,
        description: String,
        damage: Points,
        fighter: Fighter,
    }

    struct Fighter for live::Fighter {
        health: Pool,
        mana: Pool,
        armour: Points,
        ward: Points,
        weapon: Option<Weapon>,
        spell: Option<Spell>,
    }

    struct Weapon for live::Weapon {
        name: String,
        damage: Points,
    }

    struct Spell for live::Spell {
        name: String,
        damage: Points,
        mana_cost: Points,
        cast_range: u32,
    }
}

/// The row in the high half, and the column in the low.
pub type Pos = u32;

impl StoredAs<Pos> for live::Pos {
    fn store(&self) -> Pos {
        Pos::from(self.row) << 16 | Pos::from(self.column)
    }

    fn restore(&packed: &Pos) -> Result<Self, Impossible> {
        Ok(Self {
            row: (packed >> 16) as u16,
            column: packed as u16,
        })
    }
}

/// Sorted blocks of 8 × 8 tiles: each one's place among the blocks, and a bit for each tile.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TileSet(Vec<(Pos, Wide)>);

impl TileSet {
    /// Every tile must be on `map`.
    pub fn restore(&self, map: &live::Map) -> Result<live::TileSet, Impossible> {
        let tiles = live::TileSet::restore(self)?;
        if tiles.places().any(|pos| map.index(pos).is_none()) {
            return Err(Impossible::Place);
        }
        Ok(tiles)
    }
}

impl From<&live::TileSet> for TileSet {
    fn from(tiles: &live::TileSet) -> Self {
        tiles.store()
    }
}

impl StoredAs<TileSet> for live::TileSet {
    fn store(&self) -> TileSet {
        TileSet(self.blocks().iter().map(StoredAs::store).collect())
    }

    fn restore(TileSet(blocks): &TileSet) -> Result<Self, Impossible> {
        Self::resume(StoredAs::restore(blocks)?)
    }
}
