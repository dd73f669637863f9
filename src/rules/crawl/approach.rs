//! The sides from which the hero can come at each enemy.
//!
//! He is supposed to get past every door, gate, slope, chest and creature but the enemy in question. So
//! a tile is closed to him just when that enemy is an articulation point between it and all of his starts:
//! where he stands, and his spare spawn points. One depth-first search finds this for every enemy.

use std::collections::BTreeMap;
use std::ops::Range;

use super::{Crawl, Direction, Map, Pos, Tile};

/// The number of a tile that the search did not find. It also stands for the common root of the starts.
const UNFOUND: u32 = 0;

/// Where the hero can get to in the end, and which parts of that lie behind which enemy.
#[derive(Debug)]
pub struct Approaches {
    /// For each tile, its place in the order of the search, from 1.
    numbers: Vec<u32>,
    found: u32,
    /// The numbers of the tiles that can be reached only through each enemy.
    behind: BTreeMap<Pos, Vec<Range<u32>>>,
}

/// A tile on the path from a start to where the search is.
struct Visit {
    pos: Pos,
    number: u32,
    /// The lowest number next to this tile, or to any that was found by way of it.
    lowest: u32,
    ways_tried: u8,
}

impl Visit {
    /// The four sides, and then the other end of any stairs.
    fn next_way(&self, map: &Map) -> Option<Pos> {
        let tried = usize::from(self.ways_tried);
        match Direction::ALL.get(tried) {
            Some(&towards) => Some(self.pos.step(towards)),
            None if tried == Direction::ALL.len() => map.other_end(self.pos),
            None => None,
        }
    }
}

impl Approaches {
    /// Only `known` tiles count, so that a price tells nothing of what the fog hides.
    pub fn find(crawl: &Crawl, known: impl Fn(Pos) -> bool) -> Self {
        let mut approaches = Self {
            numbers: vec![UNFOUND; crawl.map().area()],
            found: 0,
            behind: BTreeMap::new(),
        };
        let is_passable = |pos| {
            let is_solid = matches!(
                crawl.map().tile(pos),
                Tile::Wall | Tile::Gateway | Tile::Water | Tile::Lever(_)
            );
            !is_solid && known(pos)
        };
        approaches.search(crawl, crawl.at(), is_passable);
        for &spawn in crawl.spare_spawns() {
            if known(spawn) && approaches.number(crawl.map(), spawn) == UNFOUND {
                approaches.search(crawl, spawn, is_passable);
            }
        }
        approaches
    }

    /// Whether the hero can get to `pos` while the enemy on `enemy` lives.
    pub fn lead_to(&self, map: &Map, pos: Pos, enemy: Pos) -> bool {
        let number = self.number(map, pos);
        let mut behind = self.behind.get(&enemy).into_iter().flatten();
        number != UNFOUND && !behind.any(|numbers| numbers.contains(&number))
    }

    fn number(&self, map: &Map, pos: Pos) -> u32 {
        map.index(pos).map_or(UNFOUND, |index| self.numbers[index])
    }

    /// It keeps its own stack, because a path can be a million tiles long.
    fn search(&mut self, crawl: &Crawl, start: Pos, is_passable: impl Fn(Pos) -> bool) {
        let mut path = vec![self.visit(crawl, start)];
        while let Some(mut here) = path.pop() {
            let Some(next) = here.next_way(crawl.map()) else {
                if let Some(before) = path.last_mut() {
                    self.go_back(crawl, &here, before);
                }
                continue;
            };
            here.ways_tried += 1;
            let number = self.number(crawl.map(), next);
            if number != UNFOUND {
                here.lowest = here.lowest.min(number);
            }
            path.push(here);
            if number == UNFOUND && is_passable(next) {
                path.push(self.visit(crawl, next));
            }
        }
    }

    fn visit(&mut self, crawl: &Crawl, pos: Pos) -> Visit {
        self.found += 1;
        let number = self.found;
        if let Some(index) = crawl.map().index(pos) {
            self.numbers[index] = number;
        }
        let is_a_start = pos == crawl.at() || crawl.tile(pos) == Tile::Spawn;
        let lowest = if is_a_start { UNFOUND } else { number };
        Visit {
            pos,
            number,
            lowest,
            ways_tried: 0,
        }
    }

    /// Everything numbered since `done` was found by way of it.
    fn go_back(&mut self, crawl: &Crawl, done: &Visit, before: &mut Visit) {
        before.lowest = before.lowest.min(done.lowest);
        let has_no_other_way_in = done.lowest >= before.number;
        if has_no_other_way_in && crawl.enemy(before.pos).is_some() {
            let behind = self.behind.entry(before.pos).or_default();
            behind.push(done.number..self.found + 1);
        }
    }
}
