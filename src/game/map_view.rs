//! What the player knows of the map, and what it would cost him.

use std::cell::RefCell;
use std::ops::Range;
use std::sync::Arc;

use super::Game;
use crate::rules::adventure::{Adventure, Level};
use crate::rules::crawl::{Forecast, Pos, Reach, Tile, TileSet};

/// What the hero can walk to changes only with the map, so a step on a huge one does not pay for it again.
#[derive(Clone, Debug, Default)]
pub struct ReachCache(RefCell<Option<(Basis, Arc<Reach>)>>);

/// Compared by address: holding these keeps them from being changed in place.
#[derive(Clone, Debug)]
struct Basis {
    level: Arc<Level>,
    cleared: Arc<TileSet>,
    known: Option<Arc<TileSet>>,
}

impl Basis {
    fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.level, &other.level)
            && Arc::ptr_eq(&self.cleared, &other.cleared)
            && self.known.as_ref().map(Arc::as_ptr) == other.known.as_ref().map(Arc::as_ptr)
    }
}

/// A look at the level being played.
#[derive(Clone, Copy)]
pub struct MapView<'a> {
    pub adventure: &'a Adventure,
    /// `None` where there is no fog.
    known: Option<&'a Arc<TileSet>>,
    cache: &'a ReachCache,
}

impl Game {
    /// `None` in the arena.
    pub fn map_view(&self) -> Option<MapView<'_>> {
        let adventure = self.adventure()?;
        let known = self
            .notes()
            .known
            .get(&adventure.depth())
            .filter(|_| adventure.level().fog);
        Some(MapView {
            adventure,
            known,
            cache: &self.reach,
        })
    }
}

impl MapView<'_> {
    pub fn knows(&self, pos: Pos) -> bool {
        self.known.is_none_or(|known| known.contains(pos))
    }

    pub fn forecast(&self, pos: Pos) -> Option<Forecast> {
        let crawl = self.adventure.crawl();
        crawl.enemy(pos).filter(|_| self.knows(pos))?;
        crawl.forecast(pos, &self.reach(), |pos| self.knows(pos))
    }

    /// Everything known in these rows and columns that is more than wall or bare floor, nearest first.
    pub fn things(&self, rows: Range<u16>, columns: Range<u16>) -> Vec<Pos> {
        let crawl = self.adventure.crawl();
        let places = rows.flat_map(|row| columns.clone().map(move |column| Pos { row, column }));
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
        let (at, map) = (self.adventure.crawl().at(), self.adventure.crawl().map());
        let around =
            |centre: u16, size: u16| centre.saturating_sub(radius)..(centre + radius + 1).min(size);
        self.things(around(at.row, map.height()), around(at.column, map.width()))
    }

    fn reach(&self) -> Arc<Reach> {
        let crawl = self.adventure.crawl();
        let basis = Basis {
            level: self.adventure.level().clone(),
            cleared: crawl.cleared().clone(),
            known: self.known.cloned(),
        };
        let mut cache = self.cache.0.borrow_mut();
        cache.take_if(|(old, reach)| !old.is(&basis) || !reach.contains(crawl.map(), crawl.at()));
        cache
            .get_or_insert_with(|| (basis, Arc::new(crawl.reach(|pos| self.knows(pos)))))
            .1
            .clone()
    }
}
