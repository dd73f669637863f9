//! The tiles that the hero can walk to alive, the cheapest first.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::paths::passing_step;
use crate::rules::crawl::{Crawl, Direction, Pos, Tile};
use crate::rules::points::Points;

/// What a walk takes. The better sorts first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Effort {
    pub toll: Points,
    /// Whether it crosses a slope, so that there may be no way back.
    pub is_one_way: bool,
    pub steps: u32,
}

/// A tile that has been reached.
#[derive(Clone, Copy)]
pub struct Stand {
    pub at: Pos,
    pub effort: Effort,
    /// The place of the stand before, and the step from there.
    came: Option<(usize, Direction)>,
}

/// A step whose toll would kill him.
#[derive(Clone, Copy)]
pub struct FatalStep {
    pub onto: Pos,
    pub toll: Points,
    /// Before the step.
    pub health: Points,
}

/// Spreads only as far as it is asked to, so that looking for something near is cheap.
pub struct Walks<'a> {
    crawl: &'a Crawl,
    is_found: Vec<bool>,
    stands: Vec<Stand>,
    waiting: BinaryHeap<Reverse<(Effort, usize)>>,
    pub fatal_steps: Vec<FatalStep>,
}

impl<'a> Walks<'a> {
    pub fn new(crawl: &'a Crawl) -> Self {
        let mut walks = Self {
            crawl,
            is_found: vec![false; crawl.map().area()],
            stands: Vec::new(),
            waiting: BinaryHeap::new(),
            fatal_steps: Vec::new(),
        };
        walks.is_new(crawl.at());
        walks.add(Stand {
            at: crawl.at(),
            effort: Effort::default(),
            came: None,
        });
        walks
    }

    /// All that have been found so far.
    pub fn stands(&self) -> &[Stand] {
        &self.stands
    }

    /// The stands on the way to `stand`, from it back to the hero.
    pub fn back_from(&self, stand: Stand) -> impl Iterator<Item = Stand> + '_ {
        std::iter::successors(Some(stand), |stand| Some(self.stands[stand.came?.0]))
    }

    pub fn route_to(&self, stand: Stand) -> Vec<Direction> {
        let last_steps = self.back_from(stand).filter_map(|stand| stand.came);
        let mut route: Vec<Direction> = last_steps.map(|(_, towards)| towards).collect();
        route.reverse();
        route
    }

    /// Whether he lives through a step from `stand` that ends on `onto`. If not, it is noted.
    pub fn survives(&mut self, stand: Stand, onto: Pos, toll: Points) -> bool {
        let health = self.crawl.hero().health() - stand.effort.toll;
        if toll >= health {
            self.fatal_steps.push(FatalStep { onto, toll, health });
        }
        toll < health
    }

    fn is_new(&mut self, pos: Pos) -> bool {
        let index = self.crawl.map().index(pos);
        index.is_some_and(|index| !std::mem::replace(&mut self.is_found[index], true))
    }

    fn add(&mut self, stand: Stand) {
        self.waiting
            .push(Reverse((stand.effort, self.stands.len())));
        self.stands.push(stand);
    }
}

impl Iterator for Walks<'_> {
    type Item = Stand;

    /// What a step takes depends only on where it ends, so the first way to a tile is the best.
    fn next(&mut self) -> Option<Stand> {
        let Reverse((so_far, place)) = self.waiting.pop()?;
        let stand = self.stands[place];
        for towards in Direction::ALL {
            let lands = passing_step(self.crawl, stand.at, towards);
            let Some(at) = lands.filter(|&at| self.is_new(at)) else {
                continue;
            };
            let toll = self.crawl.toll(at);
            if self.survives(stand, at, toll) {
                let is_a_slope = matches!(self.crawl.map().tile(at), Tile::Slope(_));
                let effort = Effort {
                    toll: so_far.toll + toll,
                    is_one_way: so_far.is_one_way || is_a_slope,
                    steps: so_far.steps + 1,
                };
                let came = Some((place, towards));
                self.add(Stand { at, effort, came });
            }
        }
        Some(stand)
    }
}
