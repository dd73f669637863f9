//! The floor that the hero can walk over in one state, and how he gets at the things round it.
//!
//! Walking is free and can be walked back, so he is as good as on every tile of it at once.

use super::nodes::{LevelGraph, Node};
use crate::rules::crawl::{Command, Crawl, Direction, Pos, Price, Tile, Treasure};
use crate::rules::points::Points;
use crate::solver::assumptions::Assumption;
use crate::solver::budget::Budget;
use crate::solver::decision::Decision;

/// For a region to stand for each of its tiles, and one approach for all of its distance.
pub const NEEDS: &[Assumption] = &[
    Assumption::WalkingIsFree,
    Assumption::WalksCanBeReversed,
    Assumption::FightsStandAlone,
];

/// A way to start a fight.
#[derive(Clone, Copy)]
pub struct Approach {
    /// 0 for walking in.
    pub distance: u32,
    pub decision: Decision,
}

/// A way to start a fight, and what it would cost.
#[derive(Clone, Copy)]
pub struct PricedFight {
    pub price: Price,
    pub decision: Decision,
}

/// The nodes that the hero can walk to without setting anything off.
pub struct Region<'a> {
    pub graph: &'a LevelGraph,
    tiles: Vec<Tile>,
    inside: Vec<bool>,
    /// The things that touch it. One may be listed more than once, or have been cleared since.
    pub edge: Vec<Node>,
}

impl<'a> Region<'a> {
    pub fn of(graph: &'a LevelGraph, crawl: &Crawl) -> Self {
        let mut region = Self {
            graph,
            tiles: graph.tiles(crawl),
            inside: vec![false; graph.len()],
            edge: Vec::new(),
        };
        if let Some(start) = graph.node(crawl.at()) {
            region.grow(start);
        }
        region
    }

    /// Takes in `cleared`, and all the floor behind it.
    pub fn grow(&mut self, cleared: Node) {
        self.tiles[cleared] = Tile::Floor;
        self.inside[cleared] = true;
        let mut open = vec![cleared];
        while let Some(node) = open.pop() {
            for next in self.graph.neighbours(node) {
                if self.tiles[next] != Tile::Floor {
                    self.edge.push(next);
                } else if !self.inside[next] {
                    self.inside[next] = true;
                    open.push(next);
                }
            }
        }
    }

    /// What stands on any node, inside or out.
    pub fn tile(&self, node: Node) -> Tile {
        self.tiles[node]
    }

    /// The health in the chest on `node`, if it is unopened and holds a potion.
    pub fn potion_on(&self, node: Node, crawl: &Crawl) -> Option<Points> {
        if !matches!(self.tiles[node], Tile::Pickup(_)) {
            return None;
        }
        match crawl.treasure(self.graph.place(node))? {
            Treasure::Health(amount) => Some(*amount),
            _ => None,
        }
    }

    pub fn has_node(&self, node: Node) -> bool {
        self.inside[node]
    }

    pub fn holds(&self, pos: Pos) -> bool {
        self.graph.node(pos).is_some_and(|node| self.inside[node])
    }

    /// A tile that stands for the whole region, wherever in it the hero is.
    pub fn first_place(&self) -> Pos {
        let first = self.inside.iter().position(|&inside| inside);
        self.graph.place(first.unwrap_or(0))
    }

    /// Stepping onto a thing from the side nearest the hero, if it is at the edge.
    pub fn step_onto(&self, node: Node, crawl: &Crawl) -> Option<Decision> {
        let step = |towards: Direction| {
            let from = self.graph.place(node).step(towards.opposite());
            Decision::new(from, Command::Step(towards))
        };
        let steps = Direction::ALL.into_iter().map(step);
        nearest(steps.filter(|step| self.holds(step.from)), crawl)
    }

    /// The step that wins, if a gateway is open and at the edge.
    pub fn way_out(&self, crawl: &Crawl) -> Option<Decision> {
        if crawl.living_bosses().next().is_some() {
            return None;
        }
        let gateways = self.graph.gateways.iter();
        nearest(
            gateways.filter_map(|&node| self.step_onto(node, crawl)),
            crawl,
        )
    }

    /// One approach to the enemy on `node` from each distance that is open, the shortest first.
    ///
    /// One is enough, since a fight depends only on the hero, the enemy and the distance.
    pub fn approaches(&self, node: Node, crawl: &Crawl, budget: &Budget) -> Vec<Approach> {
        let mut approaches = Vec::new();
        if let Some(decision) = self.step_onto(node, crawl) {
            approaches.push(Approach {
                distance: 0,
                decision,
            });
        }
        let enemy = self.graph.place(node);
        let spell = crawl.hero().fighter.spell.as_ref();
        let range = spell.map_or(0, |spell| spell.cast_range);
        for towards in Direction::ALL {
            let command = Command::Cast(Some(towards));
            for (distance, from) in crawl.free_line(enemy, towards.opposite(), range) {
                budget.charge_parts(2);
                if self.holds(from) {
                    let decision = Decision::new(from, command);
                    approaches.push(Approach { distance, decision });
                }
            }
        }
        approaches.sort_by_key(|way| (way.distance, way.decision.from.distance(crawl.at())));
        approaches.dedup_by_key(|way| way.distance);
        approaches
    }

    /// The cheapest way for a rested hero to fight the enemy on `node`. On a tie, the shortest.
    pub fn best_fight(&self, node: Node, crawl: &Crawl, budget: &Budget) -> Option<PricedFight> {
        let approaches = self.approaches(node, crawl, budget);
        if approaches.is_empty() {
            return None;
        }
        let enemy = crawl.enemy(self.graph.place(node))?;
        let mut hero = crawl.hero().clone();
        if !hero.mana_per_step.is_zero() && crawl.can_pace() {
            hero.fighter.mana.fill();
        }
        let spell = hero.fighter.spell.as_ref();
        let can_cast =
            hero.can_cast() && spell.is_some_and(|spell| spell.damage > enemy.fighter.ward);

        let mut best: Option<PricedFight> = None;
        for Approach { distance, decision } in approaches {
            if budget.is_spent() || (distance > 0 && !can_cast) {
                break;
            }
            let (price, rounds) = Price::timed(&hero, enemy, distance);
            budget.charge_parts(rounds.into());
            if best.is_none_or(|best| price < best.price) {
                best = Some(PricedFight { price, decision });
            }
        }
        best
    }
}

/// The first of `decisions` that is made nearest to the hero, as the crow flies.
fn nearest(decisions: impl Iterator<Item = Decision>, crawl: &Crawl) -> Option<Decision> {
    decisions.min_by_key(|decision| decision.from.distance(crawl.at()))
}
