//! Which state is tried next. It is a guess, and no proof rests on it.

use std::collections::BinaryHeap;

use crate::rules::crawl::Crawl;

/// How well a state is doing.
#[derive(Clone, Copy)]
pub struct Standing {
    spare_lives: usize,
    /// In hundredths.
    health: u64,
    /// Things cleared, enemies past their first stage, and purchases.
    done: u64,
}

impl Standing {
    pub fn of(crawl: &Crawl) -> Self {
        let state = crawl.state();
        let purchases: u32 = state.purchases.values().sum();
        Self {
            spare_lives: crawl.spare_spawns().len(),
            health: crawl.hero().health().hundredths(),
            done: (state.cleared.len() + state.shed.len()) as u64 + u64::from(purchases),
        }
    }
}

/// The greatest goes first, and on a tie the newest.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Priority {
    spare_lives: usize,
    merits: [u64; 2],
    slot: usize,
}

/// Gives by turns the healthiest state, which makes others needless, and the one that has got most done.
pub struct Queue<T> {
    waiting: Vec<Option<Box<T>>>,
    /// Each state is in both.
    orders: [BinaryHeap<Priority>; 2],
}

impl<T> Queue<T> {
    pub fn new() -> Self {
        Self {
            waiting: Vec::new(),
            orders: Default::default(),
        }
    }

    pub fn push(&mut self, state: T, standing: Standing) {
        let Standing {
            spare_lives,
            health,
            done,
        } = standing;
        for (order, merits) in self.orders.iter_mut().zip([[health, done], [done, health]]) {
            order.push(Priority {
                spare_lives,
                merits,
                slot: self.waiting.len(),
            });
        }
        self.waiting.push(Some(Box::new(state)));
    }

    pub fn pop(&mut self) -> Option<Box<T>> {
        self.orders.swap(0, 1);
        loop {
            let next = self.orders[0].pop()?;
            if let Some(state) = self.waiting[next.slot].take() {
                return Some(state);
            }
        }
    }
}
