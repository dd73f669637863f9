//! Turning decisions into single moves, by playing them through the real rules.

use super::Budget;
use super::decisions::{Decision, Region, SearchMode, charge_for};
use super::graph::LevelGraph;
use crate::content::moves::Word;
use crate::players::close_encounter;
use crate::rules::RuleSet;
use crate::rules::Text;
use crate::rules::adventure::{self, Adventure};
use crate::rules::crawl::{Command, Outcome, Pos, Price, Reward, Spell, Tile, Treasure};
use crate::rules::points::Points;

/// What tidying and walking a solution may cost, in states. They come on top of the search's own budget.
const TIDYING_BUDGET: u64 = 4_000;
const WALKING_BUDGET: u64 = 100_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Solution {
    pub moves: Vec<Word>,
    pub steps: Vec<PlanStep>,
    /// At the gateway.
    pub health: Points,
}

/// One decision of a solution.
#[derive(Clone, Debug, PartialEq)]
pub struct PlanStep {
    /// Where the hero stands to do it, and the tile that it is done to.
    pub from: Pos,
    pub at: Pos,
    pub action: PlanAction,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PlanAction {
    Fight {
        enemy: Text,
        price: Price,
        by_spell: bool,
        after_rest: bool,
    },
    Open(Option<Treasure>),
    Key,
    Door,
    Swap(Spell),
    Yield,
    Meet(Text),
    Gateway,
}

impl Solution {
    pub(super) fn nothing_left(adventure: &Adventure) -> Self {
        Self {
            moves: Vec::new(),
            steps: Vec::new(),
            health: adventure.crawl().hero().health(),
        }
    }
}

/// Plays moves one at a time, and keeps the record.
pub struct Walker<'a> {
    pub adventure: Adventure,
    so_far: Solution,
    budget: &'a Budget,
}

impl<'a> Walker<'a> {
    pub fn new(start: &Adventure, budget: &'a Budget) -> Self {
        Self {
            adventure: start.clone(),
            so_far: Solution::nothing_left(start),
            budget,
        }
    }

    /// `None` if it is refused, or the budget is gone.
    pub fn play(&mut self, command: Command) -> Option<()> {
        let step = self.plan_step_for(command);
        let events = self
            .adventure
            .play(&adventure::Command::Crawl(command))
            .ok()?;
        charge_for(&events, &self.adventure, self.budget);
        self.so_far.moves.push(Word::Crawl(command));
        self.so_far.steps.extend(step);
        if self.adventure.active_encounter().is_some() {
            close_encounter(&mut self.adventure);
            self.so_far.moves.push(Word::Auto);
        }
        (!self.budget.is_spent()).then_some(())
    }

    /// The record, if it ends in a win.
    pub fn finish(self) -> Option<Solution> {
        let crawl = self.adventure.crawl();
        (crawl.outcome() == Outcome::Won).then(|| Solution {
            health: crawl.hero().health(),
            ..self.so_far
        })
    }

    fn follow(&mut self, Decision { from, command }: Decision, mode: SearchMode) -> Option<()> {
        let crawl = self.adventure.crawl();
        let route = crawl.route(|_| true, |pos| pos == from)?;
        let area = crawl.map().area();
        self.budget
            .charge_parts((area / 1_000 + area.min(2 * route.len() * route.len())) as u64);
        route
            .into_iter()
            .try_for_each(|towards| self.play(Command::Step(towards)))?;
        if mode == SearchMode::Quick && self.rest_matters(command) {
            self.play(Command::Rest)?;
        }
        self.play(command)
    }

    /// The search rests before everything. The solution does only where that changes something.
    fn rest_matters(&self, command: Command) -> bool {
        let mut rested = self.adventure.crawl().clone();
        let is_contest = matches!(command, Command::Step(towards) if matches!(rested.tile(rested.at().step(towards)), Tile::Challenger(_)));
        let is_refused = rested.check(command).is_err();
        rested.play(Command::Rest).is_ok()
            && (is_contest
                || is_refused
                || rested.price(command) != self.adventure.crawl().price(command))
    }

    fn plan_step_for(&self, command: Command) -> Option<PlanStep> {
        let crawl = self.adventure.crawl();
        let (from, mut at) = (crawl.at(), crawl.at());
        let action = match (crawl.target(command), command) {
            (Some(target), _) => {
                at = target.at;
                let after_rest = self.so_far.moves.last() == Some(&Word::Crawl(Command::Rest));
                PlanAction::Fight {
                    enemy: crawl.enemy(at)?.name.clone(),
                    price: crawl.price(command)?,
                    by_spell: target.distance > 0,
                    after_rest,
                }
            }
            (None, Command::Step(towards)) => {
                at = from.step(towards);
                match crawl.tile(at) {
                    Tile::Pickup(Reward::Key) => PlanAction::Key,
                    Tile::Pickup(_) => PlanAction::Open(crawl.treasure(at).cloned()),
                    Tile::Door => PlanAction::Door,
                    Tile::Gateway => PlanAction::Gateway,
                    _ => PlanAction::Meet(self.adventure.encounter_at(at)?.name.clone()),
                }
            }
            (None, Command::Swap) => PlanAction::Swap(crawl.lying().get(&at)?.clone()),
            (None, Command::Yield) => PlanAction::Yield,
            (None, Command::Rest | Command::Cast(_)) => return None,
        };
        Some(PlanStep { from, at, action })
    }
}

/// The moves that carry out `decisions`, if playing them really does win.
pub fn solution(
    start: &Adventure,
    graph: &LevelGraph,
    mode: SearchMode,
    mut decisions: Vec<Decision>,
) -> Option<Solution> {
    if mode != SearchMode::Steps {
        tidy(start, graph, mode, &mut decisions);
    }
    let budget = Budget::new(WALKING_BUDGET);
    let mut walker = Walker::new(start, &budget);
    decisions
        .into_iter()
        .try_for_each(|decision| walker.follow(decision, mode))?;
    walker.finish()
}

/// Drops each decision that the hero finishes just as well without. The search takes all that is free, needed or not.
fn tidy(start: &Adventure, graph: &LevelGraph, mode: SearchMode, decisions: &mut Vec<Decision>) {
    let budget = Budget::new(TIDYING_BUDGET);
    let finish = |decisions: &[Decision], skipped: usize| {
        let mut state = start.clone();
        for (_, decision) in decisions
            .iter()
            .enumerate()
            .filter(|&(place, _)| place != skipped)
        {
            budget.charge_parts(graph.len() as u64 / 2);
            let is_allowed =
                !budget.is_spent() && Region::of(graph, state.crawl()).holds(decision.from);
            is_allowed.then(|| decision.apply(&mut state, mode, &budget).ok())??;
        }
        (state.crawl().outcome() == Outcome::Won).then(|| {
            (
                state.crawl().spare_spawns().len(),
                state.crawl().hero().health(),
            )
        })
    };
    let Some(mut best) = finish(decisions, usize::MAX) else {
        return;
    };
    for place in (0..decisions.len() - 1).rev() {
        if let Some(as_good) = finish(decisions, place).filter(|&without| without >= best) {
            best = as_good;
            decisions.remove(place);
        }
    }
}
