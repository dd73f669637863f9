//! Orders of deeds, and the small changes that are tried on them.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::ascent::Ascent;
use super::model::{Act, DeedId, Kind, Model, NodeId, Timing};
use crate::rules::dice::Dice;

/// How many sets of ways to everything are drawn.
const TREES: usize = 8;
const LONGEST_RUN: usize = 8;

/// Every deed of a model, the most urgent first.
#[derive(Clone)]
pub struct Order {
    pub deeds: Vec<DeedId>,
    /// How many of them, from the first, make the route. The others are left undone.
    pub used: usize,
}

impl Order {
    /// The gateway; what is lying about; the weaker enemies, among the doors; and then the rest.
    pub fn guess(model: &Model, dice: &mut Dice) -> Self {
        let mut deeds: Vec<DeedId> = (0..model.deeds.len()).collect();
        dice.shuffle(&mut deeds);
        deeds.sort_by_key(|&deed| {
            let deed = model.deeds[deed];
            match (deed.act, &model.nodes[deed.node].kind) {
                (Act::Swap, _) => (6, 0),
                (_, Kind::Gateway) => (0, 0),
                (_, Kind::Pickup(Timing::WhenNeeded(_))) => (4, 0),
                (_, Kind::Pickup(_) | Kind::Shop(_)) => (1, 0),
                (_, Kind::Enemy(foe)) => {
                    let enemy = foe.stages[0].enemy;
                    let [health, melee] = [enemy.health(), enemy.melee()];
                    (2, health.hundredths().saturating_mul(melee.hundredths()))
                }
                (_, Kind::Door(_)) => (3, 0),
                _ => (5, 0),
            }
        });
        let used = deeds.len();
        Self { deeds, used }
    }

    /// The same, but with `first` before all the others.
    pub fn starting_with(mut self, first: &[DeedId]) -> Self {
        let mut is_first = vec![false; self.deeds.len()];
        for &deed in first {
            is_first[deed] = true;
        }
        self.deeds.retain(|&deed| !is_first[deed]);
        self.deeds.splice(0..0, first.iter().copied());
        self
    }

    /// Becomes `played`, but with its deeds in the turn in which the `ascent` did them.
    pub fn settle(&mut self, played: &Self, ascent: &Ascent) {
        self.deeds.clear();
        self.deeds.extend(ascent.done());
        self.used = self.deeds.len();
        let deeds = played.deeds.iter();
        self.deeds
            .extend(deeds.filter(|&&deed| !ascent.has_done(deed)));
    }

    /// Moves `length` deeds from `from`, so that the first of them is at `to`.
    fn shift(&mut self, from: usize, length: usize, to: usize) {
        let length = length.min(self.deeds.len() - from);
        let to = to.min(self.deeds.len() - length);
        if to < from {
            self.deeds[to..from + length].rotate_right(length);
        } else {
            self.deeds[from..to + length].rotate_left(length);
        }
    }

    fn rank(&self, deed: DeedId) -> usize {
        let rank = self.deeds.iter().position(|&other| other == deed);
        rank.expect("an order has every deed")
    }
}

/// Makes small changes to orders.
pub struct Changer<'a> {
    model: &'a Model<'a>,
    /// In each, the node before each node on a way to it from the start.
    trees: Vec<Vec<Option<NodeId>>>,
    is_on_the_way: Vec<bool>,
    moved: Vec<DeedId>,
}

impl<'a> Changer<'a> {
    pub fn new(model: &'a Model<'a>, dice: &mut Dice) -> Self {
        Self {
            model,
            trees: (0..TREES).map(|_| random_tree(model, dice)).collect(),
            is_on_the_way: vec![false; model.deeds.len()],
            moved: Vec::new(),
        }
    }

    pub fn change(&mut self, order: &mut Order, dice: &mut Dice) {
        self.change_once(order, dice);
        while dice.percent(25) {
            self.change_once(order, dice);
        }
    }

