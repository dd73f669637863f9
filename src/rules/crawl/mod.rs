//! The map: walking, treasure, doors, and fights that play themselves.

mod aim;
mod approach;
mod attack;
mod breakpoints;
mod check;
mod command;
mod event;
mod fight;
mod fighter;
mod forecast;
mod gear;
mod grid;
mod influence;
mod kill;
mod legend;
mod map;
mod memo;
mod play;
mod purse;
mod reach;
mod route;
mod shop;
mod sight;
mod state;
mod step;
mod tile;
mod tile_set;
mod traits;
mod treasure;
mod trip;
mod unchecked;
mod validate;
mod validate_map;
mod walk;

#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use super::Impossible;

pub use attack::{Attack, NotEnoughMana, UnknownAttack};
pub use breakpoints::{Boost, Breakpoint};
pub use command::{Command, Refusal};
pub use event::Event;
pub use fight::{Blow, EndlessFight, Fight, Gap, ROUND_LIMIT, Side, fight_out};
pub use fighter::{Enemy, Fighter, Hero};
pub use forecast::{Forecast, Price};
pub use gear::{Spell, SpellStats, Weapon};
pub use grid::{Direction, Pos};
pub use legend::{EnemyKind, Legend, Shop, Spoils, USUAL_SPIKES};
pub use map::{Allowance, Floor, Map, Way};
pub use purse::{ByColour, Colour, Purse};
pub use reach::Reach;
pub use state::{CrawlState, Outcome};
pub use tile::{EncounterId, Opener, Reward, Stairs, Tile};
pub use tile_set::TileSet;
pub use traits::{Aura, Gaze, Traits};
pub use treasure::{Dealer, LootTable, PickupResult, PrizeId, Treasure};
pub use trip::Trip;
pub use walk::Walk;

/// One level being played.
#[derive(Clone, Debug, PartialEq)]
pub struct Crawl {
    map: Arc<Map>,
    /// The loot entry for each of the level's deals. Empty if the table is.
    deals: Arc<[usize]>,
    state: CrawlState,
}

impl Crawl {
    /// A level with its treasure dealt, and `hero` not yet spawned.
    pub fn new(map: Arc<Map>, seed: u64, hero: Hero) -> Self {
        let state = CrawlState {
            hero,
            at: Pos::default(),
            outcome: Outcome::Dead,
            purse: map.allowance().purse,
            steps: 0,
            spawns_used: 0,
            cleared: Arc::default(),
            wounded: Arc::default(),
            lying: Arc::default(),
            pulled: ByColour::default(),
            shed: Arc::default(),
            purchases: Arc::default(),
        };
        Self::deal(map, seed, state)
    }

    /// Picks up where `state` left off, if play on `map` could have led there.
    pub fn resume(map: Arc<Map>, seed: u64, state: CrawlState) -> Result<Self, Impossible> {
        let crawl = Self::deal(map, seed, state);
        crawl.validate()?;
        Ok(crawl)
    }

    fn deal(map: Arc<Map>, seed: u64, state: CrawlState) -> Self {
        let mut dealer = Dealer::new(seed);
        let deals = (0..map.deals())
            .map_while(|_| dealer.deal(map.loot()))
            .collect();
        Self { map, deals, state }
    }

    pub fn state(&self) -> &CrawlState {
        &self.state
    }

    pub fn map(&self) -> &Map {
        &self.map
    }

    pub fn hero(&self) -> &Hero {
        &self.state.hero
    }

    pub fn at(&self) -> Pos {
        self.state.at
    }

    /// [`RuleSet::ending`](super::RuleSet::ending), in the words of the map.
    pub fn outcome(&self) -> Outcome {
        self.state.outcome
    }

    /// The yellow ones.
    pub fn keys(&self) -> u32 {
        self.state.purse.keys[Colour::Yellow]
    }

    pub fn purse(&self) -> Purse {
        self.state.purse
    }

    pub fn steps(&self) -> u64 {
        self.state.steps
    }

    pub fn cleared(&self) -> &Arc<TileSet> {
        &self.state.cleared
    }

    pub fn wounded(&self) -> &BTreeMap<Pos, Enemy> {
        &self.state.wounded
    }

    /// The spells on the floor.
    pub fn lying(&self) -> &BTreeMap<Pos, Spell> {
        &self.state.lying
    }

    /// The spawn points that are still unused: one spare life each.
    pub fn spare_spawns(&self) -> &[Pos] {
        &self.map.spawns()[self.state.spawns_used..]
    }

