//! Best-first search over decisions.
//!
//! A state is dropped only if it is over, hopeless, or no better than one seen before. The order in
//! which the others are tried is a guess, and no proof rests on it.

use std::cmp::Reverse;
use std::collections::hash_map::Entry;
use std::collections::{BinaryHeap, HashMap};
use std::sync::Arc;

use super::bounds::{Bounds, Cost};
use super::choices::choices;
use super::nodes::{LevelGraph, Node};
use super::region::Region;
use super::shortcuts::{SearchMode, is_free_to_kill, is_free_to_take};
use super::state_key::StateKey;
use super::tidy::tidy;
use crate::players::Ways;
use crate::rules::adventure::{Adventure, Refusal};
use crate::rules::crawl::{self, Crawl, Outcome, Price, Tile};
use crate::rules::points::Points;
use crate::solver::budget::Budget;
use crate::solver::decision::Decision;
use crate::solver::limits::Limits;
use crate::solver::reason::Reason;
use crate::solver::record::{Found, Goal, Record, State};
use crate::solver::solution::Solution;
use crate::solver::walker::walk_out;

// In parts of a state.
const ARRIVAL_CHARGE: usize = 300;
const CHARGE_PER_KEY_ENTRY: usize = 20;
const ESTIMATE_CHARGE: u64 = 400;

/// A waiting state's place in the queue. The greatest goes first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Priority {
    /// The health that he might finish with, in hundredths. It may be below 0.
    promise: i128,
    cost_to_go: Reverse<Cost<Points>>,
    /// In `Search::waiting`, so that on a tie the newest goes first.
    slot: usize,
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
    budget: &'a Budget,
    record: Record<'a>,
    bounds: Bounds<'a>,
    /// The most health that each has been seen with.
    seen: HashMap<StateKey, Points>,
    waiting: Vec<Option<Box<State>>>,
    queue: BinaryHeap<Priority>,
    farthest: Option<Farthest>,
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
            budget,
            record: Record::new(goal, budget),
            bounds: Bounds::new(graph, limits, budget),
            seen: HashMap::new(),
            waiting: Vec::new(),
            queue: BinaryHeap::new(),
            farthest: None,
        }
    }

    pub fn run(mut self, start: &Adventure) -> Found {
        self.record
            .note_shortcut(self.mode.is_sound(self.graph, start.crawl()));
        self.consider(State::first(start));
        while !self.record.must_stop()
            && let Some(next) = self.queue.pop()
        {
            let state = self.waiting[next.slot].take();
            self.expand(&state.expect("a state is queued once"));
        }
        let farthest = self.farthest.as_ref().map_or(start.crawl(), |it| &it.crawl);
        self.record.conclude(
            |decisions| solution_for(start, self.graph, self.mode, decisions, self.budget),
            || Reason::StoppedBy(self.bounds.obstacle(farthest)),
        )
    }

    /// Considers every state that is one decision on from `state`.
    fn expand(&mut self, state: &State) {
        let adventure = &state.adventure;
        for decision in choices(self.graph, adventure, self.mode, self.limits, self.budget) {
            if self.record.must_stop() {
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
            let mark = self.record.trail.extend(state.mark, decision);
            self.consider(State { adventure, mark });
        }
        ways
    }

    /// Where a fight never ends, a weaker hero might have died in time, and left a wound for his next life.
    fn note_refusal(&mut self, refusal: &Refusal, crawl: &Crawl) {
        let is_endless = matches!(refusal, Refusal::Crawl(crawl::Refusal::EndlessFight));
        if is_endless && self.mode == SearchMode::Quick && !crawl.spare_spawns().is_empty() {
            self.record.note_shortcut(false);
        }
    }

    /// Queues `state`, unless it is over, seen before, or hopeless.
    fn consider(&mut self, mut state: State) {
        let crawl = state.adventure.crawl();
        match crawl.outcome() {
            Outcome::Dead => return,
            Outcome::Won => return self.record.note_win(crawl.hero().health(), state.mark),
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
        if !is_new || self.record.has_met_its_goal() {
            return;
        }

        self.budget.charge_parts(ESTIMATE_CHARGE);
        let estimate = self.bounds.estimate(&state.adventure);
        self.note_distance(state.adventure.crawl(), estimate.cost_to_go);
        if estimate
            .most_left
            .is_some_and(|left| self.record.is_beaten_by(left))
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
                Tile::Gateway if is_unsealed && self.record.goal == Goal::AnyWin => return,
                _ => {}
            }
            if let Some(decision) = self.free_decision(&state.adventure, region, node)
                && decision
                    .apply(&mut state.adventure, resting, self.budget)
                    .is_ok()
            {
                state.mark = self.record.trail.extend(state.mark, decision);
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
            let mark = self.record.trail.extend(state.mark, way_out);
            self.record.note_win(crawl.hero().health(), mark);
        }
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
        self.queue.push(Priority {
            promise: i128::from(means.hundredths()) - i128::from(needs.hundredths()),
            cost_to_go: Reverse(cost_to_go),
            slot: self.waiting.len(),
        });
        self.waiting.push(Some(Box::new(state)));
    }
}

/// `None` if the real rules do not bear the win out.
fn solution_for(
    start: &Adventure,
    graph: &LevelGraph,
    mode: SearchMode,
    mut decisions: Vec<Decision>,
    budget: &Budget,
) -> Option<Solution> {
    let counts_steps = mode == SearchMode::Steps;
    if !counts_steps {
        tidy(start, graph, mode.resting(), &mut decisions, budget);
    }
    let mut solution = walk_out(start, &decisions, mode.resting(), budget)?;
    solution.needs_exact_mana = counts_steps;
    Some(solution)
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
