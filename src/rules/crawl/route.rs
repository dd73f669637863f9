//! Where the hero can walk without setting anything off, and how.

use std::collections::VecDeque;

use super::{Crawl, Direction, Map, Pos};

/// The floor that can be walked to from one tile, with the shortest way to each part of it.
#[derive(Clone, Debug)]
pub struct Reach {
    start: Pos,
    /// For each tile: 0 if it was not reached, else 1 + the index of the direction that led into it.
    came: Vec<u8>,
}

impl Reach {
    pub fn contains(&self, map: &Map, pos: Pos) -> bool {
        map.index(pos).is_some_and(|index| self.came[index] != 0)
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