    pub fn has_lost_a_life(&self) -> bool {
        self.state.spawns_used > 1 || self.state.outcome == Outcome::Dead
    }

    /// What is on `pos` now.
    pub fn tile(&self, pos: Pos) -> Tile {
        self.state.tile(&self.map, pos)
    }

    /// The places in these rows and columns where there could be more than wall or bare floor, in reading order.
    pub fn places_of_note(&self, floor: u8, rows: Range<u16>, columns: Range<u16>) -> Vec<Pos> {
        let Floor { width, glyphs, .. } = self.map.floor(floor);
        let legend = self.map.legend();
        let mut places = Vec::new();
        let from_the_first = glyphs.chunks((*width).into()).skip(rows.start.into());
        for (row, glyphs) in rows.clone().zip(from_the_first) {
            let from_the_first = glyphs.get(columns.start.into()..).unwrap_or_default();
            for (column, &glyph) in columns.clone().zip(from_the_first) {
                if !matches!(legend.tile(glyph), Tile::Wall | Tile::Floor) {
                    places.push(Pos { floor, row, column });
                }
            }
        }
        let is_inside = |pos: &&Pos| {
            pos.floor == floor && rows.contains(&pos.row) && columns.contains(&pos.column)
        };
        for spell in self.lying().keys().filter(is_inside) {
            if let Err(place) = places.binary_search(spell) {
                places.insert(place, *spell);
            }
        }
        places
    }

    /// The glyph that the printed map shows on `pos`.
    pub fn glyph(&self, pos: Pos) -> char {
        if pos == self.state.at && self.state.outcome != Outcome::Dead {
            'H'
        } else {
            self.ground_glyph(pos)
        }
    }

    /// The glyph of `pos`, whether or not the hero stands on it.
    pub fn ground_glyph(&self, pos: Pos) -> char {
        match self.tile(pos) {
            Tile::Floor if self.state.lying.contains_key(&pos) => '*',
            Tile::Floor => '.',
            Tile::Gate { open: true, .. } => '_',
            shed @ Tile::Enemy(_) if self.state.shed.contains_key(&pos) => {
                let mut glyphs = self.map.legend().defined();
                glyphs
                    .find(|&(_, tile)| tile == shed)
                    .map_or('E', |(glyph, _)| glyph.into())
            }
            _ => self.map.glyph(pos),
        }
    }

    /// The hero's floor, as it is printed.
    pub fn rows(&self) -> Vec<String> {
        self.rows_of(self.at().floor)
    }

    pub fn rows_of(&self, floor: u8) -> Vec<String> {
        let size = self.map.floor(floor);
        let row = |row| {
            (0..size.width)
                .map(|column| self.glyph(Pos { floor, row, column }))
                .collect()
        };
        (0..size.height()).map(row).collect()
    }

    /// The living enemy on `pos`, with any wounds it has. `opponent` adds the auras on it.
    pub fn enemy(&self, pos: Pos) -> Option<&Enemy> {
        let Tile::Enemy(kind) = self.tile(pos) else {
            return None;
        };
        let unhurt = &self.map.enemy_kind(kind).enemy;
        Some(self.state.wounded.get(&pos).unwrap_or(unhurt))
    }

    /// The treasure that the chest or creature on `pos` gives. `None` for an empty chest, or a key.
    pub fn treasure(&self, pos: Pos) -> Option<&Treasure> {
        match self.map.reward(pos)? {
            Reward::Key => None,
            Reward::Fixed(treasure) => Some(self.map.treasure(treasure)),
            Reward::Deal => {
                let entry = self.deals.get(self.map.deal_for(pos)?)?;
                Some(self.map.loot().treasure(*entry))
            }
        }
    }

    /// The colour of the key that lies in plain view on `pos`, if one does.
    pub fn key_on(&self, pos: Pos) -> Option<Colour> {
        match self.tile(pos) {
            Tile::Pickup(Reward::Key) => Some(Colour::Yellow),
            Tile::Pickup(Reward::Fixed(kind)) => match self.map.treasure(kind) {
                Treasure::Key { colour, .. } => Some(*colour),
                _ => None,
            },
            _ => None,
        }
    }

    pub fn living_bosses(&self) -> impl Iterator<Item = Pos> + '_ {
        self.map
            .bosses()
            .iter()
            .copied()
            .filter(|&boss| !self.state.cleared.contains(boss))
    }
}
