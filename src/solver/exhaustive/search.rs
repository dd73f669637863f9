//! Best-first search over whole states.

use std::sync::Arc;

use super::blame::Frontier;
use super::gifts;
use super::key::{Key, bytes_added};
use super::moves::{mana_is_settled, worth_trying};
use super::queue::{Queue, Standing};
use super::seen::{self, Health, Seen, Situation};
use super::survey::Survey;
use crate::players::Ways;
use crate::rules::adventure::Adventure;
use crate::rules::crawl::{Command, Crawl, Outcome, Pos};
use crate::rules::points::Points;
use crate::solver::assumptions::Assumption;
use crate::solver::budget::Budget;
use crate::solver::closing::Closed;
use crate::solver::decision::{Decision, Resting};
use crate::solver::limits::Limits;
use crate::solver::paths::{Paths, free_step};
use crate::solver::search::{Found, Goal};
use crate::solver::trail::{Trail, TrailMark};
use crate::solver::walker::{tile_acted_on, walk_out_freely};

/// In parts of a state. A part buys about a byte, so the budget bounds the memory as well as the time.
const KEEPING_CHARGE: u64 = 900;

/// For resting whenever he can to lose nothing.
const RESTING_NEEDS: &[Assumption] = &[Assumption::PlentyNeverHurts];

/// How much a search leaves out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Thoroughness {
    /// He rests whenever he can, and more health is taken to be better. It notes when that may lose a win.
    Quick,
    Exact,
}

/// A position, and how it was come to.
#[derive(Clone)]
struct State {
    adventure: Adventure,
    mark: TrailMark,
}

/// A state that has yet to be tried.
struct Waiting {
    state: State,
    situation: Situation,
}

#[derive(Clone, Copy)]
struct Win {
    health: Points,
    mark: TrailMark,
}

/// One search of one level.
pub struct Search<'a> {
    survey: &'a Survey,
    thoroughness: Thoroughness,
    limits: Limits,
    goal: Goal,
    budget: &'a Budget,
    seen: Seen,
    trail: Trail,
    queue: Queue<Waiting>,
    frontier: Frontier,
    best_win: Option<Win>,
    /// Whether nothing that was left out so far could have led to a better win.
    is_sound: bool,
}

impl<'a> Search<'a> {
    pub fn new(
        survey: &'a Survey,
        thoroughness: Thoroughness,
        limits: Limits,
        goal: Goal,
        budget: &'a Budget,
    ) -> Self {
        Self {
            survey,
            thoroughness,
            limits,
            goal,
            budget,
            seen: Seen::default(),
            trail: Trail::default(),
            queue: Queue::new(),
            frontier: Frontier::default(),
            best_win: None,
            is_sound: true,
        }
    }

    /// `start` must have no encounter open.
    pub fn run(mut self, start: &Adventure) -> Found {
        if start.active_encounter().is_some() {
            return Found::Nothing;
        }
        self.is_sound = self.thoroughness == Thoroughness::Exact
            || (self.more_health_is_never_worse(start.crawl())
                && self.survey.kept.covers(gifts::NEEDS)
                && self.survey.kept.covers(RESTING_NEEDS));
        let first = State {
            adventure: start.clone(),
            mark: TrailMark::default(),
        };
        self.consider(first, start);
        while !self.must_stop()
            && let Some(waiting) = self.queue.pop()
        {
            self.expand(&waiting.state, waiting.situation);
        }
        self.conclude(start)
    }

    fn must_stop(&self) -> bool {
        self.budget.is_spent() || (self.goal == Goal::AnyWin && self.best_win.is_some())
    }

    fn may_die(&self, crawl: &Crawl) -> bool {
        !self.limits.usable_spawns(crawl).is_empty()
    }

    fn more_health_is_never_worse(&self, crawl: &Crawl) -> bool {
        self.survey.kept.covers(seen::NEEDS)
            && !self.may_die(crawl)
            && !self.survey.contests.may_favour_the_weak(crawl)
    }

    /// A quick search takes every shortcut, and an exact one only those that are sound.
    fn takes_a_shortcut(&self, is_sound: bool) -> bool {
        is_sound || self.thoroughness == Thoroughness::Quick
    }

    fn conclude(&self, start: &Adventure) -> Found {
        let has_missed_nothing = self.is_sound && !self.must_stop();
        match self.best_win {
            Some(win) => {
                match walk_out_freely(start, &self.trail.decisions_up_to(win.mark), self.budget) {
                    Some(solution) => Found::Win {
                        is_proven_best: has_missed_nothing && solution.health == win.health,
                        solution,
                    },
                    None => Found::Nothing,
                }
            }
            None if has_missed_nothing => Found::NoWinExists(self.frontier.reason(start.crawl())),
            None => Found::Nothing,
        }
    }

    /// Considers every state that is one decision on from `state`.
    fn expand(&mut self, state: &State, situation: Situation) {
        let crawl = state.adventure.crawl();
        if self.seen.has_tried(situation, crawl.at()) {
            return;
        }
        let takes_gifts = self.takes_a_shortcut(self.survey.kept.covers(gifts::NEEDS));
        if takes_gifts && mana_is_settled(crawl, self.survey) {
            let gifts = gifts::within_reach(crawl, situation.rule, self.budget);
            if !gifts.is_empty() {
                return self.take_all(state, &gifts);
            }
        }
        let stands = self.untried_stands(crawl, situation);
        self.seen.note_tried(situation, stands.iter().copied());
        for from in stands {
            self.frontier.stood_on.insert(from);
            let adventure = &state.adventure;
            for command in worth_trying(adventure, from, self.survey, self.limits, self.budget) {
                self.follow_each_way(state, Decision::new(from, command));
            }
            if self.must_stop() {
                return;
            }
        }
        if self.may_die(crawl) {
            let from = crawl.at();
            let command = Command::Yield;
            self.follow(state, Decision::new(from, command));
        }
    }

