//! The decisions open in a state: which chest, door or enemy next, and from which tile.

use super::nodes::{LevelGraph, Node};
use super::region::Region;
use super::shortcuts::{SearchMode, leads_somewhere};
use crate::rules::adventure::Adventure;
use crate::rules::crawl::{Command, Crawl, Direction, Pos, SpellStats, Tile};
use crate::rules::points::Points;
use crate::solver::assumptions::Assumption;
use crate::solver::budget::Budget;
use crate::solver::decision::Decision;
use crate::solver::limits::Limits;

/// For the list to miss nothing.
pub const NEEDS: &[Assumption] = &[
    Assumption::TilesOnlyTurnToFloor,
    Assumption::EveryGainIsKnown,
    Assumption::HealthStopsAtFull,
];

/// Everything worth trying next. The rules may still refuse any of it.
///
/// The gateway is listed only among single moves: the other modes take it as soon as it is in reach.
pub fn choices(
    graph: &LevelGraph,
    adventure: &Adventure,
    mode: SearchMode,
    limits: Limits,
    budget: &Budget,
) -> Vec<Decision> {
    let crawl = adventure.crawl();
    if mode == SearchMode::Steps {
        return single_moves(crawl);
    }
    let region = Region::of(graph, crawl);
    let is_of_use = leads_somewhere(&region, crawl, mode, budget);
    let mut list = List {
        region: &region,
        adventure,
        limits,
        decisions: Vec::new(),
        potion_sizes: Vec::new(),
    };
    for node in graph.things() {
        match region.tile(node) {
            Tile::Floor | Tile::Gateway => {}
            Tile::Challenger(_) => list.add_challenge(node),
            _ if !is_of_use[node] => list.add_any_new_potion(node),
            Tile::Enemy(_) => list.add_fights(node, budget),
            _ => list.add_step_onto(node),
        }
    }
    list.add_swaps(mode);
    list.add_yield();
    list.decisions
}

fn single_moves(crawl: &Crawl) -> Vec<Decision> {
    let mut commands = Vec::new();
    for towards in Direction::ALL {
        commands.push(Command::Step(towards));
        commands.push(Command::Cast(Some(towards)));
    }
    commands.extend([Command::Rest, Command::Swap, Command::Yield]);
    let from = crawl.at();
    commands
        .into_iter()
        .map(|command| Decision::new(from, command))
        .collect()
}

/// The choices of one state, as they are gathered.
struct List<'a> {
    region: &'a Region<'a>,
    adventure: &'a Adventure,
    limits: Limits,
    decisions: Vec<Decision>,
    /// Of the lone potions listed so far.
    potion_sizes: Vec<Points>,
}

impl List<'_> {
    fn add(&mut self, from: Pos, command: Command) {
        self.decisions.push(Decision::new(from, command));
    }

    fn add_step_onto(&mut self, node: Node) {
        if let Some(step) = self.region.step_onto(node, self.adventure.crawl()) {
            self.decisions.push(step);
        }
    }

    fn add_fights(&mut self, node: Node, budget: &Budget) {
        if !budget.is_spent() {
            for approach in self.region.approaches(node, self.adventure.crawl(), budget) {
                self.decisions.push(approach.decision);
            }
        }
    }

    fn add_challenge(&mut self, node: Node) {
        let pos = self.region.graph.place(node);
        if self.limits.allow_meeting(self.adventure, pos) {
            self.add_step_onto(node);
        }
    }

    /// Potions that are in the way of nothing differ only by their size.
    fn add_any_new_potion(&mut self, node: Node) {
        let crawl = self.adventure.crawl();
        let is_hurt = !crawl.hero().fighter.health.missing().is_zero();
        if is_hurt
            && let Some(size) = self.region.potion_on(node, crawl)
            && !self.potion_sizes.contains(&size)
        {
            self.potion_sizes.push(size);
            self.add_step_onto(node);
        }
    }

    fn add_swaps(&mut self, mode: SearchMode) {
        let crawl = self.adventure.crawl();
        let held = crawl.hero().fighter.spell.as_ref().map(SpellStats::of);
        for (&pos, spell) in crawl.lying() {
            let spell = SpellStats::of(spell);
            let is_pointless = held.is_some_and(|held| match mode {
                SearchMode::Quick => held.covers(spell),
                SearchMode::Decisions | SearchMode::Steps => held == spell,
            });
            if self.region.holds(pos) && !is_pointless {
                self.add(pos, Command::Swap);
            }
        }
    }

    fn add_yield(&mut self) {
        if self.limits.may_die {
            self.add(self.adventure.crawl().at(), Command::Yield);
        }
    }
}
