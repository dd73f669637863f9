//! Between routes on the model and moves on the real rules.

use super::model::{Act, Deed, Model};
use super::position::Leg;
use super::walks::{Path, PathFinder};
use crate::content::moves::Word;
use crate::rules::RuleSet;
use crate::rules::adventure::{self, Adventure};
use crate::rules::crawl::{Command, Crawl, Tile, Walk};
use crate::solver::budget::Budget;
use crate::solver::closing::{GLANCE, close, close_roughly};
use crate::solver::retrace::play_word;
use crate::solver::solution::Finish;

/// In parts of a state.
const MOVE_CHARGE: u64 = 4;

/// Moves that have been played, and where they led.
#[derive(Clone)]
pub struct Played {
    pub adventure: Adventure,
    pub moves: Vec<Word>,
    /// Whether a large exact contest is only glanced at. `auto` may then play it otherwise.
    pub is_hasty: bool,
    /// Whether that has happened, so that the moves are not yet known to lead here.
    pub is_rough: bool,
}

impl Played {
    /// No moves, but for an `auto` if an encounter is open.
    pub fn begin(start: &Adventure) -> Self {
        let mut played = Self {
            adventure: start.clone(),
            moves: Vec::new(),
            is_hasty: false,
            is_rough: false,
        };
        if start.active_encounter().is_some() {
            play_word(&mut played.adventure, Word::Auto);
            played.moves.push(Word::Auto);
        }
        played
    }

    pub fn crawl(&self) -> &Crawl {
        self.adventure.crawl()
    }

    pub fn finish(&self) -> Option<Finish> {
        Finish::of(self.crawl())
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
        self.finish().is_some().then_some(self)
    }

    /// Goes on with `moves` as far as they are allowed, and gives the deeds of the `model` that they do.
    pub fn retrace(&mut self, moves: &[Word], model: &Model, budget: &Budget) -> Vec<Deed> {
        let mut deeds = Vec::new();
        for &word in moves {
            let Word::Crawl(command) = word else {
                play_word(&mut self.adventure, word);
                continue;
            };
            let deed = deed_of(command, self.crawl(), model);
            if self.play(command, budget).is_none() {
                break;
            }
            deeds.extend(deed);
        }
        deeds
    }

    /// Before a fight he rests, on the last tile of the path that has room for it.
    fn take(&mut self, path: &Path, budget: &Budget) -> Option<()> {
        let crawl = self.crawl();
        let is_fight = match path.command {
            Command::Step(towards) => matches!(
                crawl.tile(path.end.step(towards)),
                Tile::Enemy(_) | Tile::Challenger(_)
            ),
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
        self.close_encounter(budget)
    }

    fn play(&mut self, command: Command, budget: &Budget) -> Option<()> {
        budget.charge_parts(MOVE_CHARGE);
        let played = self.adventure.play(&adventure::Command::Crawl(command));
        played.ok()?;
        self.moves.push(Word::Crawl(command));
        Some(())
    }

    fn close_encounter(&mut self, budget: &Budget) -> Option<()> {
        if self.adventure.active_encounter().is_none() {
            return Some(());
        }
        self.moves.push(Word::Auto);
        if self.is_hasty {
            let ways = close_roughly(&mut self.adventure, GLANCE, budget).ok()?;
            self.is_rough |= ways.is_some_and(|ways| !ways.is_unbeaten());
        } else {
            close(&mut self.adventure, 0, budget).ok()?;
        }
        Some(())
    }
}

/// The deed that `command` is about to do, if the model knows it as one.
fn deed_of(command: Command, crawl: &Crawl, model: &Model) -> Option<Deed> {
    let (pos, act) = match command {
        Command::Buy(ware) => (crawl.at(), Act::Buy(ware)),
        Command::Swap => (crawl.at(), Act::Swap),
        Command::Cast(_) => (crawl.target(command)?.at, Act::Tackle),
        Command::Step(towards) => match crawl.walk(crawl.at(), towards).ok()? {
            Walk::Fight(pos) => (pos, Act::WalkIn),
            Walk::Clear(pos) | Walk::Leave(pos) | Walk::Pull(pos, _) | Walk::Challenge(pos, _) => {
                (pos, Act::Tackle)
            }
            Walk::Pass(_) => return None,
        },
        Command::Rest | Command::Yield => return None,
    };
    let deeds = model.deeds_of(model.node_at(pos)?);
    let same = deeds.iter().find(|deed| deed.act == act);
    same.or(deeds.first()).copied()
}
