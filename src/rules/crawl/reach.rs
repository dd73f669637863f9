//! Where the hero can walk without changing the map, and how he would arrive.

use std::collections::VecDeque;
use std::sync::Arc;

use super::approach::Approaches;
use super::memo::Memo;
use super::route::{Effort, Flood};
use super::{Crawl, Map, Pos};
use crate::rules::points::Points;

/// The tiles that can be walked to from one tile, with the best way to each.
///
/// It holds wherever `holds_from` says, until a tile is cleared or comes to be known, a lever is
/// pulled, or an enemy becomes another.
#[derive(Clone, Debug)]
pub struct Reach {
    flood: Flood,
    /// For each tile. Empty on a flat map, where one reach serves wherever the hero walks.
    arrivals: Vec<Arrival>,
    /// By how many spawn points are spare.
    approaches: Memo<usize, Approaches>,
    /// On a flat map: by where the hero stands, and the steps that would fill his mana.
    short_walks: Memo<(Pos, u64), Vec<u32>>,
}

/// The best way to one tile.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Arrival {
    pub effort: Effort,
    /// Of several tiles, a route leads to the one with the lowest.
    pub rank: u32,
    /// Whether there is room to rest anywhere on the way, its two ends included.
    pub can_rest: bool,
}

impl Arrival {
    /// At a tile that is out of reach. Whether or not there is room to pace here, there will be on the way.
    pub fn some_day() -> Self {
        Self {
            can_rest: true,
            ..Self::default()
        }
    }
}

impl Reach {
    pub fn contains(&self, map: &Map, pos: Pos) -> bool {
        self.flood.has_found(map, pos)
    }

    /// Whether it is still true for a hero who has walked to `pos`.
    pub fn holds_from(&self, map: &Map, pos: Pos) -> bool {
        pos == self.flood.start || (map.is_flat() && self.contains(map, pos))
    }

    /// The health that the best way to `pos` costs. `None` if it is out of reach.
    pub fn toll_to(&self, map: &Map, pos: Pos) -> Option<Points> {
        if !self.contains(map, pos) {
            return None;
        }
        let arrival = self.arrivals.get(map.index(pos)?);
        Some(arrival.map_or(Points::ZERO, |arrival| arrival.effort.toll))
    }

    pub(super) fn approaches(&self, crawl: &Crawl, known: impl Fn(Pos) -> bool) -> Arc<Approaches> {
        let spare = crawl.spare_spawns().len();
        self.approaches
            .get(spare, || Approaches::find(crawl, known))
    }

    /// `None` if `pos` is out of reach. On a flat map, steps past those that fill his mana are not counted.
    pub(super) fn arrival(&self, crawl: &Crawl, pos: Pos) -> Option<Arrival> {
        if !self.contains(crawl.map(), pos) {
            return None;
        }
        let index = crawl.map().index(pos)?;
        if let Some(&arrival) = self.arrivals.get(index) {
            return Some(arrival);
        }
        let enough = crawl.hero().steps_to_full_mana();
        let mut steps = 0;
        if enough > 0 && pos != crawl.at() {
            let walks = self
                .short_walks
                .get((crawl.at(), enough), || self.walks_within(crawl, enough));
            steps = match walks[index] {
                0 => u32::try_from(enough).unwrap_or(u32::MAX),
                steps => steps,
            };
        }
        Some(Arrival {
            effort: Effort {
                toll: Points::ZERO,
                steps,
            },
            rank: steps,
            can_rest: crawl.can_pace(),
        })
    }

    /// For each tile, the steps from the hero to it, or 0 if that is more than `most`.
    fn walks_within(&self, crawl: &Crawl, most: u64) -> Vec<u32> {
        let mut walks = vec![0; crawl.map().area()];
        let mut queue = VecDeque::from([(crawl.at(), 0)]);
        while let Some((pos, steps)) = queue.pop_front()
            && u64::from(steps) < most
        {
            for next in pos.neighbours() {
                if let Some(index) = crawl.map().index(next)
                    && walks[index] == 0
                    && self.contains(crawl.map(), next)
                    && next != crawl.at()
                {
                    walks[index] = steps + 1;
                    queue.push_back((next, steps + 1));
                }
            }
        }
        walks
    }
}

impl Crawl {
    /// All that the hero can walk to now over tiles that are `known`, whatever the toll.
    pub fn reach(&self, known: impl Fn(Pos) -> bool) -> Reach {
        let map = self.map();
        let mut flood = Flood::new(map, self.at());
        let mut arrivals = Vec::new();
        if !map.is_flat() {
            arrivals.resize(map.area(), Arrival::default());
        }
        let is_open = |from, towards| self.can_pass(from, towards, &known);
        let mut rank = 0;
        while let Some((effort, pos)) = flood.take_easiest() {
            if !map.is_flat()
                && let Some(index) = map.index(pos)
            {
                let before = flood.last_step(map, pos);
                let before = before.and_then(|(from, _)| map.index(from));
                let could_rest = before.is_some_and(|before| arrivals[before].can_rest);
                arrivals[index] = Arrival {
                    effort,
                    rank,
                    can_rest: could_rest || self.can_pace_on(pos),
                };
                rank += 1;
            }
            flood.spread(map, pos, effort, is_open, |pos| self.toll(pos));
        }
        Reach {
            flood,
            arrivals,
            approaches: Memo::default(),
            short_walks: Memo::default(),
        }
    }
}
