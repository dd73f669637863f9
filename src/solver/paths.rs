//! Shortest walks on any level, where a step may lead to another floor or have no way back.

use super::budget::Budget;
use crate::rules::crawl::{Crawl, Direction, Pos, Walk};

/// In parts of a state.
const TILE_CHARGE: u64 = 10;

/// One step of a walk.
#[derive(Clone, Copy)]
pub struct Leg {
    pub from: Pos,
    pub towards: Direction,
}

/// A tile that has been reached.
struct Stop {
    at: Pos,
    /// The place of the stop before, and the step from there.
    came: Option<(usize, Direction)>,
}

/// The tiles that can be walked to, nearest first, and the way to each.
pub struct Paths {
    stops: Vec<Stop>,
}

impl Paths {
    /// `step` gives where a step lands, if it may be taken. The spreading ends at a tile that `is_goal`.
    pub fn spread(
        crawl: &Crawl,
        starts: impl IntoIterator<Item = Pos>,
        step: impl Fn(Pos, Direction) -> Option<Pos>,
        is_goal: impl Fn(Pos) -> bool,
    ) -> Self {
        let map = crawl.map();
        let mut is_found = vec![false; map.area()];
        let mut is_new = |pos: Pos| {
            map.index(pos)
                .is_some_and(|index| !std::mem::replace(&mut is_found[index], true))
        };
        let starts = starts.into_iter().filter(|&at| is_new(at));
        let mut stops: Vec<Stop> = starts.map(|at| Stop { at, came: None }).collect();
        let mut place = 0;
        while let Some(from) = stops.get(place).map(|stop| stop.at)
            && !is_goal(from)
        {
            for towards in Direction::ALL {
                if let Some(at) = step(from, towards)
                    && is_new(at)
                {
                    let came = Some((place, towards));
                    stops.push(Stop { at, came });
                }
            }
            place += 1;
        }
        Self { stops }
    }

    /// Everywhere that the hero can get to by such steps.
    pub fn from_hero(crawl: &Crawl, step: impl Fn(Pos, Direction) -> Option<Pos>) -> Self {
        Self::spread(crawl, [crawl.at()], step, |_| false)
    }

    pub fn tiles(&self) -> impl Iterator<Item = Pos> + '_ {
        self.stops.iter().map(|stop| stop.at)
    }

    /// The step by which each tile was reached, nearest first.
    pub fn last_legs(&self) -> impl Iterator<Item = Leg> + '_ {
        self.stops.iter().filter_map(|stop| {
            let (before, towards) = stop.came?;
            let from = self.stops[before].at;
            Some(Leg { from, towards })
        })
    }

    /// The way to the nearest tile that `is_goal`.
    pub fn way_to(&self, is_goal: impl Fn(Pos) -> bool) -> Option<Vec<Leg>> {
        let mut place = self.tiles().position(is_goal)?;
        let mut legs = Vec::new();
        while let Some((before, towards)) = self.stops[place].came {
            let from = self.stops[before].at;
            legs.push(Leg { from, towards });
            place = before;
        }
        legs.reverse();
        Some(legs)
    }

    /// Charges for having found them, and for looking out for gazes on each tile.
    pub fn charge(&self, crawl: &Crawl, budget: &Budget) {
        let map = crawl.map();
        let gaze = map.longest_gaze().min(map.width().max(map.height()).into());
        let per_tile = TILE_CHARGE + 2 * u64::from(gaze);
        budget.charge_parts(map.area() as u64 / 1_000 + per_tile * self.stops.len() as u64);
    }
}

/// Where a step lands that changes nothing on the map, whatever its toll.
pub fn passing_step(crawl: &Crawl, from: Pos, towards: Direction) -> Option<Pos> {
    match crawl.walk(from, towards).ok()? {
        Walk::Pass(way) => Some(way.lands),
        Walk::Clear(_) | Walk::Leave(_) | Walk::Fight(_) | Walk::Challenge(..) | Walk::Pull(..) => {
            None
        }
    }
}

/// Where a step lands that changes nothing but the hero's place and his mana.
pub fn free_step(crawl: &Crawl, from: Pos, towards: Direction) -> Option<Pos> {
    passing_step(crawl, from, towards).filter(|&lands| crawl.toll(lands).is_zero())
}

/// The hero's shortest walk of free steps to `goal`.
pub fn free_way(crawl: &Crawl, goal: Pos, budget: &Budget) -> Option<Vec<Leg>> {
    let step = |from, towards| free_step(crawl, from, towards);
    let paths = Paths::spread(crawl, [crawl.at()], step, |pos| pos == goal);
    paths.charge(crawl, budget);
    paths.way_to(|pos| pos == goal)
}
