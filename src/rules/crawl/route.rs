//! The ways that the hero can walk: least health first, and then fewest steps.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use super::{Crawl, Direction, Map, Pos, Refusal, Walk};
use crate::rules::points::Points;

/// What a walk takes. The better sorts first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Effort {
    pub toll: Points,
    pub steps: u32,
}

/// The tiles that a search has found, each with the last step of the best way to it.
#[derive(Clone, Debug)]
pub(super) struct Flood {
    pub start: Pos,
    /// For each tile: 0 if it was not found, else 1 + the index of the direction that led to it.
    came: Vec<u8>,
    /// Those that are found but not yet searched from. Free steps come in order, so only tolls need a heap.
    free: VecDeque<(Effort, Pos)>,
    tolled: BinaryHeap<Reverse<(Effort, Pos)>>,
}

impl Flood {
    pub fn new(map: &Map, start: Pos) -> Self {
        let mut came = vec![0; map.area()];
        if let Some(index) = map.index(start) {
            came[index] = 1;
        }
        Self {
            start,
            came,
            free: VecDeque::from([(Effort::default(), start)]),
            tolled: BinaryHeap::new(),
        }
    }

    pub fn has_found(&self, map: &Map, pos: Pos) -> bool {
        map.index(pos).is_some_and(|index| self.came[index] != 0)
    }

    /// The easiest tile that has not been given yet.
    pub fn take_easiest(&mut self) -> Option<(Effort, Pos)> {
        match (self.free.front(), self.tolled.peek()) {
            (Some(free), Some(Reverse(tolled))) if free <= tolled => self.free.pop_front(),
            (_, Some(_)) => self.tolled.pop().map(|Reverse(tolled)| tolled),
            (_, None) => self.free.pop_front(),
        }
    }

    /// Finds what is one step on from `from`. A toll depends only on where the step ends, so the first
    /// way that is found to a tile is the best.
    pub fn spread(
        &mut self,
        map: &Map,
        from: Pos,
        so_far: Effort,
        is_open: impl Fn(Pos, Direction) -> bool,
        toll_on: impl Fn(Pos) -> Points,
    ) {
        for (mark, towards) in (1..).zip(Direction::ALL) {
            let lands = map.landing(from.step(towards));
            let Some(index) = map.index(lands) else {
                continue;
            };
            if self.came[index] != 0 || !is_open(from, towards) {
                continue;
            }
            self.came[index] = mark;
            let toll = toll_on(lands);
            let effort = Effort {
                toll: so_far.toll + toll,
                steps: so_far.steps + 1,
            };
            if toll.is_zero() {
                self.free.push_back((effort, lands));
            } else {
                self.tolled.push(Reverse((effort, lands)));
            }
        }
    }

    /// The last step of the way to a tile that was found, and where it is taken from. `None` at the start.
    pub fn last_step(&self, map: &Map, to: Pos) -> Option<(Pos, Direction)> {
        if to == self.start {
            return None;
        }
        let towards = Direction::ALL[usize::from(self.came[map.index(to)?]) - 1];
        Some((map.landing(to).step(towards.opposite()), towards))
    }

    fn route(&self, map: &Map, mut to: Pos) -> Vec<Direction> {
        let mut route = Vec::new();
        while let Some((from, towards)) = self.last_step(map, to) {
            route.push(towards);
            to = from;
        }
        route.reverse();
        route
    }
}

impl Crawl {
    /// The best walk over `known` tiles that changes nothing on the map, to a tile that is `wanted`.
    pub fn route(
        &self,
        known: impl Fn(Pos) -> bool,
        wanted: impl Fn(Pos) -> bool,
    ) -> Option<Vec<Direction>> {
        self.cheapest_way(|from, towards| self.can_pass(from, towards, &known), wanted)
    }

    /// As `route`, but the last move walks into `goal`, whatever is there. For stairs, it is the end
    /// on which he is to arrive.
    pub fn route_into(&self, known: impl Fn(Pos) -> bool, goal: Pos) -> Option<Vec<Direction>> {
        let is_the_last_move = |from: Pos, towards| {
            self.map.landing(from.step(towards)) == goal
                && self.map.way(from, towards).is_ok()
                && self.walk(from, towards) != Err(Refusal::StandsInGate)
        };
        self.cheapest_way(
            |from, towards| self.can_pass(from, towards, &known) || is_the_last_move(from, towards),
            |pos| pos == goal,
        )
    }

    /// The shortest way over `passable` tiles, whatever stands on them and whatever they cost, to one
    /// that is `wanted`.
    pub fn route_through(
        &self,
        passable: impl Fn(Pos) -> bool,
        wanted: impl Fn(Pos) -> bool,
    ) -> Option<Vec<Direction>> {
        let is_open = |from, towards| self.leads_onto(from, towards, &passable);
        self.search(is_open, |_| Points::ZERO, wanted)
    }

    /// As `route_through`, by the way that costs least health.
    pub fn cheapest_route_through(
        &self,
        passable: impl Fn(Pos) -> bool,
        wanted: impl Fn(Pos) -> bool,
    ) -> Option<Vec<Direction>> {
        self.cheapest_way(
            |from, towards| self.leads_onto(from, towards, &passable),
            wanted,
        )
    }

    /// Whether a step stays on `known` tiles, and changes nothing on the map.
    pub(super) fn can_pass(
        &self,
        from: Pos,
        towards: Direction,
        known: impl Fn(Pos) -> bool,
    ) -> bool {
        if self.map.is_flat() {
            let onto = from.step(towards);
            return self.tile(onto).is_floor() && known(onto);
        }
        match self.walk(from, towards) {
            Ok(Walk::Pass(way)) => known(way.onto) && known(way.lands),
            _ => false,
        }
    }

    fn leads_onto(&self, from: Pos, towards: Direction, passable: impl Fn(Pos) -> bool) -> bool {
        let way = self.map.way(from, towards);
        way.is_ok_and(|way| passable(way.onto))
    }

    fn cheapest_way(
        &self,
        is_open: impl Fn(Pos, Direction) -> bool,
        wanted: impl Fn(Pos) -> bool,
    ) -> Option<Vec<Direction>> {
        self.search(is_open, |pos| self.toll(pos), wanted)
    }

    fn search(
        &self,
        is_open: impl Fn(Pos, Direction) -> bool,
        toll_on: impl Fn(Pos) -> Points,
        wanted: impl Fn(Pos) -> bool,
    ) -> Option<Vec<Direction>> {
        let mut flood = Flood::new(&self.map, self.at());
        while let Some((effort, pos)) = flood.take_easiest() {
            if wanted(pos) {
                return Some(flood.route(&self.map, pos));
            }
            flood.spread(&self.map, pos, effort, &is_open, &toll_on);
        }
        None
    }
}
