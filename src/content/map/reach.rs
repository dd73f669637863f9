//! Warning of what the map keeps the hero from for good.

use std::collections::{BTreeMap, BTreeSet};
use std::mem::replace;

use super::Grid;
use crate::content::{Problem, Problems, Source};
use crate::rules::crawl::{Colour, Direction, Map, Opener, Pos, Reward, Tile, Treasure, Way};

const MOST_WARNINGS: usize = 10;

pub fn warn_of_the_unreachable(source: &Source, grid: &Grid, map: &Map, problems: &mut Problems) {
    let flood = Flood::over(map);
    let is_lost = |&pos: &Pos| !is_scenery(map.tile(pos)) && !flood.reaches(pos);
    for pos in map.places().filter(is_lost).take(MOST_WARNINGS) {
        let cell = grid.cell(pos);
        let message = format!("the hero can never reach this `{}`", cell.typed);
        let help = "open a way to it, or remove it";
        problems.warn(|| Problem::at(source, cell.span(), message).help(help));
    }
}

fn is_scenery(tile: Tile) -> bool {
    matches!(
        tile,
        Tile::Wall | Tile::Floor | Tile::Water | Tile::Spikes(_) | Tile::Slope(_)
    )
}

/// What a door or a shut gate waits for.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Lock {
    Key(Colour),
    Lever(Colour),
    Guards { floor: u8, kind: u8 },
}

/// Something that the hero could do.
#[derive(Clone, Copy)]
enum Move {
    StandOn(Pos),
    /// A spell flies on from this tile.
    Cast(Pos, Direction),
}

/// How one tile has been reached.
#[derive(Clone, Copy, Default)]
struct Reached {
    walked_into: bool,
    stood_on: bool,
    /// In each direction.
    cast_into: [bool; 4],
    has_paid: bool,
}

/// All that the hero might get to. It is generous, so that it never warns wrongly: every fight is
/// won, one key opens every door of its colour, no gate shuts again, every ware is free, and he
/// may have arrived with a spell of any range.
struct Flood<'a> {
    map: &'a Map,
    reached: Vec<Reached>,
    to_do: Vec<Move>,
    waiting: BTreeMap<Lock, Vec<Move>>,
    opened: BTreeSet<Lock>,
    guards_left: BTreeMap<Lock, usize>,
    has_been_dealt_to: bool,
}

impl<'a> Flood<'a> {
    fn over(map: &'a Map) -> Self {
        let mut flood = Self {
            map,
            reached: vec![Reached::default(); map.area()],
            to_do: map.spawns().iter().copied().map(Move::StandOn).collect(),
            waiting: BTreeMap::new(),
            opened: BTreeSet::new(),
            guards_left: BTreeMap::new(),
            has_been_dealt_to: false,
        };
        for &gate in map.gates() {
            if let Some(lock @ Lock::Guards { .. }) = flood.lock_on(gate) {
                flood.guards_left.insert(lock, map.guards(gate).len());
            }
        }
        for colour in Colour::ALL {
            if map.allowance().purse.keys[colour] > 0 {
                flood.open(Lock::Key(colour));
            }
        }
        while let Some(next) = flood.to_do.pop() {
            match next {
                Move::StandOn(pos) => flood.stand_on(pos),
                Move::Cast(from, towards) => flood.cast(from, towards),
            }
        }
        flood
    }

    fn reaches(&self, pos: Pos) -> bool {
        let Some(index) = self.map.index(pos) else {
            return false;
        };
        let reached = self.reached[index];
        let matters_to_a_spell = matches!(self.map.tile(pos), Tile::Enemy(_) | Tile::Gate { .. });
        reached.walked_into
            || reached.stood_on
            || (matters_to_a_spell && reached.cast_into.contains(&true))
    }

    /// Sets one of the flags of `pos`, and says whether that is news. Off the map it never is.
    fn mark(&mut self, pos: Pos, flag: impl FnOnce(&mut Reached) -> &mut bool) -> bool {
        let index = self.map.index(pos);
        index.is_some_and(|index| !replace(flag(&mut self.reached[index]), true))
    }

