//! Best-first search over whole states.
//!
//! A quick one has him rest whenever he can, and takes more health to be better. It notes when that may lose a win.

use std::sync::Arc;

use super::blame::Frontier;
use super::key::{Key, bytes_added};
use super::moves::{mana_is_settled, worth_trying};
use super::pickups;
use super::queue::{Queue, Standing};
use super::seen::{self, HealthRule, Seen, Situation};
use super::survey::Survey;
use crate::players::Ways;
use crate::rules::adventure::Adventure;
use crate::rules::crawl::{Command, Crawl, Outcome, Pos};
use crate::solver::assumptions::Assumption;
use crate::solver::budget::Budget;
use crate::solver::closing::Closed;
use crate::solver::decision::{Decision, Resting};
use crate::solver::limits::Limits;
use crate::solver::paths::{Paths, free_step};
use crate::solver::record::{Found, Goal, Record, State, Thoroughness};
use crate::solver::walker::{tile_acted_on, walk_out_freely};

/// In parts of a state. A part buys about a byte, so the budget bounds the memory as well as the time.
const KEEPING_CHARGE: u64 = 900;

/// For resting whenever he can to lose nothing.
const RESTING_NEEDS: &[Assumption] = &[Assumption::PlentyNeverHurts];

/// A state that has yet to be tried.
struct Waiting {
    state: State,
    situation: Situation,
}

/// One search of one level.
pub struct Search<'a> {
    survey: &'a Survey,
    thoroughness: Thoroughness,
    limits: Limits,
    budget: &'a Budget,
    record: Record<'a>,
    seen: Seen,
    queue: Queue<Waiting>,
    frontier: Frontier,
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
            budget,
            record: Record::new(goal, budget),
            seen: Seen::default(),
            queue: Queue::new(),
            frontier: Frontier::default(),
        }
    }

    /// `start` must have no encounter open.
    pub fn run(mut self, start: &Adventure) -> Found {
        if start.active_encounter().is_some() {
            return Found::Nothing;
        }
        if self.thoroughness == Thoroughness::Quick {
            let kept = self.survey.kept;
            self.record
                .note_shortcut(self.more_health_is_never_worse(start.crawl()));
            self.record.note_shortcut(kept.covers(pickups::NEEDS));
            self.record.note_shortcut(kept.covers(RESTING_NEEDS));
        }
        self.consider(State::first(start), start);
        while !self.record.must_stop()
            && let Some(waiting) = self.queue.pop()
        {
            self.expand(&waiting.state, waiting.situation);
        }
        self.record.conclude(
            |decisions| walk_out_freely(start, &decisions, self.budget),
            || self.frontier.reason(start.crawl()),
        )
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

    /// Considers every state that is one decision on from `state`.
    fn expand(&mut self, state: &State, situation: Situation) {
        let crawl = state.adventure.crawl();
        if self.seen.has_tried(situation, crawl.at()) {
            return;
        }
        let takes_pickups = self.takes_a_shortcut(self.survey.kept.covers(pickups::NEEDS));
        if takes_pickups && mana_is_settled(crawl, self.survey) {
            let pickups = pickups::within_reach(crawl, situation.rule, self.budget);
            if !pickups.is_empty() {
                return self.take_all(state, &pickups);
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
            if self.record.must_stop() {
                return;
            }
        }
        if self.may_die(crawl) {
            self.follow(state, Decision::new(crawl.at(), Command::Yield));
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
            self.record.note_shortcut(ways.is_unbeaten());
            return;
        }
        self.record.note_shortcut(ways.is_whole());
        let others = match self.thoroughness {
            Thoroughness::Quick => ways.worth_a_try().to_vec(),
            Thoroughness::Exact => ways.others().collect(),
        };
        for way in others {
            if self.record.must_stop() {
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
            if self.record.must_stop() || self.play(&mut state, pickup).is_err() {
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
            self.record.note_shortcut(false);
        }
        state.mark = self.record.trail.extend(state.mark, decision);
        Ok(ways)
    }

    /// Queues `state`, unless it is over or no better than one seen before.
    fn consider(&mut self, mut state: State, before: &Adventure) {
        let health = state.adventure.crawl().hero().health();
        match state.adventure.crawl().outcome() {
            Outcome::Dead => return,
            Outcome::Won => return self.record.note_win(health, state.mark),
            Outcome::Playing => {}
        }
        let is_settled = mana_is_settled(state.adventure.crawl(), self.survey);
        if self.thoroughness == Thoroughness::Quick && !is_settled {
            let rest = Decision::new(state.adventure.crawl().at(), Command::Rest);
            _ = self.play(&mut state, rest);
        }

        let crawl = state.adventure.crawl();
        let rule = if self.takes_a_shortcut(self.more_health_is_never_worse(crawl)) {
            HealthRule::MoreIsNeverWorse
        } else {
            HealthRule::MustBeEqual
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
}
