//! Best-first search over decisions.

use std::cmp::Reverse;
use std::collections::hash_map::Entry;
use std::collections::{BinaryHeap, HashMap};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Arc;

use super::bounds::Bounds;
use super::decisions::{Decision, Limits, Region, SearchMode, single_moves};
use super::graph::LevelGraph;
use super::{Budget, Solution, walk};
use crate::rules::RuleSet;
use crate::rules::adventure::{Adventure, Refusal};
use crate::rules::crawl::{
    self, Command, Outcome, Pos, Price, Reward, SpellStats, Tile, TileSet, Treasure,
};
use crate::rules::points::Points;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    AnyWin,
    MostHealth,
}

pub struct Found {
    pub solution: Option<Solution>,
    /// Whether having no solution proves that there is none.
    pub is_proof: bool,
    /// The most health at the gateway, if the search has proven that no win has more.
    pub proven_best: Option<Points>,
    /// What stopped the hero where he got farthest.
    pub stopped_by: Pos,
}

/// All that the future of a state depends on.
#[derive(PartialEq, Eq, Hash)]
struct Key {
    cleared: Arc<TileSet>,
    place: Pos,
    /// `None` where more is never worse; the best seen is then kept beside the key.
    health: Option<Points>,
    mana: Points,
    weapon: Points,
    armour: Points,
    spell: Option<SpellStats>,
    spare_lives: usize,
    wounded: Vec<(Pos, Points, Points)>,
    lying: Vec<(Pos, SpellStats)>,
    /// Allies, the pack and attempts. A clash here could only lose a win at a level that is never called unwinnable.
    company: u64,
}

/// A decision, and the place in the trail of the one before it.
type Footprint = (Decision, Option<usize>);

/// A state, and the place in the trail of the decision that led to it.
type Waiting = (Adventure, Option<usize>);

