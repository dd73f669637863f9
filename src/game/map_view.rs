//! What the player knows of the map, and what it would cost him.

use std::cell::RefCell;
use std::ops::Range;
use std::sync::Arc;

use crate::rules::adventure::{Adventure, Level};
use crate::rules::crawl::{Forecast, Pos, Reach, Tile, TileSet};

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
    known: Option<Arc<TileSet>>,
    spare_lives: usize,
}

#[derive(Clone, Debug)]
struct KnownPrices {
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
            known: view.known.cloned(),
            spare_lives: crawl.spare_spawns().len(),
        }
    }

    fn holds_for(&self, view: &MapView) -> bool {
        let crawl = view.adventure.crawl();
        Arc::ptr_eq(&self.level, view.adventure.level())
            && Arc::ptr_eq(&self.cleared, crawl.cleared())
            && self.known.as_ref().map(Arc::as_ptr) == view.known.map(Arc::as_ptr)
            && self.spare_lives == crawl.spare_spawns().len()
            && self.reach.contains(crawl.map(), crawl.at())
    }
}

/// The level being played, as far as the player knows it.
#[derive(Clone, Copy)]
pub struct MapView<'a> {
    pub adventure: &'a Adventure,
    /// `None` where there is no fog.
    known: Option<&'a Arc<TileSet>>,
    cache: &'a MapCache,
}

impl<'a> MapView<'a> {
    pub fn new(
        adventure: &'a Adventure,
        known: Option<&'a Arc<TileSet>>,
        cache: &'a MapCache,
    ) -> Self {
        Self {
            adventure,
            known,
            cache,
        }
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

    /// The things in these rows and columns, priced once a move however often they are drawn.
    pub fn visible(&self, rows: Range<u16>, columns: Range<u16>) -> PricedThings {
        if let Some(known) = &*self.cache.prices.borrow()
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
            rows,
            columns,
            things: things.clone(),
        }));
        things
    }

    /// Everything known in these rows and columns that is more than wall or bare floor, nearest first.
    pub fn things(&self, rows: Range<u16>, columns: Range<u16>) -> Vec<Pos> {
        let crawl = self.adventure.crawl();
        let places = rows.flat_map(|row| {
            columns.clone().map(move |column| Pos {
                floor: 0,
                row,
                column,
            })
        });
        let is_thing = |pos: Pos| match crawl.tile(pos) {
            Tile::Wall => false,
            Tile::Floor => crawl.lying().contains_key(&pos),
            _ => true,
        };
        let mut things: Vec<Pos> = places
            .filter(|&pos| is_thing(pos) && self.knows(pos))
            .collect();
        things.sort_by_key(|&pos| pos.distance(crawl.at()));
        things
    }

    /// The things within `radius` rows and columns of the hero.
    pub fn things_near(&self, radius: u16) -> Vec<Pos> {
        let crawl = self.adventure.crawl();
        let around =
            |centre: u16, size: u16| centre.saturating_sub(radius)..(centre + radius + 1).min(size);
        let rows = around(crawl.at().row, crawl.map().height());
        let columns = around(crawl.at().column, crawl.map().width());
        self.things(rows, columns)
    }

    /// The things that he can go to now, nearest first.
    pub fn destinations(&self) -> Vec<Pos> {
        let mut places = self.things_near(TRAVEL_RADIUS);
        places.retain(|&pos| self.can_go_to(pos));
        places
    }

    fn can_go_to(&self, pos: Pos) -> bool {
        let crawl = self.adventure.crawl();
        let reach = self.reach();
        let is_beside_reach = pos
            .neighbours()
            .into_iter()
            .any(|side| reach.contains(crawl.map(), side));
        match crawl.tile(pos) {
            _ if pos == crawl.at() => false,
            Tile::Enemy(_) => self.forecast(pos).is_some_and(|forecast| forecast.in_reach),
            Tile::Door(_) => is_beside_reach && crawl.keys() > 0,
            Tile::Gateway => is_beside_reach && crawl.living_bosses().next().is_none(),
            _ => is_beside_reach,
        }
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
