//! What is shown on the map besides the game itself.

use std::time::Duration;

use crate::game::OddsCache;
use crate::game::keys::Keymap;
use crate::rules::crawl::Pos;

/// Cursors, hints and work under way. A replay has none.
#[derive(Default)]
pub struct Marks<'a> {
    /// The tile being looked at, which the view follows.
    pub cursor: Option<Pos>,
    /// The tile under the mouse.
    pub hover: Option<Pos>,
    pub hinted: Option<Pos>,
    pub odds_cache: Option<&'a OddsCache>,
    pub keys: Option<&'a Keymap>,
    pub is_searching: bool,
    /// By the app's clock, for whatever is moving.
    pub now: Duration,
}

impl Marks<'_> {
    pub fn looked_at(&self) -> Option<Pos> {
        self.cursor.or(self.hover)
    }
}
