//! Turning decisions into single moves, by playing them through the real rules.
//!
//! Every solution is made here, so none can be wrong.

use super::budget::Budget;
use super::decision::{Decision, Resting, play_and_charge};
use super::solution::{AutoResult, PlanAction, PlanStep, Solution};
use crate::content::moves::Word;
use crate::players::close_encounter;
use crate::rules::RuleSet;
use crate::rules::adventure::{ActiveEncounter, Adventure};
use crate::rules::crawl::{Command, Crawl, Direction, Outcome, Pos, Reward, Tile};

/// In states, on top of the search's own budget.
const WALKING_BUDGET: u64 = 100_000;

/// The moves that carry out `decisions`, if playing them really does win.
pub fn walk_out(start: &Adventure, decisions: &[Decision], resting: Resting) -> Option<Solution> {
    let budget = Budget::new(WALKING_BUDGET);
    let mut walker = Walker::new(start, &budget);
    for &decision in decisions {
        walker.follow(decision, resting)?;
    }
    walker.finish()
}

/// The solution that `steps` make from `start`, if they win from there. Walks and rests are made anew.
pub fn replay(start: &Adventure, steps: &[PlanStep], budget: &Budget) -> Option<Solution> {
    let mut walker = Walker::new(start, budget);
    for &PlanStep { from, command, .. } in steps {
        walker.follow(Decision { from, command }, Resting::BeforeEachDecision)?;
    }
    walker.finish()
}

/// Lets `auto` finish the open encounter, if there is one.
pub fn play_auto(adventure: &mut Adventure) -> Option<AutoResult> {
    let challenger = match adventure.active_encounter()? {
        ActiveEncounter::Contest { at, .. } => Some(*at),
        ActiveEncounter::Recruit(_) => None,
    };
    close_encounter(adventure);
    Some(match challenger {
        None => AutoResult::ChoosesWhoLeaves,
        Some(pos) if adventure.encounter_at(pos).is_none() => AutoResult::Wins,
        Some(_) => AutoResult::DoesNotWin,
    })
}

/// Plays moves one at a time, and keeps the record.
pub struct Walker<'a> {
    adventure: Adventure,
    moves: Vec<Word>,
    steps: Vec<PlanStep>,
    /// Since the last decision.
    walk: Vec<Direction>,
    budget: &'a Budget,
}

impl<'a> Walker<'a> {
    pub fn new(start: &Adventure, budget: &'a Budget) -> Self {
        Self {
            adventure: start.clone(),
            moves: Vec::new(),
            steps: Vec::new(),
            walk: Vec::new(),
            budget,
        }
    }

    pub fn crawl(&self) -> &Crawl {
        self.adventure.crawl()
    }

    /// `None` if it is refused, or the budget is gone.
    pub fn play(&mut self, command: Command) -> Option<()> {
        let from = self.crawl().at();
        let mana = self.crawl().hero().mana();
        let at = tile_acted_on(self.crawl(), command);
        let mut action = action_of(&self.adventure, command, at);

        play_and_charge(&mut self.adventure, command, self.budget).ok()?;
        self.moves.push(Word::Crawl(command));
        if let Some(PlanAction::Meet { auto, .. }) = &mut action {
            *auto = play_auto(&mut self.adventure);
            if auto.is_some() {
                self.moves.push(Word::Auto);
            }
        }

        if let Some(action) = action {
            let walk = std::mem::take(&mut self.walk);
            self.steps.push(PlanStep {
                walk,
                from,
                mana,
                command,
                at,
                action,
            });
        } else if let Command::Step(towards) = command {
            self.walk.push(towards);
        }
        (!self.budget.is_spent()).then_some(())
    }

    /// The record, if it ends in a win.
    pub fn finish(self) -> Option<Solution> {
        (self.crawl().outcome() == Outcome::Won).then(|| Solution {
            moves: self.moves,
            steps: self.steps,
            ..Solution::without_moves(&self.adventure)
        })
    }

    fn follow(&mut self, decision: Decision, resting: Resting) -> Option<()> {
        let route = self.crawl().route(|_| true, |pos| pos == decision.from)?;
        let area = self.crawl().map().area();
        let tiles_searched = area.min(2 * route.len() * route.len());
        self.budget
            .charge_parts((area / 1_000 + tiles_searched) as u64);

        for towards in route {
            self.play(Command::Step(towards))?;
        }
        if resting == Resting::BeforeEachDecision && rest_matters(self.crawl(), decision.command) {
            self.play(Command::Rest)?;
        }
        self.play(decision.command)
    }
}

/// The search rests before everything. The solution does only where that changes something.
fn rest_matters(crawl: &Crawl, command: Command) -> bool {
    let mut rested = crawl.clone();
    if rested.play(Command::Rest).is_err() {
        return false;
    }
    let starts_a_contest = matches!(
        crawl.tile(tile_acted_on(crawl, command)),
        Tile::Challenger(_)
    );
    starts_a_contest
        || crawl.check(command).is_err()
        || rested.price(command) != crawl.price(command)
}

fn tile_acted_on(crawl: &Crawl, command: Command) -> Pos {
    match command {
        Command::Step(towards) => crawl.at().step(towards),
        Command::Cast(_) => crawl.target(command).map_or(crawl.at(), |target| target.at),
        Command::Rest | Command::Swap | Command::Yield | Command::Buy(_) => crawl.at(),
    }
}

/// What `command` is about to do to `at`. `None` for a rest, and for a step over floor.
fn action_of(adventure: &Adventure, command: Command, at: Pos) -> Option<PlanAction> {
    let crawl = adventure.crawl();
    Some(match command {
        Command::Rest | Command::Buy(_) => return None,
        Command::Swap => PlanAction::Swap(crawl.lying().get(&at)?.clone()),
        Command::Yield => PlanAction::Yield,
        Command::Step(_) | Command::Cast(_) => match crawl.tile(at) {
            Tile::Wall
            | Tile::Floor
            | Tile::Spawn
            | Tile::Sign(_)
            | Tile::Water
            | Tile::Spikes(_)
            | Tile::Lever(_)
            | Tile::Gate { .. }
            | Tile::Stairs(_)
            | Tile::Slope(_)
            | Tile::Shop(_) => return None,
            Tile::Enemy(_) => PlanAction::Fight {
                enemy: crawl.enemy(at)?.name.clone(),
                price: crawl.price(command)?,
            },
            Tile::Pickup(Reward::Key) => PlanAction::Key,
            Tile::Pickup(_) => PlanAction::Open(crawl.treasure(at).cloned()),
            Tile::Door(_) => PlanAction::Door,
            Tile::Gateway => PlanAction::Gateway,
            Tile::Friend(_) | Tile::Challenger(_) => PlanAction::Meet {
                name: adventure.encounter_at(at)?.name.clone(),
                auto: None,
            },
        },
    })
}
