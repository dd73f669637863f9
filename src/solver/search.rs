//! Best-first search over decisions.
//!
//! A state is dropped only if it is over, hopeless, or no better than one seen before. The order in
//! which the others are tried is a guess, and no proof rests on it.

use std::cmp::Reverse;
use std::collections::hash_map::Entry;
use std::collections::{BinaryHeap, HashMap};
use std::sync::Arc;

use super::bounds::{Bounds, Cost};
use super::budget::Budget;
use super::choices::choices;
use super::decision::Decision;
use super::graph::{LevelGraph, Node};
use super::limits::Limits;
use super::reason::Reason;
use super::region::Region;
use super::shortcuts::{SearchMode, is_free_to_kill, is_free_to_take};
use super::solution::Solution;
use super::state_key::StateKey;
use super::tidy::tidy;
use super::trail::{Trail, TrailMark};
use super::walker::walk_out;
use crate::players::Ways;
use crate::rules::adventure::{Adventure, Refusal};
use crate::rules::crawl::{self, Crawl, Outcome, Price, Tile};
use crate::rules::points::Points;

// In parts of a state.
const ARRIVAL_CHARGE: usize = 300;
const CHARGE_PER_KEY_ENTRY: usize = 20;
const ESTIMATE_CHARGE: u64 = 400;

/// When a search may stop.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    AnyWin,
    MostHealth,
}

/// How a search ended. What it proves holds within its limits, and as far as `Method::can_prove` says.
pub enum Found {
    Win {
        solution: Solution,
        /// Whether no win ends with more health.
        is_proven_best: bool,
    },
    NoWinExists(Reason),
    /// No win, and no proof: the budget ran out, or a shortcut was not sound.
    Nothing,
}

impl Found {
    pub fn into_solution(self) -> Option<Solution> {
        match self {
            Self::Win { solution, .. } => Some(solution),
            Self::NoWinExists(_) | Self::Nothing => None,
        }
    }
}

/// A position, and how it was come to.
struct State {
    adventure: Adventure,
    mark: TrailMark,
}

/// A waiting state's place in the queue. The greatest goes first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Ticket {
    /// The health that he might finish with, in hundredths. It may be below 0.
    promise: i128,
    cost_to_go: Reverse<Cost<Points>>,
    /// In `Search::waiting`, so that on a tie the newest goes first.
    slot: usize,
}

#[derive(Clone, Copy)]
struct Win {
    health: Points,
    mark: TrailMark,
}

/// The position that seemed nearest to a win.
struct Farthest {
    cost_to_go: Cost<Points>,
    crawl: Crawl,
}

/// One search of one level.
pub struct Search<'a> {
    graph: &'a LevelGraph,
    mode: SearchMode,
    limits: Limits,
    goal: Goal,
    budget: &'a Budget,
    bounds: Bounds<'a>,
    /// The most health that each has been seen with.
    seen: HashMap<StateKey, Points>,
    trail: Trail,
    waiting: Vec<Option<Box<State>>>,
    queue: BinaryHeap<Ticket>,
    best_win: Option<Win>,
    farthest: Option<Farthest>,
    /// Whether nothing that was left out so far could have led to a better win.
    is_sound: bool,
}

impl<'a> Search<'a> {
    pub fn new(
        graph: &'a LevelGraph,
        mode: SearchMode,
        limits: Limits,
        goal: Goal,
        budget: &'a Budget,
    ) -> Self {
        Self {
            graph,
            mode,
            limits,
            goal,
            budget,
            bounds: Bounds::new(graph, limits, budget),
            seen: HashMap::new(),
            trail: Trail::default(),
            waiting: Vec::new(),
            queue: BinaryHeap::new(),
            best_win: None,
            farthest: None,
            is_sound: true,
        }
    }

    pub fn run(mut self, start: &Adventure) -> Found {
        self.is_sound = self.mode.is_sound(self.graph, start.crawl());
        self.consider(State {
            adventure: start.clone(),
            mark: TrailMark::default(),
        });
        while !self.must_stop()
            && let Some(ticket) = self.queue.pop()
        {
            let state = self.waiting[ticket.slot]
                .take()
                .expect("a state is queued once");
            self.expand(&state);
        }
        self.conclude(start)
    }