    /// Whatever free steps lead to from a tile that has been tried was tried along with it.
    fn untried_stands(&self, crawl: &Crawl, situation: Situation) -> Vec<Pos> {
        if !mana_is_settled(crawl, self.survey) {
            return vec![crawl.at()];
        }
        let paths = Paths::from_hero(crawl, |from, towards| {
            free_step(crawl, from, towards).filter(|&pos| !self.seen.has_tried(situation, pos))
        });
        paths.charge(crawl, self.budget);
        let stands: Vec<Pos> = paths.tiles().collect();
        self.budget
            .charge_parts(stands.len() as u64 * self.seen.cost_of_a_look(situation));
        stands
    }

    /// Where more health is never worse, the contest is a duel or a riddle, and only its best win counts.
    /// Anywhere else a quick search is not sound anyway.
    fn follow_each_way(&mut self, before: &State, decision: Decision) {
        let Some(ways) = self.follow(before, decision) else {
            return;
        };
        if self.more_health_is_never_worse(before.adventure.crawl()) {
            self.is_sound &= ways.is_unbeaten();
            return;
        }
        self.is_sound &= ways.is_whole();
        let others = match self.thoroughness {
            Thoroughness::Quick => ways.worth_a_try().to_vec(),
            Thoroughness::Exact => ways.others().collect(),
        };
        for way in others {
            if self.must_stop() {
                return;
            }
            self.follow(before, decision.by_way(way));
        }
    }

    /// Considers where `decision` leads, unless the rules or the limits forbid it.
    /// Gives the ways through any exact encounter that it opens.
    fn follow(&mut self, before: &State, decision: Decision) -> Option<Arc<Ways>> {
        let mut state = before.clone();
        let ways = self.play(&mut state, decision).ok()?;
        let crawl = state.adventure.crawl();
        if self.limits.allow_move(before.adventure.crawl(), crawl) {
            self.consider(state, &before.adventure);
        }
        ways
    }

    /// Considers only where the last of `pickups` leaves him.
    fn take_all(&mut self, before: &State, pickups: &[Decision]) {
        let mut state = before.clone();
        for &pickup in pickups {
            if self.must_stop() || self.play(&mut state, pickup).is_err() {
                return;
            }
        }
        self.consider(state, &before.adventure);
    }

    fn play(&mut self, state: &mut State, decision: Decision) -> Closed {
        let adventure = &mut state.adventure;
        adventure.skip_walk_to(decision.from);
        let target = tile_acted_on(adventure.crawl(), decision.command);
        let may_cast =
            adventure.crawl().enemy(target).is_some() && adventure.crawl().hero().can_cast();
        let ways = decision.apply(adventure, Resting::OnlyWhenTold, self.budget)?;
        let after = adventure.crawl();
        if after.cleared().contains(target) {
            self.frontier.cleared.insert(target);
        }
        if may_cast && self.less_mana_might_have_paid(after) {
            self.is_sound = false;
        }
        state.mark = self.trail.extend(state.mark, decision);
        Ok(ways)
    }

    /// Queues `state`, unless it is over or no better than one seen before.
    fn consider(&mut self, mut state: State, before: &Adventure) {
        let health = state.adventure.crawl().hero().health();
        match state.adventure.crawl().outcome() {
            Outcome::Dead => return,
            Outcome::Won => return self.note_win(health, state.mark),
            Outcome::Playing => {}
        }
        let is_settled = mana_is_settled(state.adventure.crawl(), self.survey);
        if self.thoroughness == Thoroughness::Quick && !is_settled {
            let from = state.adventure.crawl().at();
            let command = Command::Rest;
            _ = self.play(&mut state, Decision::new(from, command));
        }

        let crawl = state.adventure.crawl();
        let rule = if self.takes_a_shortcut(self.more_health_is_never_worse(crawl)) {
            Health::MoreIsNeverWorse
        } else {
            Health::MustBeEqual
        };
        let key = self.seen.id_of(Key::of(&state.adventure, self.survey));
        let situation = Situation { key, health, rule };
        self.budget
            .charge_parts(self.seen.cost_of_a_look(situation));
        if self.seen.meet(situation, crawl.at()) {
            let bytes = KEEPING_CHARGE + bytes_added(before, &state.adventure);
            self.budget.charge_parts(bytes);
            let standing = Standing::of(crawl);
            let waiting = Waiting { state, situation };
            self.queue.push(waiting, standing);
        }
    }

    /// A hero with more mana can copy each move of one with less, and no fight costs him more health.
    /// But he must cast when he can, so he may come out with less mana. That matters only if he cannot
    /// then rest.
    fn less_mana_might_have_paid(&self, after_a_fight: &Crawl) -> bool {
        self.thoroughness == Thoroughness::Quick
            && after_a_fight.outcome() == Outcome::Playing
            && !mana_is_settled(after_a_fight, self.survey)
            && !after_a_fight.can_pace()
    }

    fn note_win(&mut self, health: Points, mark: TrailMark) {
        if self.best_win.is_none_or(|best| health > best.health) {
            self.best_win = Some(Win { health, mark });
        }
    }
}
