//! How much searching is allowed. It counts states, not seconds, so that verdicts repeat.

use std::cell::Cell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

pub const DEFAULT_BUDGET: u64 = 300_000;

/// Work is charged in thousandths of a state, so that a state of a huge level can count for many.
const PARTS: u64 = 1_000;

/// The work that a search may still do.
#[derive(Debug)]
pub struct Budget {
    left: Cell<u64>,
    called_off: Arc<AtomicBool>,
}

impl Budget {
    pub fn new(states: u64) -> Self {
        Self::until(states, Arc::default())
    }

    /// A budget that is also spent as soon as `called_off` is set.
    pub fn until(states: u64, called_off: Arc<AtomicBool>) -> Self {
        Self {
            left: Cell::new(states.saturating_mul(PARTS)),
            called_off,
        }
    }

    /// A budget of its own, which is called off along with this one.
    pub(super) fn afresh(&self, states: u64) -> Self {
        Self::until(states, self.called_off.clone())
    }

    /// The same, of as much as is left of this one.
    pub(super) fn as_much_again(&self) -> Self {
        self.afresh(self.left.get() / PARTS)
    }

    pub fn is_spent(&self) -> bool {
        self.left.get() == 0 || self.called_off.load(Ordering::Relaxed)
    }

    pub(super) fn charge_states(&self, states: u64) {
        self.charge_parts(states.saturating_mul(PARTS));
    }

    /// One part is about a round of a fight, or a look at a tile.
    pub(super) fn charge_parts(&self, parts: u64) {
        self.left.set(self.left.get().saturating_sub(parts));
    }

    /// Lends `work` one part in `of` of what is left.
    pub fn with_part<T>(&self, of: u64, work: impl FnOnce(&Self) -> T) -> T {
        self.lend(self.left.get() / of, work)
    }

    /// Lends `work` this many `states`, or what is left if that is less.
    pub fn with_at_most<T>(&self, states: u64, work: impl FnOnce(&Self) -> T) -> T {
        self.lend(self.left.get().min(states.saturating_mul(PARTS)), work)
    }

    fn lend<T>(&self, lent: u64, work: impl FnOnce(&Self) -> T) -> T {
        let part = Self {
            left: Cell::new(lent),
            called_off: self.called_off.clone(),
        };
        let result = work(&part);
        self.charge_parts(lent - part.left.get());
        result
    }
}
