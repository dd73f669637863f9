//! Asking what would happen. No play need lead to these, so whatever is found from one is replayed for real.

use super::{Adventure, Contest};
use crate::rules::crawl::{Enemy, Hero, Pos, Tile, Treasure};

impl Adventure {
    /// See [`Crawl::skip_walk_to`](crate::rules::crawl::Crawl::skip_walk_to).
    pub fn skip_walk_to(&mut self, pos: Pos) {
        self.crawl.skip_walk_to(pos);
    }

    /// See [`Crawl::suppose`](crate::rules::crawl::Crawl::suppose).
    pub fn suppose(&mut self, pos: Pos, enemy: Enemy) {
        self.crawl.suppose(pos, enemy);
    }

    /// With the wounds, the mana and the pack that `finished` leaves, before any prize or penalty.
    pub fn as_left_by(&self, finished: &Contest) -> Self {
        let mut left = self.clone();
        left.leave(finished);
        left
    }

    /// With the contest on `pos` begun, wherever the hero stands. `None` if nobody there challenges him.
    pub fn if_challenging(&self, pos: Pos) -> Option<Self> {
        let Tile::Challenger(id) = self.crawl.tile(pos) else {
            return None;
        };
        let mut met = self.clone();
        met.meet(id, pos);
        Some(met)
    }

    /// With `hero` in his place, and the allies and items that are on the tiles `taken`, as far as there is room.
    pub fn if_he_were(&self, hero: Hero, taken: impl Iterator<Item = Pos>) -> Self {
        let mut supposed = self.clone();
        supposed.crawl.suppose_hero(hero);
        for pos in taken {
            if let Tile::Friend(id) = self.crawl.tile(pos)
                && !supposed.company().is_full()
            {
                supposed.meet(id, pos);
            }
            if let Some(&Treasure::Prize(id)) = self.crawl.treasure(pos) {
                supposed.keep(self.level.prize(id).clone(), pos);
            }
        }
        supposed
    }
}