    fn change_once(&mut self, order: &mut Order, dice: &mut Dice) {
        let all = order.deeds.len();
        let used = order.used.max(1);
        let from = dice.index(used);
        let run = 1 + dice.index(LONGEST_RUN);
        match dice.index(20) {
            0..4 => order.shift(from, 1, near(from, used, dice)),
            4..9 => order.shift(from, run, near(from, used, dice)),
            9..11 => order.shift(from, 1, all),
            11 => order.shift(from, run.min(3), all),
            12 => order.shift(dice.index(all), 1, from),
            13..15 => self.exchange(order, from, dice),
            _ => self.fetch(order, from, dice),
        }
    }

    /// Puts something like the deed at `rank` in its place: another ware, or another door.
    fn exchange(&self, order: &mut Order, rank: usize, dice: &mut Dice) {
        let node_of = |deed: DeedId| &self.model.nodes[self.model.deeds[deed].node];
        let node = node_of(order.deeds[rank]);
        if let Kind::Shop(_) = node.kind {
            let other = order.rank(node.deeds.start + dice.index(node.deeds.len()));
            return order.deeds.swap(rank, other);
        }
        let kind = std::mem::discriminant(&node.kind);
        for _ in 0..8 {
            let other = dice.index(order.deeds.len());
            if std::mem::discriminant(&node_of(order.deeds[other]).kind) == kind {
                return order.deeds.swap(rank, other);
            }
        }
    }

    /// Brings some deed forward to `rank`, with all that stands on one way to it.
    fn fetch(&mut self, order: &mut Order, rank: usize, dice: &mut Dice) {
        let model = self.model;
        let wanted = order.deeds[rank + dice.index(order.deeds.len() - rank)];
        let tree = &self.trees[dice.index(TREES)];
        self.is_on_the_way.fill(false);
        self.is_on_the_way[wanted] = true;
        let mut before = tree[model.deeds[wanted].node];
        while let Some(id) = before {
            for deed in model.nodes[id].deeds.clone() {
                self.is_on_the_way[deed] |= model.deeds[deed].act == Act::Tackle;
            }
            before = tree[id];
        }

        self.moved.clear();
        let mut free = order.deeds.len();
        for place in (rank..order.deeds.len()).rev() {
            let deed = order.deeds[place];
            if self.is_on_the_way[deed] {
                self.moved.push(deed);
            } else {
                free -= 1;
                order.deeds[free] = deed;
            }
        }
        self.moved.reverse();
        order.deeds[rank..free].copy_from_slice(&self.moved);
    }
}

/// A place below `end`, as likely to be within 2 of `place` as from 2 to 4 away, and so on.
fn near(place: usize, end: usize, dice: &mut Dice) -> usize {
    let reach = 2 << dice.index(end.ilog2() as usize + 1);
    let first = place.saturating_sub(reach);
    let last = (place + reach).min(end - 1);
    first + dice.index(last - first + 1)
}

/// The cheapest ways to everything, when each thing in the way has a random price.
fn random_tree(model: &Model, dice: &mut Dice) -> Vec<Option<NodeId>> {
    let mut before = vec![None; model.nodes.len()];
    let mut is_seen = vec![false; model.nodes.len()];
    is_seen[model.start] = true;
    let mut queue = BinaryHeap::from([Reverse((0, model.start))]);
    while let Some(Reverse((price, id))) = queue.pop() {
        for &exit in &model.nodes[id].exits {
            if std::mem::replace(&mut is_seen[exit], true) {
                continue;
            }
            before[exit] = Some(id);
            let more = match model.nodes[exit].kind {
                Kind::Lever(_) | Kind::Gateway => continue,
                Kind::Door(_) | Kind::Enemy(_) | Kind::GuardedGate { .. } => dice.roll(10).pow(2),
                _ => dice.roll(3),
            };
            queue.push(Reverse((price + more, exit)));
        }
    }
    before
}
