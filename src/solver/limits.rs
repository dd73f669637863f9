//! The kinds of win that a search is asked for.

use super::contests::is_a_long_game;
use crate::rules::adventure::Adventure;
use crate::rules::crawl::{Crawl, Pos};

/// A card game can be lost again and again; past this many tries a search moves on.
const MOST_ATTEMPTS: u32 = 6;

/// What the hero may do on his way to the gateway.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub may_die: bool,
    /// See [`is_a_long_game`].
    pub may_play_long_games: bool,
}

impl Limits {
    pub const NONE: Self = Self {
        may_die: true,
        may_play_long_games: true,
    };

    /// The wins that a player would rather have.
    pub const GENTLE: Self = Self {
        may_die: false,
        may_play_long_games: false,
    };

    /// The spawn points of the lives that he may use.
    pub fn usable_spawns(self, crawl: &Crawl) -> &[Pos] {
        if self.may_die {
            crawl.spare_spawns()
        } else {
            &[]
        }
    }

    /// Whether he may walk into whoever is on `pos`, if anyone is.
    pub fn allow_meeting(self, adventure: &Adventure, pos: Pos) -> bool {
        let is_welcome = self.may_play_long_games || !is_a_long_game(adventure, pos);
        is_welcome && adventure.attempts().get(&pos).copied().unwrap_or(0) < MOST_ATTEMPTS
    }

    pub fn allow_move(self, before: &Crawl, after: &Crawl) -> bool {
        let has_died = after.spare_spawns().len() < before.spare_spawns().len();
        self.may_die || !has_died
    }
}
