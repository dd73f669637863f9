//! The levels of one run, and where they come from.

use std::cell::OnceCell;
use std::sync::Arc;

use crate::content::art::Gallery;
use crate::content::{Data, LoadedPack, PackLevel, Problems, Proof};
use crate::formats::Origin;
use crate::generator::{Floor, Mode, Order};
use crate::rules::adventure::{Adventure, DESCENT_FLOORS, GIFTS_OFFERED};
use crate::rules::points::Points;

/// A run's own levels and data. Nothing that it plays comes from anywhere else.
#[derive(Clone, Debug)]
pub struct Levels {
    origin: Origin,
    pack: Arc<LoadedPack>,
    data: OnceCell<Data>,
    /// Floors that were made ahead of time, the latest last.
    ready: Vec<Arc<(Order, Floor)>>,
}

impl Levels {
    pub fn new(origin: Origin, pack: Arc<LoadedPack>) -> Self {
        Self {
            origin,
            pack,
            data: OnceCell::new(),
            ready: Vec::new(),
        }
    }

    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    pub fn pack(&self) -> &Arc<LoadedPack> {
        &self.pack
    }

    pub fn data(&self) -> &Data {
        // It had no errors when the pack was loaded.
        self.data.get_or_init(|| Data::read(&self.pack.data).0)
    }

    pub fn gallery(&self) -> Gallery<'_> {
        Gallery::new(self.data(), &self.pack.levels)
    }

    pub fn proof(&self, depth: usize) -> Option<&Proof> {
        self.pack.levels.get(depth)?.proof.as_ref()
    }

    pub fn is_endless(&self) -> bool {
        matches!(self.origin, Origin::Endless { .. })
    }

    pub fn has_one_after(&self, depth: usize) -> bool {
        match self.origin {
            Origin::Endless { .. } => true,
            Origin::Descent { .. } => depth + 1 < DESCENT_FLOORS,
            _ => depth + 1 < self.pack.levels.len(),
        }
    }

    /// The level's title, numbered if it is one of a set.
    pub fn heading(&self, adventure: &Adventure) -> String {
        let title = &adventure.level().title;
        let count = self.pack.levels.len();
        let number = adventure.depth() + 1;
        if let Origin::Descent { .. } = self.origin {
            let place = self.without_its_number(title);
            return format!("Floor {number} of {DESCENT_FLOORS}: {place}");
        }
        if self.is_endless() || count == 1 {
            return title.to_string();
        }
        // A level with no title of its own is named after its file, which is usually numbered already.
        if **title == *self.pack.levels[adventure.depth()].file.stem() {
            format!("{title} · {number} of {count}")
        } else {
            format!("{number} · {title}")
        }
    }

    /// A generated title begins with the floor's number.
    pub fn without_its_number<'a>(&self, title: &'a str) -> &'a str {
        match (&self.origin, title.split_once(": ")) {
            (Origin::Endless { .. } | Origin::Descent { .. }, Some((_, place))) => place,
            _ => title,
        }
    }

    /// What to ask the generator for the hero who leaves `above` in endless mode.
    pub fn order_below(&self, above: &Adventure) -> Option<Order> {
        self.is_endless().then(|| {
            let depth = above.depth() as u32 + 2;
            Order::new(self.pack.data.clone(), above.seed(), Mode::Endless, depth)
                .for_hero(above.crawl().hero().clone(), Points::ZERO)
        })
    }

    /// Keeps a floor that was made ahead of time, with no more others than one gateway can lead to.
    pub fn keep_ready(&mut self, order: Order, floor: Floor) {
        self.ready.push(Arc::new((order, floor)));
        self.ready
            .drain(..self.ready.len().saturating_sub(GIFTS_OFFERED));
    }

    pub fn made_ahead(&self, order: &Order) -> Option<&Floor> {
        let made = self.ready.iter().find(|made| made.0 == *order)?;
        Some(&made.1)
    }

    /// The floor for `order`, with `keys` to spare. One that is not ready is made now.
    pub fn floor(&self, order: &Order, keys: u32) -> Result<PackLevel, Problems> {
        let ready = self.made_ahead(order).cloned();
        let floor = ready.unwrap_or_else(|| order.floor()).with_spare_keys(keys);
        Ok(floor.proving(self.pack.read_level(floor.file.clone())?))
    }

    /// Makes `floor` the last level, at `depth`.
    pub fn set_floor(&mut self, depth: usize, floor: PackLevel) {
        let levels = &mut Arc::make_mut(&mut self.pack).levels;
        levels.truncate(depth);
        levels.push(floor);
    }

    pub fn replace(&mut self, pack: Arc<LoadedPack>) {
        *self = Self::new(self.origin.clone(), pack);
    }
}
