//! Where the hero can walk without setting anything off, and how.

use std::collections::VecDeque;
use std::sync::Arc;

use super::approach::Approaches;
use super::memo::Memo;
use super::{Crawl, Direction, Hero, Map, Pos};

/// The floor that can be walked to from one tile, with the shortest way to each part of it.
///
/// It holds for as long as the hero stays on that floor, and no tile is cleared or comes to be known.
#[derive(Clone, Debug)]
pub struct Reach {
    start: Pos,
    /// For each tile: 0 if it was not reached, else 1 + the index of the direction that led into it.
    came: Vec<u8>,
    /// By how many spawn points are spare.
    approaches: Memo<usize, Approaches>,
    /// By where the hero stands, and the steps that would fill his mana.
    short_walks: Memo<(Pos, u64), Vec<u32>>,
}

impl Reach {
    pub fn contains(&self, map: &Map, pos: Pos) -> bool {
        map.index(pos).is_some_and(|index| self.came[index] != 0)
    }

    pub(super) fn approaches(&self, crawl: &Crawl, known: impl Fn(Pos) -> bool) -> Arc<Approaches> {
        let spare = crawl.spare_spawns().len();
        self.approaches
            .get(spare, || Approaches::find(crawl, known))
    }

    /// The hero with the mana that the shortest walk to `pos`, which is in reach, would give him.
    pub(super) fn hero_on_reaching(&self, crawl: &Crawl, pos: Pos) -> Hero {
        let mut hero = crawl.hero().clone();
        let enough = hero.steps_to_full_mana();
        if enough == 0 || pos == crawl.at() {
            return hero;
        }
        let walks = self
            .short_walks
            .get((crawl.at(), enough), || self.walks_within(crawl, enough));
        match crawl.map().index(pos).map(|index| walks[index]) {
            Some(steps @ 1..) => hero.take_mana(hero.mana_per_step * steps),
            _ => hero.fighter.mana.fill(),
        }
        hero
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
                    && self.came[index] != 0
                    && walks[index] == 0
                    && next != crawl.at()
                {
                    walks[index] = steps + 1;
                    queue.push_back((next, steps + 1));
                }
            }
        }
        walks
    }

    fn route(&self, map: &Map, mut to: Pos) -> Vec<Direction> {
        let mut route = Vec::new();
        while to != self.start
            && let Some(index) = map.index(to)
        {
            let towards = Direction::ALL[usize::from(self.came[index]) - 1];
            route.push(towards);
            to = to.step(towards.opposite());
        }
        route.reverse();
        route
    }
}

impl Crawl {
    /// All the floor that the hero can walk to now, over tiles that are `known`.
    pub fn reach(&self, known: impl Fn(Pos) -> bool) -> Reach {
        let (reach, _) = self.flood(|pos| self.tile(pos).is_floor() && known(pos), |_| false);
        reach
    }

    /// The shortest walk over `known` floor to a tile that is `wanted`.
    pub fn route(
        &self,
        known: impl Fn(Pos) -> bool,
        wanted: impl Fn(Pos) -> bool,
    ) -> Option<Vec<Direction>> {
        self.route_through(|pos| self.tile(pos).is_floor() && known(pos), wanted)
    }

    /// The shortest way over `passable` tiles, whatever stands on them, to one that is `wanted`.
    pub fn route_through(
        &self,
        passable: impl Fn(Pos) -> bool,
        wanted: impl Fn(Pos) -> bool,
    ) -> Option<Vec<Direction>> {
        let (reach, found) = self.flood(passable, wanted);
        Some(reach.route(&self.map, found?))
    }

    fn flood(
        &self,
        passable: impl Fn(Pos) -> bool,
        wanted: impl Fn(Pos) -> bool,
    ) -> (Reach, Option<Pos>) {
        let mut reach = Reach {
            start: self.at(),
            came: vec![0; self.map.area()],
            approaches: Memo::default(),
            short_walks: Memo::default(),
        };
        let mut queue = VecDeque::from([self.at()]);
        if let Some(index) = self.map.index(self.at()) {
            reach.came[index] = 1;
        }
        while let Some(pos) = queue.pop_front() {
            if wanted(pos) {
                return (reach, Some(pos));
            }
            for (mark, next) in (1..).zip(pos.neighbours()) {
                let Some(index) = self.map.index(next) else {
                    continue;
                };
                if reach.came[index] == 0 && passable(next) {
                    reach.came[index] = mark;
                    queue.push_back(next);
                }
            }
        }
        (reach, None)
    }
}