    fn stand_on(&mut self, pos: Pos) {
        if !self.mark(pos, |reached| &mut reached.stood_on) {
            return;
        }
        self.take_what_is_on(pos);
        for towards in Direction::ALL {
            if let Ok(way) = self.map.way(pos, towards) {
                self.walk(way);
            }
            self.cast(pos, towards);
        }
    }

    fn walk(&mut self, Way { onto, lands }: Way) {
        if !self.mark(onto, |reached| &mut reached.walked_into) {
            return;
        }
        match self.map.tile(onto) {
            Tile::Gateway => {}
            Tile::Lever(colour) => self.open(Lock::Lever(colour)),
            _ => self.once_open(onto, Move::StandOn(lands)),
        }
    }

    /// Kills each enemy on the line in turn, and waits at a gate. Whatever else blocks it is
    /// cleared only by walking there, and then the line is tried from that tile.
    fn cast(&mut self, from: Pos, towards: Direction) {
        for (_, pos) in from.line(towards) {
            if !self.mark(pos, |reached| &mut reached.cast_into[towards as usize]) {
                return;
            }
            match self.map.tile(pos) {
                Tile::Enemy(_) => self.take_what_is_on(pos),
                Tile::Gate { .. } => return self.once_open(pos, Move::Cast(pos, towards)),
                tile if tile.blocks_spells() => return,
                _ => {}
            }
        }
    }

    fn lock_on(&self, pos: Pos) -> Option<Lock> {
        match self.map.tile(pos) {
            Tile::Door(colour) => Some(Lock::Key(colour)),
            Tile::Gate {
                opener,
                open: false,
            } => Some(match opener {
                Opener::Lever(colour) => Lock::Lever(colour),
                Opener::Guards(kind) => Lock::Guards {
                    floor: pos.floor,
                    kind,
                },
            }),
            _ => None,
        }
    }

    fn once_open(&mut self, pos: Pos, next: Move) {
        match self.lock_on(pos) {
            Some(lock) if !self.opened.contains(&lock) => {
                self.waiting.entry(lock).or_default().push(next)
            }
            _ => self.to_do.push(next),
        }
    }

    fn open(&mut self, lock: Lock) {
        self.opened.insert(lock);
        self.to_do
            .extend(self.waiting.remove(&lock).unwrap_or_default());
    }

    fn take_what_is_on(&mut self, pos: Pos) {
        if !self.mark(pos, |reached| &mut reached.has_paid) {
            return;
        }
        let map = self.map;
        match map.tile(pos) {
            Tile::Shop(kind) => self.take(&map.shop(kind).wares),
            Tile::Enemy(_) => self.count_off_guard(pos),
            _ => {}
        }
        match map.reward(pos) {
            Some(Reward::Key) => self.open(Lock::Key(Colour::Yellow)),
            Some(Reward::Fixed(kind)) => self.take([map.treasure(kind)]),
            Some(Reward::Deal) if !self.has_been_dealt_to => {
                self.has_been_dealt_to = true;
                self.take(map.loot().entries().map(|(treasure, _)| treasure));
            }
            Some(Reward::Deal) | None => {}
        }
    }

    fn take(&mut self, treasures: impl IntoIterator<Item = &'a Treasure>) {
        for treasure in treasures {
            if let &Treasure::Key {
                colour,
                amount: 1..,
            } = treasure
            {
                self.open(Lock::Key(colour));
            }
        }
    }

    fn count_off_guard(&mut self, pos: Pos) {
        let map = self.map;
        for (kind, guards) in (0..).zip(&map.legend().guards) {
            let lock = Lock::Guards {
                floor: pos.floor,
                kind,
            };
            if guards.contains(&(map.glyph(pos) as u8))
                && let Some(left) = self.guards_left.get_mut(&lock)
            {
                *left -= 1;
                if *left == 0 {
                    self.open(lock);
                }
            }
        }
    }
}
