//! The states that a search has met, and those that it has tried every move from.

use std::collections::HashMap;

use super::key::Key;
use crate::rules::crawl::{Pos, TileSet};
use crate::rules::points::Points;
use crate::solver::assumptions::Assumption;

/// For [`HealthRule::MoreIsNeverWorse`].
pub const NEEDS: &[Assumption] = &[Assumption::PlentyNeverHurts];

/// Which states stand in for one with the same key and place.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum HealthRule {
    /// With a life to spare, dying early in a fight may be just what he wants.
    MustBeEqual,
    /// On his last life, a healthier hero can copy every move, and ends each with at least as much.
    /// If a shop refuses him a potion he is full already, and going without leaves him more gold
    /// after each later purchase, whatever the prices.
    MoreIsNeverWorse,
}

/// The place of a key among those seen.
#[derive(Clone, Copy)]
pub struct KeyId(usize);

/// A state, but for the hero's place.
#[derive(Clone, Copy)]
pub struct Situation {
    pub key: KeyId,
    pub health: Points,
    pub rule: HealthRule,
}

/// Where the hero has been with one key and one amount of health.
struct Visits {
    health: Points,
    met: TileSet,
    tried: TileSet,
}

/// All the states of one search.
#[derive(Default)]
pub struct Seen {
    ids: HashMap<Box<Key>, KeyId>,
    /// For each key, the least health first.
    visits: Vec<Vec<Visits>>,
}

impl Seen {
    pub fn id_of(&mut self, key: Key) -> KeyId {
        *self.ids.entry(Box::new(key)).or_insert_with(|| {
            self.visits.push(Vec::with_capacity(1));
            KeyId(self.visits.len() - 1)
        })
    }

    /// Gives whether nothing as good had been met.
    pub fn meet(&mut self, situation: Situation, at: Pos) -> bool {
        let mut as_good = self.as_good_as(situation).iter();
        let is_new = !as_good.any(|visits| visits.met.contains(at) || visits.tried.contains(at));
        if is_new {
            self.own_visits(situation).met.insert(at);
        }
        is_new
    }

    pub fn has_tried(&self, situation: Situation, at: Pos) -> bool {
        let mut as_good = self.as_good_as(situation).iter();
        as_good.any(|visits| visits.tried.contains(at))
    }

    pub fn note_tried(&mut self, situation: Situation, places: impl Iterator<Item = Pos>) {
        let tried = &mut self.own_visits(situation).tried;
        for pos in places {
            tried.insert(pos);
        }
    }

    /// How many sets a look-up may go through.
    pub fn cost_of_a_look(&self, situation: Situation) -> u64 {
        self.as_good_as(situation).len() as u64
    }

    fn as_good_as(&self, situation: Situation) -> &[Visits] {
        let KeyId(key) = situation.key;
        let all = &self.visits[key];
        let first = all.partition_point(|visits| visits.health < situation.health);
        let end = match situation.rule {
            HealthRule::MoreIsNeverWorse => all.len(),
            HealthRule::MustBeEqual => {
                all.partition_point(|visits| visits.health <= situation.health)
            }
        };
        &all[first..end]
    }

    fn own_visits(&mut self, situation: Situation) -> &mut Visits {
        let KeyId(key) = situation.key;
        let all = &mut self.visits[key];
        let found = all.binary_search_by_key(&situation.health, |visits| visits.health);
        if let Err(gap) = found {
            let visits = Visits {
                health: situation.health,
                met: TileSet::default(),
                tried: TileSet::default(),
            };
            all.insert(gap, visits);
        }
        let (Ok(place) | Err(place)) = found;
        &mut all[place]
    }
}
