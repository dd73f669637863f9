//! A level as it was read, so that a run plays the same whatever the loader and the data become.
//!
//! A new kind of tile is a new variant here. Variants are never renamed or removed.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::scenery::{Appearance, Scenery};
use super::table::Table;
use super::treasure::Treasure;
use crate::formats::v1::added::{Colour, Purse, Tactics, Terms, Unusual};
use crate::formats::v1::adventure::Collection;
use crate::formats::v1::crawl::{Direction, Enemy, Hero};
use crate::formats::v1::stored::{StoredAs, frozen};
use crate::formats::v1::{Points, Wide, battle, cards, duel};
use crate::rules::{Impossible, adventure, crawl};

/// Everything that a level's files said, with every default filled in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Level {
    title: String,
    intro: Vec<String>,
    outro: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    hint: Option<String>,
    seed: Option<Wide>,
    fog: bool,
    par: Option<Points>,
    medal: Option<Points>,
    hero: Hero,
    exact: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    alone: bool,
    allowance: Allowance,
    floors: Vec<Floor>,
    legend: Legend,
    loot: Vec<Loot>,
    encounters: Vec<Encounter>,
    prizes: Vec<Prize>,
    starter: Option<Collection>,
    scenery: Scenery,
}

impl Level {
    pub fn of(level: &adventure::Level) -> Self {
        let map = &level.map;
        Self {
            title: level.title.store(),
            intro: level.intro.store(),
            outro: level.outro.store(),
            hint: level.hint.store(),
            seed: level.seed.store(),
            fog: level.fog,
            par: level.par.store(),
            medal: level.medal.store(),
            hero: level.hero.store(),
            exact: level.exact,
            alone: level.alone,
            allowance: map.allowance().store(),
            floors: map.floors().iter().map(StoredAs::store).collect(),
            legend: map.legend().store(),
            loot: map.loot().store(),
            encounters: level.encounters.store(),
            prizes: level.prizes.store(),
            starter: level.starter.store(),
            scenery: level.scenery.store(),
        }
    }

    pub fn restore(&self) -> Result<adventure::Level, Impossible> {
        let floors = StoredAs::restore(&self.floors)?;
        let allowance = StoredAs::restore(&self.allowance)?;
        let legend = StoredAs::restore(&self.legend)?;
        let loot = StoredAs::restore(&self.loot)?;
        let level = adventure::Level {
            map: Arc::new(crawl::Map::resume(floors, legend, loot, allowance)?),
            title: StoredAs::restore(&self.title)?,
            intro: StoredAs::restore(&self.intro)?,
            outro: StoredAs::restore(&self.outro)?,
            hint: StoredAs::restore(&self.hint)?,
            seed: StoredAs::restore(&self.seed)?,
            fog: self.fog,
            par: StoredAs::restore(&self.par)?,
            medal: StoredAs::restore(&self.medal)?,
            hero: StoredAs::restore(&self.hero)?,
            exact: self.exact,
            alone: self.alone,
            encounters: StoredAs::restore(&self.encounters)?,
            prizes: StoredAs::restore(&self.prizes)?,
            starter: StoredAs::restore(&self.starter)?,
            scenery: StoredAs::restore(&self.scenery)?,
        };
        level.validate()?;
        Ok(level)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Floor {
    name: Option<String>,
    rows: Vec<String>,
}

impl StoredAs<Floor> for crawl::Floor {
    fn store(&self) -> Floor {
        let rows = self.glyphs.chunks(self.width.into());
        Floor {
            name: self.name.store(),
            rows: rows
                .map(|row| String::from_utf8_lossy(row).into())
                .collect(),
        }
    }

    fn restore(frozen: &Floor) -> Result<Self, Impossible> {
        Self::resume(StoredAs::restore(&frozen.name)?, &frozen.rows)
    }
}

/// What the glyphs mean. The numbers in a tile are places in these lists.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Legend {
    /// All but the wall, the built-in ones included.
    glyphs: BTreeMap<char, Tile>,
    enemies: Vec<EnemyKind>,
    treasures: Vec<Treasure>,
    signs: Vec<String>,
    encounters: Vec<Spoils>,
    shops: Vec<Shop>,
    guards: Vec<Vec<u8>>,
}

impl StoredAs<Legend> for crawl::Legend {
    fn store(&self) -> Legend {
        let glyphs = self
            .defined()
            .map(|(glyph, tile)| (glyph.into(), tile.store()));
        Legend {
            glyphs: glyphs.collect(),
            enemies: self.enemy_kinds.store(),
            treasures: self.treasures.store(),
            signs: self.signs.store(),
            encounters: self.encounters.store(),
            shops: self.shops.store(),
            guards: self.guards.clone(),
        }
    }

