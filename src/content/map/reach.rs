//! Warning of what walls and locked doors keep the hero from for good.

use super::Grid;
use crate::content::{Problem, Problems, Source};
use crate::rules::crawl::{Direction, Map, Pos, Reward, Tile};

const MOST_WARNINGS: usize = 10;

pub fn warn_of_the_unreachable(source: &Source, grid: &Grid, map: &Map, problems: &mut Problems) {
    let flood = Flood::over(map);
    let is_a_thing = |pos: Pos| !matches!(map.tile(pos), Tile::Wall | Tile::Floor);
    let is_lost = |&pos: &Pos| is_a_thing(pos) && !flood.reaches(pos);
    for pos in map.places().filter(is_lost).take(MOST_WARNINGS) {
        let cell = grid.cell(pos);
        let message = format!("the hero can never reach this `{}`", cell.typed);
        let help = "open a way to it, or remove it";
        problems.warn(|| Problem::at(source, cell.span(), message).help(help));
    }
}

/// All that the hero might get to. It is generous, so that it never warns wrongly: every fight is
/// won, one key opens every door, and he may have arrived with a spell of any range.
struct Flood<'a> {
    map: &'a Map,
    /// For each tile, whether he can walk up to it.
    walked_to: Vec<bool>,
    /// For each tile, whether a spell can fly into it in each direction.
    cast_into: Vec<[bool; 4]>,
    /// Tiles to stand on whose neighbours have not been tried.
    to_visit: Vec<Pos>,
    doors: Vec<Pos>,
    has_key: bool,
}

impl<'a> Flood<'a> {
    fn over(map: &'a Map) -> Self {
        let mut flood = Self {
            map,
            walked_to: vec![false; map.area()],
            cast_into: vec![[false; 4]; map.area()],
            to_visit: Vec::new(),
            doors: Vec::new(),
            has_key: false,
        };
        for &spawn in map.spawns() {
            flood.walk_to(spawn);
        }
        while let Some(pos) = flood.next_to_visit() {
            flood.stand_on(pos);
        }
        flood
    }

    fn reaches(&self, pos: Pos) -> bool {
        let Some(index) = self.map.index(pos) else {
            return false;
        };
        let is_an_enemy = matches!(self.map.tile(pos), Tile::Enemy(_));
        self.walked_to[index] || (is_an_enemy && self.cast_into[index].contains(&true))
    }

    fn next_to_visit(&mut self) -> Option<Pos> {
        if self.has_key {
            self.to_visit.append(&mut self.doors);
        }
        self.to_visit.pop()
    }

    fn stand_on(&mut self, pos: Pos) {
        self.take_reward(pos);
        for towards in Direction::ALL {
            let next = pos.step(towards);
            self.walk_to(next);
            // A gateway is the one tile that a spell can cross and the hero cannot.
            if self.map.tile(next) == Tile::Gateway {
                self.cast(pos, towards);
            }
        }
    }

    fn walk_to(&mut self, pos: Pos) {
        let Some(index) = self.map.index(pos) else {
            return;
        };
        if std::mem::replace(&mut self.walked_to[index], true) {
            return;
        }
        match self.map.tile(pos) {
            Tile::Wall | Tile::Gateway => {}
            Tile::Door(_) => self.doors.push(pos),
            _ => self.to_visit.push(pos),
        }
    }

    /// Kills each enemy on the line in turn. Whatever else blocks it is cleared only by walking
    /// there, and then the line is tried from that tile.
    fn cast(&mut self, from: Pos, towards: Direction) {
        for (_, pos) in from.line(towards) {
            let Some(index) = self.map.index(pos) else {
                return;
            };
            if std::mem::replace(&mut self.cast_into[index][towards as usize], true) {
                return;
            }
            match self.map.tile(pos) {
                Tile::Enemy(_) => self.take_reward(pos),
                tile if tile.blocks_spells() => return,
                _ => {}
            }
        }
    }

    fn take_reward(&mut self, pos: Pos) {
        self.has_key |= self.map.reward(pos) == Some(Reward::Key);
    }
}
