//! A list of deeds that has been played on the model, and what came of each.

use std::iter::successors;

use super::model::{Deed, NodeId};
use super::position::{Debts, Position};
use crate::rules::points::Points;

/// Deeds in the turn in which they were done.
#[derive(Clone)]
pub struct Route<'a> {
    pub steps: Vec<Step>,
    pub end: Position<'a>,
}

/// One deed of a route.
#[derive(Clone, Copy)]
pub struct Step {
    pub deed: Deed,
    /// The step that opened the way to it.
    pub cause: Option<usize>,
    /// Whether it is good for more than getting further.
    pub pays: bool,
    pub after: Standing,
}

/// How he is doing, in the terms that routes are compared by.
#[derive(Clone, Copy)]
pub struct Standing {
    /// Two routes that have the same hash have come to the same point, if not as cheaply.
    pub hash: u64,
    pub health: Points,
    pub health_drunk: Points,
    pub mana: Points,
    pub debts: Debts,
}

impl Standing {
    pub fn of(position: &Position) -> Self {
        Self {
            hash: position.deeds_hash ^ position.gear,
            health: position.hero.health(),
            health_drunk: position.health_drunk,
            mana: position.hero.mana(),
            debts: position.debts,
        }
    }
}

impl Route<'_> {
    /// The health at the gateway, if he comes there owing nothing.
    pub fn winning_health(&self) -> Option<Points> {
        let wins = self.end.has_left && self.end.debts == Debts::default();
        wins.then(|| self.end.hero.health())
    }

    pub fn reaches(&self, node: NodeId) -> bool {
        self.end.nodes[node].reached_in.is_some()
    }

    /// `step`, the step that opened the way to it, and so on back to the start.
    pub fn chain(&self, step: Option<usize>) -> impl Iterator<Item = usize> {
        successors(step, |&step| self.steps[step].cause)
    }
}

impl Position<'_> {
    /// The step that first let him stand on `node`. `None` if he could from the start, or never could.
    pub fn opener_of(&self, node: NodeId) -> Option<usize> {
        (self.nodes[node].reached_in? as usize).checked_sub(1)
    }
}
