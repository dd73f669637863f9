//! The kinds of win that a search is asked for.

use crate::rules::crawl::{Crawl, Pos};

/// What the hero may do on his way to the gateway.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// An enemy that must be left alive.
    pub spared: Option<Pos>,
    pub may_die: bool,
    /// Rivals and card tables, which are slow to play out.
    pub may_play_long_games: bool,
}

impl Limits {
    pub const NONE: Self = Self {
        spared: None,
        may_die: true,
        may_play_long_games: true,
    };

    /// The wins that a player would rather have.
    pub const GENTLE: Self = Self {
        spared: None,
        may_die: false,
        may_play_long_games: false,
    };

    pub fn sparing(self, spared: Option<Pos>) -> Self {
        Self { spared, ..self }
    }

    /// The spawn points of the lives that he may use.
    pub fn usable_spawns(self, crawl: &Crawl) -> &[Pos] {
        if self.may_die {
            crawl.spare_spawns()
        } else {
            &[]
        }
    }

    pub fn allow_move(self, before: &Crawl, after: &Crawl) -> bool {
        let has_died = after.spare_spawns().len() < before.spare_spawns().len();
        let spared_lives = self.spared.is_none_or(|pos| after.enemy(pos).is_some());
        spared_lives && (self.may_die || !has_died)
    }
}
