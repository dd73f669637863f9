//! Between routes on the model and moves on the real rules.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::model::{Act, DeedId, Model};
use super::position::Leg;
use crate::content::moves::Word;
use crate::players::close_encounter;
use crate::rules::RuleSet;
use crate::rules::adventure::{self, Adventure};
use crate::rules::crawl::{Command, Crawl, Direction, Outcome, Pos, Tile, Walk};
use crate::rules::points::Points;
use crate::solver::budget::Budget;

/// In parts of a state.
const MOVE_CHARGE: u64 = 20;
const TILE_CHARGE: u64 = 10;

/// Moves that have been played, and where they led.
#[derive(Clone)]
pub struct Played {
    pub adventure: Adventure,
    pub moves: Vec<Word>,
}

impl Played {
    /// No moves, but for an `auto` if an encounter is open.
    pub fn begin(start: &Adventure) -> Self {
        let mut played = Self {
            adventure: start.clone(),
            moves: Vec::new(),
        };
        played.close_encounter();
        played
    }

    pub fn crawl(&self) -> &Crawl {
        self.adventure.crawl()
    }

    /// The spare lives and then the health, if it is a win. More is better.
    pub fn worth(&self) -> Option<(usize, Points)> {
        let crawl = self.crawl();
        let worth = (crawl.spare_spawns().len(), crawl.hero().health());
        (crawl.outcome() == Outcome::Won).then_some(worth)
    }

    /// Goes on along `route`. `None` unless that wins with no life lost.
    pub fn follow(mut self, route: &[Leg], budget: &Budget) -> Option<Self> {
        let lives = self.crawl().spare_spawns().len();
        let mut finder = PathFinder::new(self.crawl());
        let are_collected = |a: &Leg, b: &Leg| matches!((a, b), (Leg::Collect(_), Leg::Collect(_)));
        for legs in route.chunk_by(are_collected) {
            let mut legs = legs.to_vec();
            while !legs.is_empty() {
                let path = finder.nearest(self.crawl(), &legs, budget)?;
                legs.swap_remove(path.leg);
                self.take(&path, budget)?;
                if self.crawl().spare_spawns().len() < lives {
                    return None;
                }
            }
        }
        self.worth().map(|_| self)
    }

    /// Goes on with `moves` as far as they are allowed, and gives the deeds of the `model` that they do.
    pub fn retrace(&mut self, moves: &[Word], model: &Model, budget: &Budget) -> Vec<DeedId> {
        let mut deeds = Vec::new();
        let mut is_done = vec![false; model.deeds.len()];
        for &word in moves {
            let Word::Crawl(command) = word else {
                continue;
            };
            let (pos, act) = aim(self.crawl(), command);
            if self.play(command, budget).is_none() {
                break;
            }
            let Some(node) = pos.and_then(|pos| model.node_at(pos)) else {
                continue;
            };
            let mut own = model.nodes[node].deeds.clone();
            if let Some(deed) = own.find(|&deed| !is_done[deed] && model.deeds[deed].act == act) {
                is_done[deed] = true;
                deeds.push(deed);
            }
        }
        deeds
    }

    /// Before a fight he rests, on the last tile of the path that has room for it.
    fn take(&mut self, path: &Path, budget: &Budget) -> Option<()> {
        let crawl = self.crawl();
        let is_fight = match path.command {
            Command::Step(towards) => matches!(crawl.tile(path.end.step(towards)), Tile::Enemy(_)),
            other => matches!(other, Command::Cast(_)),
        };
        let mut rest_on = None;
        if is_fight && crawl.hero().fighter.spell.is_some() {
            let tiles = path.steps.iter().map(|&(from, _)| from).chain([path.end]);
            rest_on = tiles.rev().find(|&pos| crawl.can_pace_on(pos));
        }
        let steps = path.steps.iter();
        let commands = steps.map(|&(_, towards)| Command::Step(towards));
        for command in commands.chain([path.command]) {
            if rest_on == Some(self.crawl().at()) && self.crawl().check(Command::Rest).is_ok() {
                self.play(Command::Rest, budget)?;
            }
            self.play(command, budget)?;
        }
        Some(())
    }

    fn play(&mut self, command: Command, budget: &Budget) -> Option<()> {
        budget.charge_parts(MOVE_CHARGE);
        let played = self.adventure.play(&adventure::Command::Crawl(command));
        played.ok()?;
        self.moves.push(Word::Crawl(command));
        self.close_encounter();
        Some(())
    }

    fn close_encounter(&mut self) {
        if self.adventure.active_encounter().is_some() {
            close_encounter(&mut self.adventure);
            self.moves.push(Word::Auto);
        }
    }
}

/// The tile that `command` does something to, and what.
fn aim(crawl: &Crawl, command: Command) -> (Option<Pos>, Act) {
    let here = crawl.at();
    match command {
        Command::Buy(ware) => (Some(here), Act::Buy(ware)),
        Command::Swap => (Some(here), Act::Swap),
        Command::Step(towards) => (Some(here.step(towards)), Act::Tackle),
        Command::Cast(_) => (crawl.target(command).map(|target| target.at), Act::Tackle),
        Command::Rest | Command::Yield => (None, Act::Tackle),
    }
}

/// A walk, and the command at its end that does a leg.
struct Path {
    /// Each with the tile that it is taken from.
    steps: Vec<(Pos, Direction)>,
    end: Pos,
    command: Command,
    /// Which of the legs it does.
    leg: usize,
}

/// What a walk costs, the weightiest first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Effort {
    toll: Points,
    steps: u32,
}

/// Finds the walks of least toll.
struct PathFinder {
    /// For each tile that has been reached, the step that led there.
    came: Vec<Option<(Pos, Direction)>>,
    reached: Vec<usize>,
}

impl PathFinder {
    fn new(crawl: &Crawl) -> Self {
        Self {
            came: vec![None; crawl.map().area()],
            reached: Vec::new(),
        }
    }

    fn nearest(&mut self, crawl: &Crawl, legs: &[Leg], budget: &Budget) -> Option<Path> {
        for index in self.reached.drain(..) {
            self.came[index] = None;
        }
        let mut queue = BinaryHeap::from([Reverse((Effort::default(), crawl.at()))]);
        while let Some(Reverse((effort, pos))) = queue.pop() {
            budget.charge_parts(TILE_CHARGE + legs.len() as u64 / 4);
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
