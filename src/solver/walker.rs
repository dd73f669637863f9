//! Turning decisions into single moves, by playing them through the real rules.
//!
//! Every solution is made here, so none can be wrong.

use super::budget::Budget;
use super::closing::close;
use super::decision::{Decision, Resting, play_and_charge};
use super::paths::free_way;
use super::solution::{AutoResult, Crossing, Ground, PlanAction, PlanStep, Solution};
use crate::content::moves::{Rank, Word};
use crate::rules::RuleSet;
use crate::rules::adventure::{ActiveEncounter, Adventure};
use crate::rules::crawl::{
    Command, Crawl, Direction, Outcome, Pos, Reward, Tile, Treasure, Walk, Way,
};

/// In states, on top of the search's own budget.
const WALKING_BUDGET: u64 = 100_000;

/// The moves that carry out `decisions`, if playing them really does win.
pub fn walk_out(
    start: &Adventure,
    decisions: &[Decision],
    resting: Resting,
    budget: &Budget,
) -> Option<Solution> {
    let budget = budget.afresh(WALKING_BUDGET);
    let mut walker = Walker::new(start, &budget);
    for &decision in decisions {
        walker.follow(decision, resting)?;
    }
    walker.finish()
}

/// The same on any level, with each walk made of free steps and no rest but those decided on.
pub fn walk_out_freely(
    start: &Adventure,
    decisions: &[Decision],
    budget: &Budget,
) -> Option<Solution> {
    let budget = budget.afresh(WALKING_BUDGET);
    let mut walker = Walker::new(start, &budget);
    for decision in decisions {
        walker.walk_freely_to(decision.from)?;
        walker.play_by(decision.command, decision.way)?;
    }
    walker.finish_as_played()
}

/// Lets `auto` finish the open encounter, if there is one.
pub fn play_auto(adventure: &mut Adventure) -> Option<AutoResult> {
    finish_encounter(adventure, 0, &Budget::new(u64::MAX))
}

