//! Turning decisions into single moves, by playing them through the real rules.

use super::Budget;
use super::atlas::Atlas;
use super::decisions::{Decision, Grain, Region, charge_for};
use crate::bots::players::close_encounter;
use crate::content::moves::Word;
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
    pub stops: Vec<Stop>,
    /// At the gateway.
    pub health: Points,
}

/// One decision of a solution.
#[derive(Clone, Debug, PartialEq)]
pub struct Stop {
    /// Where the hero stands to do it, and the tile that it is done to.
    pub from: Pos,
    pub at: Pos,
    pub deed: Deed,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Deed {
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
            stops: Vec::new(),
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
        let stop = self.stop_for(command);
        let events = self
            .adventure
            .play(&adventure::Command::Crawl(command))
            .ok()?;
        charge_for(&events, &self.adventure, self.budget);
        self.so_far.moves.push(Word::Crawl(command));
        self.so_far.stops.extend(stop);
        if self.adventure.open().is_some() {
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

    fn follow(&mut self, Decision { from, command }: Decision, grain: Grain) -> Option<()> {
        let crawl = self.adventure.crawl();
        let route = crawl.route(|_| true, |pos| pos == from)?;
        let area = crawl.level().area();
        self.budget
            .charge_parts((area / 1_000 + area.min(2 * route.len() * route.len())) as u64);
        route
            .into_iter()
            .try_for_each(|towards| self.play(Command::Step(towards)))?;
        if grain == Grain::Quick && self.rest_matters(command) {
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

    fn stop_for(&self, command: Command) -> Option<Stop> {
        let crawl = self.adventure.crawl();
        let (from, mut at) = (crawl.at(), crawl.at());
        let deed = match (crawl.target(command), command) {
            (Some(target), _) => {
                at = target.at;
                let after_rest = self.so_far.moves.last() == Some(&Word::Crawl(Command::Rest));
                Deed::Fight {
                    enemy: crawl.enemy(at)?.name.clone(),
                    price: crawl.price(command)?,
                    by_spell: target.distance > 0,
                    after_rest,
                }
            }
            (None, Command::Step(towards)) => {
                at = from.step(towards);
                match crawl.tile(at) {
                    Tile::Pickup(Reward::Key) => Deed::Key,
                    Tile::Pickup(_) => Deed::Open(crawl.treasure(at).cloned()),
                    Tile::Door => Deed::Door,
                    Tile::Gateway => Deed::Gateway,
                    _ => Deed::Meet(self.adventure.encounter_at(at)?.name.clone()),
                }
            }
            (None, Command::Swap) => Deed::Swap(crawl.lying().get(&at)?.clone()),
            (None, Command::Yield) => Deed::Yield,
            (None, Command::Rest | Command::Cast(_)) => return None,
        };
        Some(Stop { from, at, deed })
    }
}

/// The moves that carry out `decisions`, if playing them really does win.
pub fn solution(
    start: &Adventure,
    atlas: &Atlas,
    grain: Grain,
    mut decisions: Vec<Decision>,
) -> Option<Solution> {
    if grain != Grain::Steps {
        tidy(start, atlas, grain, &mut decisions);
    }
    let budget = Budget::new(WALKING_BUDGET);
    let mut walker = Walker::new(start, &budget);
    decisions
        .into_iter()
        .try_for_each(|decision| walker.follow(decision, grain))?;
    walker.finish()
}

/// Drops each decision that the hero finishes just as well without. The search takes all that is free, needed or not.
fn tidy(start: &Adventure, atlas: &Atlas, grain: Grain, decisions: &mut Vec<Decision>) {
    let budget = Budget::new(TIDYING_BUDGET);
    let finish = |decisions: &[Decision], skipped: usize| {
        let mut state = start.clone();
        for (_, decision) in decisions
            .iter()
            .enumerate()
            .filter(|&(place, _)| place != skipped)
        {
            budget.charge_parts(atlas.len() as u64 / 2);
            let is_allowed =
                !budget.is_spent() && Region::of(atlas, state.crawl()).holds(decision.from);
            is_allowed.then(|| decision.apply(&mut state, grain, &budget).ok())??;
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
