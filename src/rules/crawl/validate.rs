//! Whether a map, and a state of play on it, could have come about.

use super::{
    CrawlState, Enemy, Fighter, Hero, Legend, LootTable, Map, Outcome, Pos, Reward, Spell, Tile,
    Treasure, Weapon,
};
use crate::rules::limits::{self, MOST_STEPS, MOST_TILES_A_SIDE, consistent};
use crate::rules::{Impossible, require};

impl CrawlState {
    pub(super) fn validate(&self, map: &Map) -> Result<(), Impossible> {
        self.hero.validate()?;
        limits::within(self.steps, ..=MOST_STEPS)?;
        limits::within(self.spawns_used, 1..=map.spawns().len())?;
        self.validate_outcome(map)?;
        self.validate_cleared(map)?;
        for (&pos, enemy) in self.wounded.iter() {
            self.validate_wounded(map, pos, enemy)?;
        }
        for (&pos, spell) in self.lying.iter() {
            require(self.tile(map, pos) == Tile::Floor, Impossible::Place)?;
            spell.validate()?;
        }
        Ok(())
    }

    fn validate_outcome(&self, map: &Map) -> Result<(), Impossible> {
        let underfoot = self.tile(map, self.at);
        consistent(self.hero.is_alive() == (self.outcome != Outcome::Dead))?;
        match self.outcome {
            Outcome::Playing => require(underfoot.is_floor(), Impossible::Place),
            Outcome::Dead => {
                require(underfoot.is_floor(), Impossible::Place)?;
                consistent(self.spawns_used == map.spawns().len())
            }
            Outcome::Won => {
                require(underfoot == Tile::Gateway, Impossible::Place)?;
                consistent(map.bosses().iter().all(|&boss| self.cleared.contains(boss)))
            }
        }
    }

    /// The keys in hand are those found, less one for each open door.
    fn validate_cleared(&self, map: &Map) -> Result<(), Impossible> {
        let mut keys = 0;
        for pos in self.cleared.places() {
            match map.tile(pos) {
                Tile::Door => keys -= 1,
                Tile::Pickup(_) | Tile::Enemy(_) | Tile::Friend(_) | Tile::Challenger(_) => {
                    keys += i64::from(map.reward(pos) == Some(Reward::Key));
                }
                Tile::Wall | Tile::Floor | Tile::Spawn | Tile::Gateway | Tile::Sign(_) => {
                    return Err(Impossible::Place);
                }
            }
        }
        consistent(keys == i64::from(self.keys))
    }

    fn validate_wounded(&self, map: &Map, pos: Pos, enemy: &Enemy) -> Result<(), Impossible> {
        let Tile::Enemy(kind) = self.tile(map, pos) else {
            return Err(Impossible::Place);
        };
        consistent(enemy.is_alive())?;
        let mut healed = enemy.clone();
        healed.fighter.refill();
        consistent(healed == map.enemy_kind(kind).enemy)
    }
}

impl Map {
    /// A map of these `rows` of glyphs, if a level file could have given it.
    pub fn resume(rows: &[String], legend: Legend, loot: LootTable) -> Result<Self, Impossible> {
        legend.validate()?;
        for (treasure, count) in loot.entries() {
            treasure.validate()?;
            limits::count(count)?;
        }
        limits::length(rows, 1..=MOST_TILES_A_SIDE)?;
        let width = rows[0].len();
        limits::within(width, 1..=MOST_TILES_A_SIDE)?;
        require(
            rows.iter().all(|row| row.len() == width),
            Impossible::Length,
        )?;

        let glyphs = rows.concat().into_bytes();
        let is_known =
            |&glyph: &u8| glyph == b'#' || (glyph.is_ascii() && legend.tile(glyph) != Tile::Wall);
        require(glyphs.iter().all(is_known), Impossible::Reference)?;
        for needed in [Tile::Spawn, Tile::Gateway] {
            consistent(glyphs.iter().any(|&glyph| legend.tile(glyph) == needed))?;
        }
        Ok(Self::new(width as u16, glyphs, legend, loot))
    }
}

impl Legend {
    fn validate(&self) -> Result<(), Impossible> {
        for (glyph, tile) in self.defined() {
            require(
                glyph.is_ascii_graphic() && glyph != b'#',
                Impossible::Reference,
            )?;
            self.validate_tile(tile)?;
        }
        for kind in &self.enemy_kinds {
            kind.enemy.validate_unhurt()?;
            self.validate_reward(kind.spoils.drops)?;
        }
        for spoils in &self.encounters {
            self.validate_reward(spoils.drops)?;
        }
        self.treasures.iter().try_for_each(Treasure::validate)
    }

    fn validate_tile(&self, tile: Tile) -> Result<(), Impossible> {
        match tile {
            Tile::Wall | Tile::Floor | Tile::Spawn | Tile::Gateway | Tile::Door => Ok(()),
            Tile::Sign(sign) => limits::index(sign.into(), &self.signs),
            Tile::Pickup(reward) => self.validate_reward(Some(reward)),
            Tile::Enemy(kind) => limits::index(kind.into(), &self.enemy_kinds),
            Tile::Friend(id) | Tile::Challenger(id) => limits::index(id.0.into(), &self.encounters),
        }
    }

    fn validate_reward(&self, reward: Option<Reward>) -> Result<(), Impossible> {
        match reward {
            Some(Reward::Fixed(treasure)) => limits::index(treasure.into(), &self.treasures),
            Some(Reward::Key | Reward::Deal) | None => Ok(()),
        }
    }
}

impl Treasure {
    fn validate(&self) -> Result<(), Impossible> {
        match self {
            Self::Health(amount)
            | Self::Mana(amount)
            | Self::Armour(amount)
            | Self::Whetstone(amount) => limits::amount(*amount),
            Self::Weapon(weapon) => {
                limits::amount(weapon.damage)?;
                weapon.validate()
            }
            Self::Spell(spell) => spell.validate(),
            // Only the level knows its prizes.
            Self::Prize(_) => Ok(()),
        }
    }
}

impl Hero {
    pub(crate) fn validate(&self) -> Result<(), Impossible> {
        limits::name(&self.name)?;
        limits::name(&self.title)?;
        limits::amount(self.mana_per_step)?;
        self.fighter.validate()
    }
}

impl Enemy {
    fn validate_unhurt(&self) -> Result<(), Impossible> {
        limits::name(&self.name)?;
        limits::amount(self.melee())?;
        self.fighter.validate()?;
        consistent(self.fighter.is_full())
    }
}

impl Fighter {
    fn validate(&self) -> Result<(), Impossible> {
        limits::health(self.health.full())?;
        limits::amount(self.mana.full())?;
        limits::amount(self.armour)?;
        limits::amount(self.ward)?;
        self.weapon.iter().try_for_each(Weapon::validate)?;
        self.spell.iter().try_for_each(Spell::validate)
    }
}

impl Weapon {
    /// Its damage has no limit, because whetstones add to it.
    fn validate(&self) -> Result<(), Impossible> {
        limits::name(&self.name)
    }
}

impl Spell {
    fn validate(&self) -> Result<(), Impossible> {
        limits::name(&self.name)?;
        limits::amount(self.damage)?;
        limits::amount(self.mana_cost)?;
        limits::count(self.cast_range)
    }
}
