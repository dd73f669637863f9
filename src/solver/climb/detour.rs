//! Ways from a route to what it passes by.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::model::{Kind, Model, NodeId};
use crate::rules::dice::Dice;

/// A search gives up after this many nodes.
const FARTHEST: usize = 100;

/// The nodes between somewhere that he gets to and somewhere that he wants to.
pub struct Detour {
    pub from: NodeId,
    /// In the order in which he comes to them, and with neither end.
    pub through: Vec<NodeId>,
}

/// Finds short detours, and not always the same one.
pub struct Scout<'a> {
    model: &'a Model<'a>,
    /// For each node that has been seen, the next on the way to the goal.
    onward: Vec<Option<NodeId>>,
    seen: Vec<NodeId>,
    queue: BinaryHeap<Reverse<(u32, NodeId)>>,
}

impl<'a> Scout<'a> {
    pub fn new(model: &'a Model<'a>) -> Self {
        Self {
            model,
            onward: vec![None; model.nodes.len()],
            seen: Vec::new(),
            queue: BinaryHeap::new(),
        }
    }

    /// Searches back from `goal` to a node that `is_reached`, with a random price on each thing in the way.
    pub fn detour(
        &mut self,
        goal: NodeId,
        avoiding: Option<NodeId>,
        is_reached: impl Fn(NodeId) -> bool,
        dice: &mut Dice,
    ) -> Option<Detour> {
        for node in self.seen.drain(..) {
            self.onward[node] = None;
        }
        self.queue.clear();
        self.queue.push(Reverse((0, goal)));
        for _ in 0..FARTHEST {
            let Reverse((price, node)) = self.queue.pop()?;
            if node != goal && is_reached(node) {
                let onward = std::iter::successors(self.onward[node], |&next| self.onward[next]);
                let through = onward.take_while(|&next| next != goal).collect();
                return Some(Detour {
                    from: node,
                    through,
                });
            }
            for &before in &self.model.nodes[node].entrances {
                if before == goal || Some(before) == avoiding || self.onward[before].is_some() {
                    continue;
                }
                self.onward[before] = Some(node);
                self.seen.push(before);
                let more = match self.model.nodes[before].kind {
                    Kind::Door(_)
                    | Kind::Enemy(_)
                    | Kind::Contest
                    | Kind::GuardedGate { .. }
                    | Kind::LeverGate(_) => dice.roll(10).pow(2),
                    _ => dice.roll(3),
                };
                self.queue.push(Reverse((price + more, before)));
            }
        }
        None
    }
}
