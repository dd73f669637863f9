//! The cheapest way to every node, when entering each has a toll.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::cost::{Cost, Currency};
use crate::rules::crawl::{Crawl, Pos};
use crate::solver::budget::Budget;
use crate::solver::graph::nodes::{LevelGraph, Node};
use crate::solver::limits::Limits;

/// A state of a level, to look ahead from.
#[derive(Clone, Copy)]
pub struct Viewpoint<'a> {
    pub graph: &'a LevelGraph,
    pub crawl: &'a Crawl,
    pub limits: Limits,
    pub budget: &'a Budget,
}

/// The least that is spent on the way to each node, its own toll included.
pub struct CheapestWays<'a, T> {
    graph: &'a LevelGraph,
    spent: Vec<Cost<T>>,
}

impl<T: Currency> CheapestWays<'_, T> {
    pub fn to(&self, node: Node) -> Cost<T> {
        self.spent[node]
    }

    pub fn reach(&self, pos: Pos) -> bool {
        let node = self.graph.node(pos);
        node.is_some_and(|node| self.to(node) != Cost::Never)
    }

    pub fn cheapest_gateway(&self) -> Option<Node> {
        let gateways = self.graph.gateways.iter().copied();
        gateways.min_by_key(|&node| self.to(node))
    }

    pub fn to_a_gateway(&self) -> Cost<T> {
        self.cheapest_gateway()
            .map_or(Cost::Never, |node| self.to(node))
    }
}

impl<'a> Viewpoint<'a> {
    pub fn spare_lives(self) -> u32 {
        self.limits.usable_spawns(self.crawl).len() as u32
    }

    pub fn bosses(self) -> impl Iterator<Item = Node> {
        self.crawl
            .living_bosses()
            .filter_map(|boss| self.graph.node(boss))
    }

    /// Spreads out from the hero and from each spawn point that he may use, cheapest first.
    ///
    /// A node is reached if it costs less than `purse` and the `gain` of every node reached before it,
    /// whichever way those lie. A `purse` of `Never` has no bottom. The gateway is passed like floor,
    /// because spells fly over it.
    pub fn cheapest_ways<T: Currency>(
        self,
        tolls: &[Cost<T>],
        mut purse: Cost<T>,
        mut gain: impl FnMut(Node) -> T,
    ) -> CheapestWays<'a, T> {
        let graph = self.graph;
        let charge_per_node = if graph.is_huge() { 4 } else { 1 };
        self.budget
            .charge_parts(graph.len() as u64 * charge_per_node);

        let mut spent = vec![Cost::Never; graph.len()];
        // A toll belongs to its node, so the first way found into a node is the cheapest.
        let mut is_found = vec![false; graph.len()];
        let mut paid_for = Vec::new();
        for start in self.starts() {
            if !is_found[start] {
                is_found[start] = true;
                paid_for.push(start);
            }
        }

        let mut so_far = Cost::free();
        let mut dearer = BinaryHeap::new();
        loop {
            while let Some(node) = paid_for.pop() {
                spent[node] = so_far;
                purse = purse + Cost::Of(gain(node));
                for next in graph.neighbours(node) {
                    if is_found[next] {
                        continue;
                    }
                    is_found[next] = true;
                    if tolls[next] == Cost::free() {
                        paid_for.push(next);
                    } else {
                        dearer.push(Reverse((so_far + tolls[next], next)));
                    }
                }
            }
            match dearer.pop() {
                Some(Reverse((cost, node))) if cost < purse => {
                    so_far = cost;
                    paid_for.push(node);
                }
                _ => return CheapestWays { graph, spent },
            }
        }
    }

    fn starts(self) -> impl Iterator<Item = Node> {
        let spawns = self.limits.usable_spawns(self.crawl).iter().copied();
        let places = spawns.chain([self.crawl.at()]);
        places.filter_map(|pos| self.graph.node(pos))
    }
}
