//! A level as it was read, so that a run plays the same whatever the loader and the data become.
//!
//! A new kind of tile or treasure is a new variant here. Variants are never renamed or removed.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::formats::v1::adventure::Collection;
use crate::formats::v1::crawl::{Enemy, Hero, Spell, Weapon};
use crate::formats::v1::stored::{StoredAs, frozen};
use crate::formats::v1::{Points, Wide, battle, cards, duel};
use crate::rules::{Impossible, adventure, crawl};

/// Everything that a level's files said, with every default filled in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Level {
    title: String,
    intro: Option<String>,
    outro: Option<String>,
    seed: Option<Wide>,
    fog: bool,
    par: Option<Points>,
    hero: Hero,
    exact: bool,
    rows: Vec<String>,
    legend: Legend,
    loot: Vec<Loot>,
    encounters: Vec<Encounter>,
    prizes: Vec<Prize>,
    starter: Option<Collection>,
}

impl Level {
    pub fn of(level: &adventure::Level) -> Self {
        let map = &level.map;
        let row = |row| {
            let places = (0..map.width()).map(|column| crawl::Pos { row, column });
            places.map(|pos| map.glyph(pos)).collect()
        };
        Self {
            title: level.title.store(),
            intro: level.intro.store(),
            outro: level.outro.store(),
            seed: level.seed.store(),
            fog: level.fog,
            par: level.par.store(),
            hero: level.hero.store(),
            exact: level.exact,
            rows: (0..map.height()).map(row).collect(),
            legend: map.legend().store(),
            loot: map.loot().store(),
            encounters: level.encounters.store(),
            prizes: level.prizes.store(),
            starter: level.starter.store(),
        }
    }

    pub fn restore(&self) -> Result<adventure::Level, Impossible> {
        let legend = StoredAs::restore(&self.legend)?;
        let loot = StoredAs::restore(&self.loot)?;
        let level = adventure::Level {
            map: Arc::new(crawl::Map::resume(&self.rows, legend, loot)?),
            title: StoredAs::restore(&self.title)?,
            intro: StoredAs::restore(&self.intro)?,
            outro: StoredAs::restore(&self.outro)?,
            seed: StoredAs::restore(&self.seed)?,
            fog: self.fog,
            par: StoredAs::restore(&self.par)?,
            hero: StoredAs::restore(&self.hero)?,
            exact: self.exact,
            encounters: StoredAs::restore(&self.encounters)?,
            prizes: StoredAs::restore(&self.prizes)?,
            starter: StoredAs::restore(&self.starter)?,
        };
        level.validate()?;
        Ok(level)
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

impl StoredAs<u32> for crawl::PrizeId {
    fn store(&self) -> u32 {
        self.0.store()
    }

    fn restore(place: &u32) -> Result<Self, Impossible> {
        StoredAs::restore(place).map(Self)
    }
}

frozen! {
    enum Tile for crawl::Tile {
        Wall,
        Floor,
        Spawn,
        Gateway,
        Door,
        Sign(sign: u8),
        Pickup(reward: Reward),
        Enemy(kind: u8),
        Friend(encounter: u8),
        Challenger(encounter: u8),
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
    }

    enum Treasure for crawl::Treasure {
        Health(amount: Points),
        Mana(amount: Points),
        Weapon(weapon: Weapon),
        Armour(amount: Points),
        Whetstone(amount: Points),
        Spell(spell: Spell),
        Prize(prize: u32),
    }

    enum Prize for adventure::Prize {
        Item(item: battle::Ability),
        Card(card: cards::Card),
    }

    struct Encounter for adventure::Encounter {
        name: String,
        description: String,
        kind: EncounterKind,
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
        hero_level: u32,
        hero_initiative: u32,
    }

    struct Rival for adventure::Rival {
        classes: Vec<duel::Class>,
        class: u32,
        health: Points,
    }

    struct Table for adventure::Table {
        deck: cards::Deck,
        stake: Points,
        prize: Option<cards::Card>,
    }
}