    fn restore(frozen: &Legend) -> Result<Self, Impossible> {
        let mut legend = Self::blank();
        for (&glyph, tile) in &frozen.glyphs {
            if !glyph.is_ascii() {
                return Err(Impossible::Reference);
            }
            legend.define(glyph as u8, StoredAs::restore(tile)?);
        }
        legend.enemy_kinds = StoredAs::restore(&frozen.enemies)?;
        legend.treasures = StoredAs::restore(&frozen.treasures)?;
        legend.signs = StoredAs::restore(&frozen.signs)?;
        legend.encounters = StoredAs::restore(&frozen.encounters)?;
        legend.shops = StoredAs::restore(&frozen.shops)?;
        legend.guards = frozen.guards.clone();
        Ok(legend)
    }
}

/// One entry of a loot table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Loot {
    treasure: Treasure,
    count: u32,
}

impl StoredAs<Vec<Loot>> for crawl::LootTable {
    fn store(&self) -> Vec<Loot> {
        self.entries()
            .map(|(treasure, count)| Loot {
                treasure: treasure.store(),
                count,
            })
            .collect()
    }

    fn restore(frozen: &Vec<Loot>) -> Result<Self, Impossible> {
        let mut table = Self::default();
        for entry in frozen {
            table.add(StoredAs::restore(&entry.treasure)?, entry.count);
        }
        Ok(table)
    }
}

impl StoredAs<u8> for crawl::EncounterId {
    fn store(&self) -> u8 {
        self.0
    }

    fn restore(&place: &u8) -> Result<Self, Impossible> {
        Ok(Self(place))
    }
}

frozen! {
    enum Tile for crawl::Tile {
        Wall,
        Floor,
        Spawn,
        Gateway,
        Door(colour: Colour),
        Sign(sign: u8),
        Pickup(reward: Reward),
        Enemy(kind: u8),
        Friend(encounter: u8),
        Challenger(encounter: u8),
        Water,
        Spikes(damage: Points),
        Lever(colour: Colour),
        Gate { opener: Opener, open: bool },
        Stairs(end: Stairs),
        Slope(towards: Direction),
        Shop(kind: u8),
    }

    enum Opener for crawl::Opener {
        Lever(colour: Colour),
        Guards(kind: u8),
    }

    enum Stairs for crawl::Stairs {
        ToNextFloor,
        ToFloorBefore,
    }

    struct Shop for crawl::Shop {
        name: String,
        prices: Vec<Points>,
        wares: Vec<Treasure>,
        appearance: Appearance,
    }

    struct Allowance for crawl::Allowance {
        purse: Purse,
        overheal: bool,
    }

    enum Reward for crawl::Reward {
        Key,
        Deal,
        Fixed(treasure: u8),
    }

    struct Spoils for crawl::Spoils {
        boss: bool,
        drops: Option<Reward>,
    }

    struct EnemyKind for crawl::EnemyKind {
        enemy: Enemy,
        spoils: Spoils,
        gold: Points,
        becomes: Option<u8>,
        appearance: Appearance,
    }

    enum Prize for adventure::Prize {
        Item(item: battle::Ability),
        Card(card: cards::Card),
    }

    struct Encounter for adventure::Encounter {
        name: String,
        description: String,
        kind: EncounterKind,
        appearance: Appearance,
    }

    enum EncounterKind for adventure::EncounterKind {
        Ally(candidates: Vec<battle::Fighter>),
        Band(band: Band),
        Rival(rival: Rival),
        Table(table: Table),
    }

    struct Band for adventure::Band {
        members: Vec<battle::Fighter>,
        order: battle::Order,
        may_escape: bool,
        #[serde(default, skip_serializing_if = "Unusual::is_usual")]
        tactics: Unusual<Tactics>,
        hero_level: u32,
        hero_initiative: u32,
    }

    struct Rival for adventure::Rival {
        classes: Vec<duel::Class>,
        class: u32,
        health: Points,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        hero_class: Option<u32>,
        #[serde(default, skip_serializing_if = "Unusual::is_usual")]
        terms: Unusual<Terms>,
    }
}
