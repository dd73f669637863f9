//! Floors for endless mode and the Descent. An [`Order`] gives a [`Floor`], in these steps:
//!
//! 1. The [`brief`] settles its kind, name and look, from the seed and the depth.
//! 2. A [`layout`] is put together from the set pieces of `data/floors/`, and its [`chart`] is drawn.
//! 3. The [`search`] turns its [`dials`], and holds a [`trial`] of each setting on the chart.
//! 4. The [`designer`] does that for several layouts. The best is written out, loaded, and won by the real rules.

mod brief;
mod chart;
mod designer;
mod dials;
mod draft;
#[cfg(any(test, feature = "harness"))]
mod expedition;
mod layout;
mod order;
mod scale;
mod search;
mod tiles;
mod trial;
mod writing;

#[cfg(test)]
mod tests;

use crate::content::Data;
use brief::Brief;
use designer::Designer;
#[cfg(any(test, feature = "harness"))]
pub use expedition::{Appraisal, Expedition};
pub use order::{Floor, Mode, Order};

impl Order {
    /// The floor that is asked for. A hero for whom none can be made gets an empty hall.
    ///
    /// It takes up to a second, so a front end calls it in the background.
    pub fn floor(&self) -> Floor {
        let (data, _) = Data::read(&self.data);
        let brief = Brief::new(self, &data);
        let floor = Designer::new(self, &data, &brief).floor();
        floor.unwrap_or_else(|| writing::empty_hall(self, &data))
    }
}
