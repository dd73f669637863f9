//! The walks on the real map that carry out the legs of a route.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::position::Leg;
use crate::rules::crawl::{Command, Crawl, Direction, Pos, Walk};
use crate::rules::points::Points;
use crate::solver::budget::Budget;

/// In parts of a state.
const TILE_CHARGE: u64 = 2;

/// A walk, and the command at its end that does a leg.
pub struct Path {
    /// Each with the tile that it is taken from.
    pub steps: Vec<(Pos, Direction)>,
    pub end: Pos,
    pub command: Command,
    /// Which of the legs it does.
    pub leg: usize,
}

/// What a walk costs, the weightiest first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Effort {
    toll: Points,
    steps: u32,
}

/// Finds the walks of least toll.
pub struct PathFinder {
    /// For each tile that has been reached, the step that led there.
    came: Vec<Option<(Pos, Direction)>>,
    reached: Vec<usize>,
}

impl PathFinder {
    pub fn new(crawl: &Crawl) -> Self {
        Self {
            came: vec![None; crawl.map().area()],
            reached: Vec::new(),
        }
    }

    /// To whichever of `legs` is the cheapest to come to.
    pub fn nearest(&mut self, crawl: &Crawl, legs: &[Leg], budget: &Budget) -> Option<Path> {
        for index in self.reached.drain(..) {
            self.came[index] = None;
        }
        let mut queue = BinaryHeap::from([Reverse((Effort::default(), crawl.at()))]);
        while let Some(Reverse((effort, pos))) = queue.pop() {
            budget.charge_parts(TILE_CHARGE + legs.len() as u64 / 16);
            if budget.is_spent() {
                return None;
            }
            for (index, &leg) in legs.iter().enumerate() {
                if let Some(command) = command_for(crawl, leg, pos) {
                    return Some(Path {
                        steps: self.steps_to(crawl, pos)?,
                        end: pos,
                        command,
                        leg: index,
                    });
                }
            }
            for towards in Direction::ALL {
                let Ok(Walk::Pass(way)) = crawl.walk(pos, towards) else {
                    continue;
                };
                // A toll belongs to the tile, so the first way onto it is the cheapest.
                let index = crawl.map().index(way.lands)?;
                if self.came[index].is_none() && way.lands != crawl.at() {
                    self.came[index] = Some((pos, towards));
                    self.reached.push(index);
                    let effort = Effort {
                        toll: effort.toll + crawl.toll(way.lands),
                        steps: effort.steps + 1,
                    };
                    queue.push(Reverse((effort, way.lands)));
                }
            }
        }
        None
    }

    fn steps_to(&self, crawl: &Crawl, mut pos: Pos) -> Option<Vec<(Pos, Direction)>> {
        let mut steps = Vec::new();
        while let Some((from, towards)) = self.came[crawl.map().index(pos)?] {
            steps.push((from, towards));
            pos = from;
        }
        steps.reverse();
        Some(steps)
    }
}

/// The command that does `leg` from `pos`, if one does.
fn command_for(crawl: &Crawl, leg: Leg, pos: Pos) -> Option<Command> {
    match leg {
        Leg::Play { from, command } => (from == pos).then_some(command),
        Leg::Enter(tile) | Leg::Collect(tile) => {
            let mut directions = Direction::ALL.into_iter();
            let towards = directions.find(|&towards| pos.step(towards) == tile)?;
            crawl.walk(pos, towards).ok()?;
            Some(Command::Step(towards))
        }
    }
}
