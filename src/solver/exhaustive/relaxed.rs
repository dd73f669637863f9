//! A cheap proof of a loss: he cannot win even with every gate open and every fight free.

use std::collections::VecDeque;

use super::survey::Survey;
use crate::rules::crawl::{Colour, Crawl, Direction, Pos, Tile};
use crate::solver::assumptions::Assumption;
use crate::solver::budget::Budget;
use crate::solver::reason::Reason;

/// For no way to open that the map does not show.
const NEEDS: &[Assumption] = &[Assumption::TheGroundStays];

pub fn barrier(survey: &Survey, crawl: &Crawl, budget: &Budget) -> Option<Reason> {
    if !survey.kept.covers(NEEDS) {
        return None;
    }
    let doors = DoorCounts::of(None, survey, crawl);
    if doors.to_a_gateway().is_none() {
        return Some(Reason::NoPath(None));
    }
    if let Some(boss) = bosses(crawl, budget).find(|&boss| doors.to_attack(boss).is_none()) {
        return Some(Reason::NoPath(Some(boss)));
    }
    let is_locked_out = |colour: Colour| {
        survey.has_doors[colour]
            && DoorCounts::of(Some(colour), survey, crawl).most_needed(budget)
                > survey.most_keys[colour]
    };
    let mut colours = Colour::ALL.into_iter();
    colours.any(is_locked_out).then_some(Reason::TooFewKeys)
}

/// To leave some out can only lose a proof.
fn bosses(crawl: &Crawl, budget: &Budget) -> impl Iterator<Item = Pos> {
    crawl
        .living_bosses()
        .take_while(|_| !budget.is_called_off())
}

/// Where a step would land if all that can ever be got out of the way were gone.
pub fn hopeful_step(crawl: &Crawl, from: Pos, towards: Direction) -> Option<Pos> {
    let way = crawl.map().way(from, towards).ok()?;
    let has_left = crawl.tile(from) == Tile::Gateway;
    let stays = matches!(crawl.tile(way.onto), Tile::Lever(_));
    (!has_left && !stays).then_some(way.lands)
}

/// The fewest doors of one colour on the way to each tile, from the hero or from a life to come.
struct DoorCounts<'a> {
    survey: &'a Survey,
    crawl: &'a Crawl,
    doors: Vec<Option<u32>>,
}

impl<'a> DoorCounts<'a> {
    fn of(colour: Option<Colour>, survey: &'a Survey, crawl: &'a Crawl) -> Self {
        let map = crawl.map();
        let mut doors = vec![None; map.area()];
        let starts = crawl.spare_spawns().iter().copied().chain([crawl.at()]);
        let mut open: VecDeque<(Pos, u32)> = starts.map(|pos| (pos, 0)).collect();
        while let Some((pos, so_far)) = open.pop_front() {
            let Some(index) = map.index(pos).filter(|&index| doors[index].is_none()) else {
                continue;
            };
            doors[index] = Some(so_far);
            for towards in Direction::ALL {
                match hopeful_step(crawl, pos, towards) {
                    Some(next) if colour.map(Tile::Door) == Some(crawl.tile(next)) => {
                        open.push_back((next, so_far + 1));
                    }
                    Some(next) => open.push_front((next, so_far)),
                    None => {}
                }
            }
        }
        Self {
            survey,
            crawl,
            doors,
        }
    }

    fn to(&self, pos: Pos) -> Option<u32> {
        self.doors[self.crawl.map().index(pos)?]
    }

    fn to_a_gateway(&self) -> Option<u32> {
        let map = self.crawl.map();
        let gateways = map.places().filter(|&pos| map.tile(pos) == Tile::Gateway);
        gateways.filter_map(|pos| self.to(pos)).min()
    }

    /// To its tile, or to one that a spell might reach it from.
    fn to_attack(&self, boss: Pos) -> Option<u32> {
        let range = self.survey.longest_range.unwrap_or(0);
        let lines = Direction::ALL.into_iter().flat_map(|towards| {
            let line = boss.line(towards).take(range as usize).map(|(_, pos)| pos);
            line.take_while(|&pos| self.crawl.tile(pos) != Tile::Wall)
        });
        lines.chain([boss]).filter_map(|pos| self.to(pos)).min()
    }

    /// The ways to the gateway and to each boss may overlap, so they are not added.
    fn most_needed(&self, budget: &Budget) -> u64 {
        let bosses = bosses(self.crawl, budget);
        let to_bosses = bosses.filter_map(|boss| self.to_attack(boss));
        let most = to_bosses.chain(self.to_a_gateway()).max();
        most.unwrap_or(0).into()
    }
}