    fn must_stop(&self) -> bool {
        self.budget.is_spent() || self.has_met_its_goal()
    }

    fn has_met_its_goal(&self) -> bool {
        self.goal == Goal::AnyWin && self.best_win.is_some()
    }

    fn conclude(mut self, start: &Adventure) -> Found {
        let has_missed_nothing = self.is_sound && !self.must_stop();
        match self.best_win {
            Some(win) => match self.solution_for(start, win) {
                Some(solution) => Found::Win {
                    is_proven_best: has_missed_nothing && solution.health == win.health,
                    solution,
                },
                None => Found::Nothing,
            },
            None if has_missed_nothing => {
                let farthest = self.farthest.as_ref();
                let crawl = farthest.map_or(start.crawl(), |farthest| &farthest.crawl);
                Found::NoWinExists(Reason::StoppedBy(self.bounds.obstacle(crawl)))
            }
            None => Found::Nothing,
        }
    }

    /// `None` if the real rules do not bear the win out.
    fn solution_for(&self, start: &Adventure, win: Win) -> Option<Solution> {
        let resting = self.mode.resting();
        let mut decisions = self.trail.decisions_up_to(win.mark);
        let counts_steps = self.mode == SearchMode::Steps;
        if !counts_steps {
            tidy(start, self.graph, resting, &mut decisions, self.budget);
        }
        let mut solution = walk_out(start, &decisions, resting, self.budget)?;
        solution.needs_exact_mana = counts_steps;
        Some(solution)
    }

    /// Considers every state that is one decision on from `state`.
    fn expand(&mut self, state: &State) {
        for decision in choices(
            self.graph,
            &state.adventure,
            self.mode,
            self.limits,
            self.budget,
        ) {
            if self.must_stop() {
                return;
            }
            if let Some(ways) = self.follow(state, decision) {
                for &way in ways.worth_a_try() {
                    self.follow(state, decision.by_way(way));
                }
            }
        }
    }

    /// Considers where `decision` leads, and gives the ways through any exact encounter that it opens.
    fn follow(&mut self, state: &State, decision: Decision) -> Option<Arc<Ways>> {
        let before = state.adventure.crawl();
        let mut adventure = state.adventure.clone();
        let played = decision.apply(&mut adventure, self.mode.resting(), self.budget);
        let ways = played
            .inspect_err(|refusal| self.note_refusal(refusal, before))
            .ok()?;
        if self.limits.allow_move(before, adventure.crawl()) {
            let mark = self.trail.extend(state.mark, decision);
            self.consider(State { adventure, mark });
        }
        ways
    }

    /// Where a fight never ends, a weaker hero might have died in time, and left a wound for his next life.
    fn note_refusal(&mut self, refusal: &Refusal, crawl: &Crawl) {
        let is_endless = matches!(refusal, Refusal::Crawl(crawl::Refusal::EndlessFight));
        if is_endless && self.mode == SearchMode::Quick && !crawl.spare_spawns().is_empty() {
            self.is_sound = false;
        }
    }

    /// Queues `state`, unless it is over, seen before, or hopeless.
    fn consider(&mut self, mut state: State) {
        let crawl = state.adventure.crawl();
        match crawl.outcome() {
            Outcome::Dead => return,
            Outcome::Won => return self.note_win(crawl, state.mark),
            Outcome::Playing => {}
        }
        let size = self.graph.len() + 2 * crawl.spare_spawns().len();
        self.budget.charge_parts((ARRIVAL_CHARGE + size) as u64);

        let mut region = Region::of(self.graph, crawl);
        if self.mode != SearchMode::Steps {
            self.take_what_is_free(&mut state, &mut region);
            self.leave_if_he_can(&state, &region);
        }
        let is_new = self.note_seen(&state.adventure, &region);
        if !is_new || self.has_met_its_goal() {
            return;
        }

        self.budget.charge_parts(ESTIMATE_CHARGE);
        let estimate = self.bounds.estimate(&state.adventure);
        self.note_distance(state.adventure.crawl(), estimate.cost_to_go);
        if estimate
            .most_left
            .is_some_and(|left| self.beats_the_best(left))
        {
            self.enqueue(state, &region, estimate.cost_to_go);
        }
    }

