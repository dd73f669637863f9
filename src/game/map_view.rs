//! What the player knows of the map, and what it would cost him.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use crate::rules::adventure::{Adventure, Level};
use crate::rules::crawl::{ByColour, Crawl, Forecast, Pos, Price, Reach, Tile, TileSet};
use crate::rules::points::Points;

/// How far from the hero places to go are looked for, in tiles.
const TRAVEL_RADIUS: u16 = 60;

/// Things on the map, nearest first, each enemy with its prices.
pub type PricedThings = Arc<[(Pos, Option<Forecast>)]>;

/// What has been worked out about the map, so that neither a frame nor a step pays for it again.
#[derive(Clone, Debug, Default)]
pub struct MapCache {
    reach: RefCell<Option<KnownReach>>,
    prices: RefCell<Option<KnownPrices>>,
}

/// A reach, and all that it depends on. Those are compared by address: holding them keeps them from being changed in place.
#[derive(Clone, Debug)]
struct KnownReach {
    reach: Arc<Reach>,
    level: Arc<Level>,
    cleared: Arc<TileSet>,
    shed: Arc<BTreeMap<Pos, u8>>,
    pulled: ByColour<bool>,
    known: Option<Arc<TileSet>>,
    spare_lives: usize,
}

#[derive(Clone, Debug)]
struct KnownPrices {
    floor: u8,
    rows: Range<u16>,
    columns: Range<u16>,
    things: PricedThings,
}

impl MapCache {
    /// Any move can change a price.
    pub fn forget_prices(&mut self) {
        self.prices.take();
    }
}

impl KnownReach {
    fn of(view: &MapView) -> Self {
        let crawl = view.adventure.crawl();
        Self {
            reach: Arc::new(crawl.reach(|pos| view.knows(pos))),
            level: view.adventure.level().clone(),
            cleared: crawl.cleared().clone(),
            shed: crawl.state().shed.clone(),
            pulled: crawl.state().pulled,
            known: view.known.cloned(),
            spare_lives: crawl.spare_spawns().len(),
        }
    }

    fn holds_for(&self, view: &MapView) -> bool {
        let crawl = view.adventure.crawl();
        Arc::ptr_eq(&self.level, view.adventure.level())
            && Arc::ptr_eq(&self.cleared, crawl.cleared())
            && Arc::ptr_eq(&self.shed, &crawl.state().shed)
            && self.pulled == crawl.state().pulled
            && self.known.as_ref().map(Arc::as_ptr) == view.known.map(Arc::as_ptr)
            && self.spare_lives == crawl.spare_spawns().len()
            && self.reach.holds_from(crawl.map(), crawl.at())
    }
}

/// The level being played, as far as the player knows it. It lists the things of one floor.
#[derive(Clone, Copy)]
pub struct MapView<'a> {
    pub adventure: &'a Adventure,
    /// `None` where there is no fog.
    known: Option<&'a Arc<TileSet>>,
    cache: &'a MapCache,
    floor: u8,
}

impl<'a> MapView<'a> {
    /// Of the hero's floor.
    pub fn new(
        adventure: &'a Adventure,
        known: Option<&'a Arc<TileSet>>,
        cache: &'a MapCache,
    ) -> Self {
        Self {
            adventure,
            known,
            cache,
            floor: adventure.crawl().at().floor,
        }
    }

    /// The same view of another floor, if he has seen it. Its prices include the way there.
    pub fn of_floor(self, floor: u8) -> Option<Self> {
        self.seen_floors()
            .contains(&floor)
            .then_some(Self { floor, ..self })
    }

    /// The floor whose things it lists.
    pub fn floor(&self) -> u8 {
        self.floor
    }

    /// In order. With no fog, that is all of them.
    pub fn seen_floors(&self) -> Vec<u8> {
        let mut floors: Vec<u8> = match self.known {
            Some(known) => known
                .blocks()
                .iter()
                .map(|(block, _)| block.floor)
                .collect(),
            None => (0..=u8::MAX)
                .take(self.adventure.crawl().map().floors().len())
                .collect(),
        };
        floors.dedup();
        floors
    }

    pub fn knows(&self, pos: Pos) -> bool {
        self.known.is_none_or(|known| known.contains(pos))
    }

    /// The prices of the enemy on `pos`, if he has seen one there.
    pub fn forecast(&self, pos: Pos) -> Option<Forecast> {
        let crawl = self.adventure.crawl();
        if crawl.enemy(pos).is_none() || !self.knows(pos) {
            return None;
        }
        crawl.forecast(pos, &self.reach(), |pos| self.knows(pos))
    }