/// `None` if none is open, or if it cannot be finished.
fn finish_encounter(adventure: &mut Adventure, way: Rank, budget: &Budget) -> Option<AutoResult> {
    let challenger = match adventure.active_encounter()? {
        ActiveEncounter::Contest { at, .. } => Some(*at),
        ActiveEncounter::Recruit(_) => None,
    };
    close(adventure, way, budget).ok()?;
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
        self.play_by(command, 0)
    }

    /// The same, with any encounter that it opens finished by that `way`.
    pub fn play_by(&mut self, command: Command, way: Rank) -> Option<()> {
        let from = self.crawl().at();
        let mana = self.crawl().hero().mana();
        let at = tile_acted_on(self.crawl(), command);
        let aimed = match (command, self.crawl().target(command)) {
            (Command::Cast(None), Some(target)) => Command::Cast(Some(target.towards)),
            _ => command,
        };
        let mut action = action_of(&self.adventure, command, at);

        play_and_charge(&mut self.adventure, command, self.budget).ok()?;
        self.moves.push(Word::Crawl(command));
        if let Some(PlanAction::Meet { auto, .. }) = &mut action {
            *auto = self.close_any_encounter(way)?;
        }

        if let Some(action) = action {
            let walk = std::mem::take(&mut self.walk);
            self.steps.push(PlanStep {
                walk,
                from,
                mana,
                command: aimed,
                way: if self.has_just_played_auto() { way } else { 0 },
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

    /// The record of a win that any other walk or rest might have lost.
    pub fn finish_as_played(self) -> Option<Solution> {
        Some(Solution {
            needs_exact_mana: true,
            ..self.finish()?
        })
    }

    /// Whether `auto` made the latest move.
    pub fn has_just_played_auto(&self) -> bool {
        self.moves.last().is_some_and(|word| word.rank().is_some())
    }

    /// Gives what came of it, if one was open. `None` if it cannot be finished by that `way`.
    pub fn close_any_encounter(&mut self, way: Rank) -> Option<Option<AutoResult>> {
        if self.adventure.active_encounter().is_none() {
            return Some(None);
        }
        self.moves.push(Word::closing(way));
        finish_encounter(&mut self.adventure, way, self.budget).map(Some)
    }

    pub fn walk_freely_to(&mut self, goal: Pos) -> Option<()> {
        if self.crawl().at() != goal {
            for leg in free_way(self.crawl(), goal, self.budget)? {
                self.play(Command::Step(leg.towards))?;
            }
        }
        Some(())
    }

    pub fn rest_if_he_can(&mut self) -> Option<()> {
        if self.crawl().check(Command::Rest).is_ok() {
            self.play(Command::Rest)?;
        }
        Some(())
    }

    /// By the way that costs least health.
    pub fn travel_to(&mut self, goal: Pos) -> Option<()> {
        let route = self.crawl().route(|_| true, |pos| pos == goal)?;
        let area = self.crawl().map().area() as u64;
        let tiles_searched = area.min(2 * (route.len() as u64).pow(2));
        self.budget.charge_parts(area / 1_000 + tiles_searched);

        for towards in route {
            self.play(Command::Step(towards))?;
        }
        Some(())
    }

    /// Only on a level that suits a graph.
    pub fn follow(&mut self, decision: Decision, resting: Resting) -> Option<()> {
        self.travel_to(decision.from)?;
        if resting == Resting::BeforeEachDecision && rest_matters(self.crawl(), decision.command) {
            self.play(Command::Rest)?;
        }
        self.play_by(decision.command, decision.way)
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

pub fn tile_acted_on(crawl: &Crawl, command: Command) -> Pos {
    match command {
        Command::Step(towards) => crawl.at().step(towards),
        Command::Cast(_) => crawl.target(command).map_or(crawl.at(), |target| target.at),
        Command::Rest | Command::Swap | Command::Yield | Command::Buy(_) => crawl.at(),
    }
}

/// What `command` is about to do to `at`. `None` for a rest, and for a step onto quiet floor.
fn action_of(adventure: &Adventure, command: Command, at: Pos) -> Option<PlanAction> {
    let crawl = adventure.crawl();
    let fight = || {
        Some(PlanAction::Fight {
            enemy: crawl.enemy(at)?.name.clone(),
            price: crawl.price(command)?,
        })
    };
    match command {
        Command::Rest => None,
        Command::Swap => Some(PlanAction::Swap(crawl.lying().get(&at)?.clone())),
        Command::Yield => Some(PlanAction::Yield),
        Command::Buy(number) => Some(PlanAction::Buy {
            number,
            ware: crawl.shop_at(at)?.wares.get(usize::from(number))?.clone(),
            price: *crawl.prices_left(at).first()?,
        }),
        Command::Cast(_) => fight(),
        Command::Step(towards) => match crawl.walk(crawl.at(), towards).ok()? {
            Walk::Pass(way) => crossing(crawl, way).map(PlanAction::Cross),
            Walk::Fight(_) => fight(),
            Walk::Leave(_) => Some(PlanAction::Gateway),
            Walk::Pull(_, colour) => Some(PlanAction::Pull(colour)),
            Walk::Clear(_) | Walk::Challenge(..) => Some(dealing_with(adventure, at)),
        },
    }
}

/// For an encounter, a door, a key or a chest.
fn dealing_with(adventure: &Adventure, at: Pos) -> PlanAction {
    if let Some(encounter) = adventure.encounter_at(at) {
        let name = encounter.name.clone();
        return PlanAction::Meet { name, auto: None };
    }
    let crawl = adventure.crawl();
    match (crawl.tile(at), crawl.treasure(at)) {
        (Tile::Door(_), _) => PlanAction::Door,
        (Tile::Pickup(Reward::Key), _)
        | (Tile::Pickup(Reward::Fixed(_)), Some(Treasure::Key { .. })) => PlanAction::Key,
        (_, treasure) => PlanAction::Open(treasure.cloned()),
    }
}

fn crossing(crawl: &Crawl, way: Way) -> Option<Crossing> {
    let ground = match crawl.tile(way.onto) {
        Tile::Stairs(_) => Ground::Stairs,
        Tile::Slope(_) => Ground::Slope,
        Tile::Spikes(_) => Ground::Spikes,
        _ if crawl.is_quiet(way.lands) => return None,
        _ => Ground::UnderAGaze,
    };
    let toll = crawl.toll(way.lands);
    Some(Crossing {
        ground,
        lands: way.lands,
        toll,
        is_fatal: toll >= crawl.hero().health(),
    })
}