    /// Opens what can only help, and kills what costs nothing, until no more of either is in reach.
    fn take_what_is_free(&mut self, state: &mut State, region: &mut Region) {
        let resting = self.mode.resting();
        let mut left_standing = Vec::new();
        while !self.budget.is_spent()
            && let Some(node) = region.edge.pop()
        {
            let is_unsealed = state.adventure.crawl().living_bosses().next().is_none();
            match region.tile(node) {
                Tile::Floor => continue,
                Tile::Gateway if is_unsealed && self.goal == Goal::AnyWin => return,
                _ => {}
            }
            if let Some(decision) = self.free_decision(&state.adventure, region, node)
                && decision
                    .apply(&mut state.adventure, resting, self.budget)
                    .is_ok()
            {
                state.mark = self.trail.extend(state.mark, decision);
                region.grow(node);
            } else {
                left_standing.push(node);
            }
        }
        region.edge = left_standing;
    }

    /// A way to clear `node` at no loss.
    fn free_decision(
        &self,
        adventure: &Adventure,
        region: &Region,
        node: Node,
    ) -> Option<Decision> {
        let crawl = adventure.crawl();
        if is_free_to_take(region, adventure, node, self.mode) {
            return region.step_onto(node, crawl);
        }
        let pos = self.graph.place(node);
        let may_be_killed = matches!(region.tile(node), Tile::Enemy(_))
            && is_free_to_kill(self.graph, crawl, pos, self.mode);
        if !may_be_killed {
            return None;
        }
        let fight = region.best_fight(node, crawl, self.budget)?;
        (fight.price == Price::Health(Points::ZERO)).then_some(fight.decision)
    }

    fn leave_if_he_can(&mut self, state: &State, region: &Region) {
        let crawl = state.adventure.crawl();
        if let Some(way_out) = region.way_out(crawl) {
            let mark = self.trail.extend(state.mark, way_out);
            self.note_win(crawl, mark);
        }
    }

    fn note_win(&mut self, crawl: &Crawl, mark: TrailMark) {
        let health = crawl.hero().health();
        if self.beats_the_best(health) {
            self.best_win = Some(Win { health, mark });
        }
    }

    fn beats_the_best(&self, health: Points) -> bool {
        self.best_win.is_none_or(|best| health > best.health)
    }

    /// Gives whether the state is new, or has more health than it has been seen with.
    fn note_seen(&mut self, adventure: &Adventure, region: &Region) -> bool {
        let crawl = adventure.crawl();
        let entries = crawl.lying().len() + crawl.wounded().len();
        self.budget
            .charge_parts((CHARGE_PER_KEY_ENTRY * entries) as u64);

        let health = crawl.hero().health();
        match self.seen.entry(StateKey::of(adventure, region, self.mode)) {
            Entry::Occupied(most) if *most.get() >= health => false,
            entry => {
                entry.insert_entry(health);
                true
            }
        }
    }

    fn note_distance(&mut self, crawl: &Crawl, cost_to_go: Cost<Points>) {
        let farthest = self.farthest.as_ref();
        if farthest.is_none_or(|farthest| cost_to_go < farthest.cost_to_go) {
            let crawl = crawl.clone();
            self.farthest = Some(Farthest { cost_to_go, crawl });
        }
    }

    fn enqueue(&mut self, state: State, region: &Region, cost_to_go: Cost<Points>) {
        let means = health_within_reach(state.adventure.crawl(), region);
        let needs = match cost_to_go {
            Cost::Of(health) => health,
            Cost::Never => Points::MAX,
        };
        self.queue.push(Ticket {
            promise: i128::from(means.hundredths()) - i128::from(needs.hundredths()),
            cost_to_go: Reverse(cost_to_go),
            slot: self.waiting.len(),
        });
        self.waiting.push(Some(Box::new(state)));
    }
}

/// His health, and the potions that are there for the taking.
fn health_within_reach(crawl: &Crawl, region: &Region) -> Points {
    let mut edge = region.edge.clone();
    edge.sort_unstable();
    edge.dedup();
    let potions = edge
        .into_iter()
        .filter_map(|node| region.potion_on(node, crawl));
    crawl.hero().health() + potions.sum()
}
