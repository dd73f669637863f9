//! The map: walking, treasure, doors, and fights that play themselves.

mod command;
mod fight;
mod fighter;
mod forecast;
mod grid;
mod level;
mod moves;
mod route;
mod sight;
mod treasure;

#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use command::{Command, Event, Refusal};
pub use fight::{Blow, EndlessFight, Fight, ROUND_LIMIT, Side};
pub use fighter::{
    Attack, Enemy, Fighter, Hero, Magic, NotEnoughMana, Spell, UnknownAttack, Weapon,
};
pub use forecast::{Forecast, Price};
pub use grid::{Direction, Pos, TileSet};
pub use level::{EncounterId, Foe, Legend, Level, Reward, Spoils, Tile};
pub use route::Reach;
pub use treasure::{Dealer, Fate, LootTable, PrizeId, Treasure};

use super::fingerprint::Fingerprint;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    Playing,
    Won,
    /// No hero is on the map: the last life is spent, or the first has not begun.
    Dead,
}

/// Everything that play has changed on top of the level. Undo and saves copy this, never the grid.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Changes {
    hero: Hero,
    at: Pos,
    outcome: Outcome,
    keys: u32,
    steps: u64,
    spawns_used: usize,
    /// Chests, keys, doors and creatures that have become floor.
    cleared: Arc<TileSet>,
    wounded: Arc<BTreeMap<Pos, Enemy>>,
    lying: Arc<BTreeMap<Pos, Spell>>,
}

/// One level being played.
#[derive(Clone, Debug, PartialEq)]
pub struct Crawl {
    level: Arc<Level>,
    /// The loot entry for each of the level's deals. Empty if the table is.
    deals: Arc<[usize]>,
    now: Changes,
}

impl Crawl {
    /// A level with its treasure dealt, and `hero` not yet spawned.
    pub fn new(level: Arc<Level>, seed: u64, hero: Hero) -> Self {
        let now = Changes {
            hero,
            at: Pos::default(),
            outcome: Outcome::Dead,
            keys: 0,
            steps: 0,
            spawns_used: 0,
            cleared: Arc::default(),
            wounded: Arc::default(),
            lying: Arc::default(),
        };
        Self::resume(level, seed, now)
    }

    pub fn resume(level: Arc<Level>, seed: u64, now: Changes) -> Self {
        let mut dealer = Dealer::new(seed);
        let deals = (0..level.deals())
            .map_while(|_| dealer.deal(level.loot()))
            .collect();
        Self { level, deals, now }
    }

    pub fn changes(&self) -> &Changes {
        &self.now
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    pub fn hero(&self) -> &Hero {
        &self.now.hero
    }

    pub fn hero_mut(&mut self) -> &mut Hero {
        &mut self.now.hero
    }

    pub fn at(&self) -> Pos {
        self.now.at
    }

    pub fn outcome(&self) -> Outcome {
        self.now.outcome
    }

    pub fn keys(&self) -> u32 {
        self.now.keys
    }

    pub fn steps(&self) -> u64 {
        self.now.steps
    }

    pub fn cleared(&self) -> &Arc<TileSet> {
        &self.now.cleared
    }

    pub fn wounded(&self) -> &BTreeMap<Pos, Enemy> {
        &self.now.wounded
    }

    /// The spells on the floor.
    pub fn lying(&self) -> &BTreeMap<Pos, Spell> {
        &self.now.lying
    }

    /// The spawn points that are still unused: one spare life each.
    pub fn spare_spawns(&self) -> &[Pos] {
        &self.level.spawns()[self.now.spawns_used..]
    }

    pub fn has_lost_a_life(&self) -> bool {
        self.now.spawns_used > 1 || self.now.outcome == Outcome::Dead
    }

    /// What is on `pos` now.
    pub fn tile(&self, pos: Pos) -> Tile {
        match self.level.tile(pos) {
            tile @ (Tile::Wall | Tile::Floor) => tile,
            Tile::Spawn if self.spare_spawns().first().is_none_or(|&next| pos < next) => {
                Tile::Floor
            }
            _ if self.now.cleared.contains(pos) => Tile::Floor,
            tile => tile,
        }
    }

    /// The glyph that the printed map shows on `pos`.
    pub fn glyph(&self, pos: Pos) -> char {
        if pos == self.now.at && self.now.outcome != Outcome::Dead {
            'H'
        } else {
            self.ground_glyph(pos)
        }
    }

    /// The glyph of `pos`, whether or not the hero stands on it.
    pub fn ground_glyph(&self, pos: Pos) -> char {
        match self.tile(pos) {
            Tile::Floor if self.now.lying.contains_key(&pos) => '*',
            Tile::Floor => '.',
            _ => self.level.glyph(pos),
        }
    }

    pub fn rows(&self) -> Vec<String> {
        let row = |row| {
            (0..self.level.width())
                .map(|column| self.glyph(Pos { row, column }))
                .collect()
        };
        (0..self.level.height()).map(row).collect()
    }

    /// The living enemy on `pos`, with any wounds it has.
    pub fn enemy(&self, pos: Pos) -> Option<&Enemy> {
        let Tile::Enemy(kind) = self.tile(pos) else {
            return None;
        };
        Some(
            self.now
                .wounded
                .get(&pos)
                .unwrap_or(&self.level.foe(kind).enemy),
        )
    }

    /// The treasure that the chest or creature on `pos` gives. `None` for an empty chest, or a key.
    pub fn treasure(&self, pos: Pos) -> Option<&Treasure> {
        match self.level.reward(pos)? {
            Reward::Key => None,
            Reward::Fixed(treasure) => Some(self.level.treasure(treasure)),
            Reward::Deal => Some(
                self.level
                    .loot()
                    .treasure(*self.deals.get(self.level.deal_for(pos)?)?),
            ),
        }
    }

    pub fn living_bosses(&self) -> impl Iterator<Item = Pos> + '_ {
        self.level
            .bosses()
            .iter()
            .copied()
            .filter(|&boss| !self.now.cleared.contains(boss))
    }

    pub fn fingerprint(&self, print: Fingerprint) -> Fingerprint {
        let Changes {
            hero,
            at,
            outcome,
            keys,
            steps,
            spawns_used,
            cleared,
            ..
        } = &self.now;
        let spell = hero
            .fighter
            .spell
            .as_ref()
            .map_or(0, |spell| spell.damage.hundredths());
        let amounts = [
            hero.health(),
            hero.mana(),
            hero.fighter.weapon_damage(),
            hero.fighter.armour,
        ];
        print
            .numbers(amounts.map(|amount| amount.hundredths()))
            .numbers([
                spell,
                u32::from(*at).into(),
                *outcome as u64,
                (*keys).into(),
                *steps,
                *spawns_used as u64,
                cleared.len() as u64,
            ])
    }
}
