//! What is shown on the map besides the game itself.

use crate::game::{Clash, OddsCache};
use crate::rules::crawl::Pos;

/// Cursors, hints and work under way. A replay has none.
#[derive(Default)]
pub struct Marks<'a> {
    /// The tile being looked at, which the view follows.
    pub cursor: Option<Pos>,
    /// The tile under the mouse.
    pub hover: Option<Pos>,
    pub hinted: Option<Pos>,
    pub clash: Option<Clash>,
    pub odds_cache: Option<&'a OddsCache>,
    pub is_searching: bool,
}

impl Marks<'_> {
    pub fn looked_at(&self) -> Option<Pos> {
        self.cursor.or(self.hover)
    }
}