    /// The lowest price of the enemy on `pos` in `copy`, which differs from the level only in the hero's gear.
    pub fn best_price_in(&self, copy: &Crawl, pos: Pos) -> Option<Price> {
        let forecast = copy.forecast(pos, &self.reach(), |pos| self.knows(pos))?;
        Some(forecast.unhurried().best())
    }

    /// The things in these rows and columns, priced once a move however often they are drawn.
    pub fn visible(&self, rows: Range<u16>, columns: Range<u16>) -> PricedThings {
        if let Some(known) = &*self.cache.prices.borrow()
            && known.floor == self.floor
            && known.rows == rows
            && known.columns == columns
        {
            return known.things.clone();
        }
        let places = self.things(rows.clone(), columns.clone());
        let things: PricedThings = places
            .into_iter()
            .map(|pos| (pos, self.forecast(pos)))
            .collect();
        self.cache.prices.replace(Some(KnownPrices {
            floor: self.floor,
            rows,
            columns,
            things: things.clone(),
        }));
        things
    }

    /// Everything known in these rows and columns that is more than wall, bare floor or terrain, nearest first.
    pub fn things(&self, rows: Range<u16>, columns: Range<u16>) -> Vec<Pos> {
        let crawl = self.adventure.crawl();
        let is_thing = |pos: Pos| match crawl.tile(pos) {
            Tile::Wall | Tile::Water | Tile::Spikes(_) | Tile::Slope(_) => false,
            Tile::Floor => crawl.lying().contains_key(&pos),
            _ => true,
        };
        let mut things = crawl.places_of_note(self.floor, rows, columns);
        things.retain(|&pos| is_thing(pos) && self.knows(pos));
        things.sort_by_key(|&pos| pos.distance(crawl.at()));
        things
    }

    /// The same for the whole floor.
    pub fn all_things(&self) -> Vec<Pos> {
        let floor = self.adventure.crawl().map().floor(self.floor);
        self.things(0..floor.height(), 0..floor.width)
    }

    /// The things within `radius` rows and columns of the hero. On another floor, all of them.
    pub fn things_near(&self, radius: u16) -> Vec<Pos> {
        let crawl = self.adventure.crawl();
        if self.floor != crawl.at().floor {
            return self.all_things();
        }
        let floor = crawl.map().floor(self.floor);
        let around =
            |centre: u16, size: u16| centre.saturating_sub(radius)..(centre + radius + 1).min(size);
        let rows = around(crawl.at().row, floor.height());
        let columns = around(crawl.at().column, floor.width);
        self.things(rows, columns)
    }

    /// The things that he can go to now, nearest first. The way to one may have a toll.
    pub fn destinations(&self) -> Vec<Pos> {
        let mut places = self.things_near(TRAVEL_RADIUS);
        places.retain(|&pos| self.can_go_to(pos));
        places
    }

    /// The health that the way to `pos` costs, with any step onto it. `None` if no way is open.
    /// An enemy's prices have their own tolls in them.
    pub fn toll_to(&self, pos: Pos) -> Option<Points> {
        let crawl = self.adventure.crawl();
        let reach = self.reach();
        let ends_on = self.end_of_travel_to(pos);
        if let Some(toll) = reach.toll_to(crawl.map(), ends_on) {
            return Some(toll);
        }
        let sides = crawl.sides_of(crawl.map().landing(ends_on));
        let to_a_side = sides
            .filter_map(|side| reach.toll_to(crawl.map(), side))
            .min()?;
        Some(match crawl.tile(pos) {
            Tile::Enemy(_) | Tile::Challenger(_) | Tile::Lever(_) | Tile::Gateway => to_a_side,
            _ => to_a_side + crawl.toll(ends_on),
        })
    }

    /// To travel to stairs on the hero's floor is to take them.
    pub fn end_of_travel_to(&self, goal: Pos) -> Pos {
        let crawl = self.adventure.crawl();
        if goal.floor == crawl.at().floor {
            crawl.map().landing(goal)
        } else {
            goal
        }
    }

    fn can_go_to(&self, pos: Pos) -> bool {
        let crawl = self.adventure.crawl();
        let is_open = match crawl.tile(pos) {
            Tile::Enemy(_) => return self.forecast(pos).is_some_and(|forecast| forecast.in_reach),
            Tile::Door(colour) => crawl.purse().keys[colour] > 0,
            Tile::Gateway => crawl.living_bosses().next().is_none(),
            Tile::Gate { open, .. } => open,
            _ => true,
        };
        is_open && self.end_of_travel_to(pos) != crawl.at() && self.toll_to(pos).is_some()
    }

    fn reach(&self) -> Arc<Reach> {
        let mut cached = self.cache.reach.borrow_mut();
        cached.take_if(|known| !known.holds_for(self));
        cached
            .get_or_insert_with(|| KnownReach::of(self))
            .reach
            .clone()
    }
}
