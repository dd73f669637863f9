//! The levels of one run, and where they come from.

use std::cell::OnceCell;
use std::sync::Arc;

use crate::content::art::Gallery;
use crate::content::{Data, LoadedPack, PackLevel, Problems, Proof};
use crate::formats::Origin;
use crate::generator::{Floor, Mode, Order};
use crate::rules::adventure::Adventure;
use crate::rules::points::Points;

/// A run's own levels and data. Nothing that it plays comes from anywhere else.
#[derive(Clone, Debug)]
pub struct Levels {
    origin: Origin,
    pack: Arc<LoadedPack>,
    data: OnceCell<Data>,
    ready: Option<Arc<(Order, Floor)>>,
}

impl Levels {
    pub fn new(origin: Origin, pack: Arc<LoadedPack>) -> Self {
        Self {
            origin,
            pack,
            data: OnceCell::new(),
            ready: None,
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
        self.is_endless() || depth + 1 < self.pack.levels.len()
    }

    /// The level's title, numbered if it is one of a set.
    pub fn heading(&self, adventure: &Adventure) -> String {
        let title = &adventure.level().title;
        let count = self.pack.levels.len();
        let number = adventure.depth() + 1;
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

    /// What to ask the generator for the hero who leaves `above`. `None` where the levels are written.
    fn order_below(&self, above: &Adventure) -> Option<Order> {
        self.is_endless().then(|| {
            let depth = above.depth() as u32 + 2;
            Order::new(self.pack.data.clone(), above.seed(), Mode::Endless, depth)
                .for_hero(above.crawl().hero().clone(), Points::ZERO)
        })
    }

    /// The order for the floor below, unless that has been made already.
    pub fn missing_floor_below(&self, above: &Adventure) -> Option<Order> {
        let order = self.order_below(above)?;
        self.made_ahead(&order).is_none().then_some(order)
    }

    /// Keeps a floor that was made ahead of time, in place of any other.
    pub fn keep_ready(&mut self, order: Order, floor: Floor) {
        self.ready = Some(Arc::new((order, floor)));
    }

    fn made_ahead(&self, order: &Order) -> Option<&Floor> {
        let (made_for, floor) = self.ready.as_deref()?;
        (made_for == order).then_some(floor)
    }

    /// The generated floor for the hero who leaves `above`. One that is not ready is made now.
    pub fn floor_below(&self, above: &Adventure) -> Result<Option<PackLevel>, Problems> {
        let Some(order) = self.order_below(above) else {
            return Ok(None);
        };
        let ready = self.made_ahead(&order).cloned();
        let floor = ready.unwrap_or_else(|| order.floor());
        let level = self.pack.read_level(floor.file.clone())?;
        Ok(Some(floor.proving(level)))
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