pub struct Search<'a> {
    graph: &'a LevelGraph,
    mode: SearchMode,
    limits: Limits,
    goal: Goal,
    budget: &'a Budget,
    bounds: Bounds<'a>,
    seen: HashMap<Key, Points>,
    trail: Vec<Footprint>,
    /// States waiting their turn. The queue holds each one's promise, guess, and place in this list.
    waiting: Vec<Option<Box<Waiting>>>,
    queue: BinaryHeap<(i128, Reverse<u64>, usize)>,
    best_win: Option<(Points, Option<usize>)>,
    farthest: Option<(u64, Adventure)>,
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
            trail: Vec::new(),
            waiting: Vec::new(),
            queue: BinaryHeap::new(),
            best_win: None,
            farthest: None,
            is_sound: true,
        }
    }

    pub fn run(mut self, start: &Adventure) -> Found {
        self.is_sound = self.mode.is_sound(self.graph, start.crawl());
        self.consider(start.clone(), None);
        while let Some((_, _, place)) = self.queue.pop().filter(|_| !self.is_done()) {
            let (state, last) = *self.waiting[place].take().expect("a state is queued once");
            self.expand(&state, last);
        }
        let is_proof = self.is_sound && self.best_win.is_none() && !self.budget.is_spent();
        let solution = self.best_win.and_then(|(_, last)| {
            let trail = std::iter::successors(last, |&place| self.trail[place].1);
            let mut decisions: Vec<Decision> = trail.map(|place| self.trail[place].0).collect();
            decisions.reverse();
            walk::solution(start, self.graph, self.mode, decisions)
        });
        let farthest = self
            .farthest
            .as_ref()
            .map_or(start, |(_, state)| state)
            .crawl();
        Found {
            solution,
            is_proof,
            proven_best: match self.best_win {
                Some((health, _))
                    if self.goal == Goal::MostHealth
                        && self.is_sound
                        && !self.budget.is_spent() =>
                {
                    Some(health)
                }
                _ => None,
            },
            stopped_by: if is_proof {
                self.bounds.obstacle(farthest)
            } else {
                farthest.at()
            },
        }
    }

    fn is_done(&self) -> bool {
        self.budget.is_spent() || (self.goal == Goal::AnyWin && self.best_win.is_some())
    }

    fn expand(&mut self, state: &Adventure, last: Option<usize>) {
        let crawl = state.crawl();
        let decisions = match self.mode {
            SearchMode::Steps => single_moves(crawl),
            mode => Region::of(self.graph, crawl).decisions(state, mode, self.limits, self.budget),
        };
        for decision in decisions {
            if self.is_done() {
                return;
            }
            let mut next = state.clone();
            match decision.apply(&mut next, self.mode, self.budget) {
                Ok(()) if self.breaks_limits(state, &next) => {}
                Ok(()) => {
                    let last = self.record(decision, last);
                    self.consider(next, last);
                }
                // A weaker hero might have died in time, and left a wound for his next life.
                Err(Refusal::Crawl(crawl::Refusal::EndlessFight))
                    if self.mode == SearchMode::Quick =>
                {
                    self.is_sound &= crawl.spare_spawns().is_empty();
                }
                Err(_) => {}
            }
        }
    }

    fn breaks_limits(&self, before: &Adventure, after: &Adventure) -> bool {
        let died = after.crawl().spare_spawns().len() < before.crawl().spare_spawns().len();
        (died && !self.limits.deaths)
            || self
                .limits
                .spared
                .is_some_and(|pos| after.crawl().enemy(pos).is_none())
    }

    fn record(&mut self, decision: Decision, last: Option<usize>) -> Option<usize> {
        self.trail.push((decision, last));
        Some(self.trail.len() - 1)
    }

    fn note_win(&mut self, health: Points, last: Option<usize>) {
        if self.best_win.is_none_or(|(best, _)| health > best) {
            self.best_win = Some((health, last));
        }
    }

    /// Queues `state`, unless it is over, seen before, or hopeless.
    fn consider(&mut self, mut state: Adventure, mut last: Option<usize>) {
        match state.crawl().outcome() {
            Outcome::Dead => return,
            Outcome::Won => return self.note_win(state.crawl().hero().health(), last),
            Outcome::Playing => {}
        }
        self.budget
            .charge_parts((300 + self.graph.len() + 2 * state.crawl().spare_spawns().len()) as u64);
        let mut region = Region::of(self.graph, state.crawl());
        if self.mode != SearchMode::Steps {
            self.take_what_is_free(&mut state, &mut region, &mut last);
            if let Some(way_out) = region.way_out(state.crawl()) {
                let last = self.record(way_out, last);
                self.note_win(state.crawl().hero().health(), last);
            }
        }
        let health = state.crawl().hero().health();
        match self.seen.entry(self.key(&state, &region)) {
            _ if self.goal == Goal::AnyWin && self.best_win.is_some() => return,
            Entry::Occupied(best) if *best.get() >= health => return,
            entry => _ = entry.insert_entry(health),
        }
        self.budget.charge_parts(400);
        let estimate = self.bounds.look(&state);
        if self
            .farthest
            .as_ref()
            .is_none_or(|&(guess, _)| estimate.guess < guess)
        {
            self.farthest = Some((estimate.guess, state.clone()));
        }
        if estimate
            .most_left
            .is_some_and(|left| self.best_win.is_none_or(|(best, _)| left > best))
        {
            let promise = i128::from(self.means(&state, &mut region).hundredths())
                - i128::from(estimate.guess);
            self.queue
                .push((promise, Reverse(estimate.guess), self.waiting.len()));
            self.waiting.push(Some(Box::new((state, last))));
        }
    }

    /// Health, and the potions that are there for the taking.
    fn means(&self, state: &Adventure, region: &mut Region) -> Points {
        region.edge.sort_unstable();
        region.edge.dedup();
        let chests = region
            .edge
            .iter()
            .filter(|&&node| matches!(region.tiles[node], Tile::Pickup(_)));
        let potions =
            chests.filter_map(
                |&node| match state.crawl().treasure(self.graph.place(node)) {
                    Some(Treasure::Health(amount)) => Some(*amount),
                    _ => None,
                },
            );
        state.crawl().hero().health() + potions.sum()
    }

    /// Opens what can only help, and kills what costs nothing, until no more of either is in reach.
    fn take_what_is_free(
        &mut self,
        state: &mut Adventure,
        region: &mut Region,
        last: &mut Option<usize>,
    ) {
        let mut kept = Vec::new();
        while let Some(node) = region.edge.pop().filter(|_| !self.budget.is_spent()) {
            let (crawl, pos) = (state.crawl(), self.graph.place(node));
            let decision = match region.tiles[node] {
                Tile::Floor => continue,
                Tile::Gateway
                    if self.goal == Goal::AnyWin && crawl.living_bosses().next().is_none() =>
                {
                    return;
                }
                Tile::Enemy(_) if self.kills_are_free(crawl, pos) => region
                    .best_fight(node, crawl, self.budget)
                    .filter(|&(price, _)| price == Price::Health(Points::ZERO))
                    .map(|(_, way)| way),
                _ => region
                    .is_free(node, state, self.mode)
                    .then(|| region.step_onto(node, crawl))
                    .flatten(),
            };
            match decision.filter(|decision| decision.apply(state, self.mode, self.budget).is_ok())
            {
                Some(decision) => {
                    *last = self.record(decision, *last);
                    region.grow(node);
                }
                None => kept.push(node),
            }
        }
        region.edge = kept;
    }

    fn kills_are_free(&self, crawl: &crawl::Crawl, pos: Pos) -> bool {
        self.mode == SearchMode::Quick
            && self.limits.spared != Some(pos)
            && (self.graph.spells.is_empty() || !crawl.hero().mana_per_step.is_zero())
            && matches!(crawl.map().reward(pos), None | Some(Reward::Key))
    }

    fn key(&self, state: &Adventure, region: &Region) -> Key {
        let crawl = state.crawl();
        let (own, quick) = (&crawl.hero().fighter, self.mode == SearchMode::Quick);
        let place = if self.mode == SearchMode::Steps {
            crawl.at()
        } else {
            region.name()
        };
        let spell = own.spell.as_ref().map(SpellStats::of);
        // Where a spell lies within the region makes no difference.
        let whereabouts = |pos: Pos| {
            if self.mode != SearchMode::Steps && region.holds(pos) {
                place
            } else {
                pos
            }
        };
        let mut lying: Vec<(Pos, SpellStats)> = crawl
            .lying()
            .iter()
            .map(|(&pos, spell)| (whereabouts(pos), SpellStats::of(spell)))
            .collect();
        lying.retain(|&(_, other)| !(quick && spell.is_some_and(|held| held.covers(other))));
        lying.sort_unstable();
        self.budget
            .charge_parts(20 * (crawl.lying().len() + crawl.wounded().len()) as u64);
        let is_rested =
            self.graph.spells.is_empty() || (quick && crawl.check(Command::Rest).is_ok());
        let company = self.graph.has_contests.then(|| {
            BuildHasherDefault::<DefaultHasher>::default()
                .hash_one((state.company(), state.attempts()))
        });
        Key {
            cleared: crawl.cleared().clone(),
            place,
            health: (!quick && !crawl.spare_spawns().is_empty()).then_some(own.health.now()),
            mana: if is_rested {
                own.mana.full()
            } else {
                own.mana.now()
            },
            weapon: own.weapon_damage(),
            armour: own.armour,
            spell,
            spare_lives: crawl.spare_spawns().len(),
            wounded: crawl
                .wounded()
                .iter()
                .map(|(&pos, enemy)| (pos, enemy.health(), enemy.mana()))
                .collect(),
            lying,
            company: company.unwrap_or(0),
        }
    }
}
