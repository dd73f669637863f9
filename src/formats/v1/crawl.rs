//! The hero, and what he has changed on a map.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::added::{Purse, Traits, Unusual};
use super::stored::{StoredAs, frozen};
use super::values::{Health, Points, Pool, Wide};
use crate::rules::Impossible;
use crate::rules::crawl as live;

frozen! {
    enum Command for live::Command {
        Step(towards: Direction),
        Cast(line: Option<Direction>),
        Rest,
        Swap,
        Yield,
        Buy(ware: u8),
    }

    enum Direction for live::Direction {
        Up,
        Down,
        Left,
        Right,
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
        #[serde(default, skip_serializing_if = "Unusual::is_usual")]
        traits: Unusual<Traits>,
    }

    struct Fighter for live::Fighter {
        health: Health,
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

/// What play has changed on a map.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Changes {
    hero: Hero,
    at: Pos,
    outcome: Outcome,
    /// The yellow ones. The rest of what he carries is in `purse`.
    keys: u32,
    steps: u64,
    spawns_used: u32,
    cleared: TileSet,
    wounded: BTreeMap<Pos, Enemy>,
    lying: BTreeMap<Pos, Spell>,
    #[serde(default, skip_serializing_if = "Unusual::is_usual")]
    purse: Unusual<Purse>,
    #[serde(default, skip_serializing_if = "Unusual::is_usual")]
    pulled: Unusual<[bool; 4]>,
    #[serde(default, skip_serializing_if = "Unusual::is_usual")]
    shed: Unusual<BTreeMap<Pos, u8>>,
    #[serde(default, skip_serializing_if = "Unusual::is_usual")]
    purchases: Unusual<BTreeMap<Pos, u32>>,
}

impl StoredAs<Changes> for live::CrawlState {
    fn store(&self) -> Changes {
        let mut purse = self.purse;
        let keys = std::mem::take(&mut purse.keys[live::Colour::Yellow]);
        Changes {
            hero: self.hero.store(),
            at: self.at.store(),
            outcome: self.outcome.store(),
            keys,
            steps: self.steps,
            spawns_used: self.spawns_used.store(),
            cleared: self.cleared.store(),
            wounded: self.wounded.store(),
            lying: self.lying.store(),
            purse: purse.store(),
            pulled: self.pulled.store(),
            shed: self.shed.store(),
            purchases: self.purchases.store(),
        }
    }

    fn restore(frozen: &Changes) -> Result<Self, Impossible> {
        let mut purse = live::Purse::restore(&frozen.purse)?;
        purse.keys[live::Colour::Yellow] = frozen.keys;
        Ok(Self {
            hero: StoredAs::restore(&frozen.hero)?,
            at: StoredAs::restore(&frozen.at)?,
            outcome: StoredAs::restore(&frozen.outcome)?,
            purse,
            steps: frozen.steps,
            spawns_used: StoredAs::restore(&frozen.spawns_used)?,
            cleared: StoredAs::restore(&frozen.cleared)?,
            wounded: StoredAs::restore(&frozen.wounded)?,
            lying: StoredAs::restore(&frozen.lying)?,
            pulled: StoredAs::restore(&frozen.pulled)?,
            shed: StoredAs::restore(&frozen.shed)?,
            purchases: StoredAs::restore(&frozen.purchases)?,
        })
    }
}

/// From the low end: 16 bits of column, 16 of row, and the floor.
pub type Pos = u64;

impl StoredAs<Pos> for live::Pos {
    fn store(&self) -> Pos {
        self.number()
    }

    fn restore(&packed: &Pos) -> Result<Self, Impossible> {
        Ok(Self {
            floor: u8::try_from(packed >> 32).map_err(|_| Impossible::Place)?,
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
