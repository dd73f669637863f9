//! How much searching is allowed. It counts states, not seconds, so that verdicts repeat.
//!
//! They must repeat on a 32-bit machine too, so no charge comes from `size_of` or from a product of `usize`s.

use std::cell::Cell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::players::{Memo, Ways};
use crate::rules::adventure::Adventure;

pub const DEFAULT_BUDGET: u64 = 300_000;

/// Work is charged in thousandths of a state, so that a state of a huge level can count for many.
const PARTS: u64 = 1_000;

/// For a state of the search of one contest.
const CONTEST_CHARGE: u64 = 200;

/// The work that a search may still do.
#[derive(Debug)]
pub struct Budget {
    left: Cell<u64>,
    /// What the search of a contest took past what was left. Whoever lent this budget pays it.
    overdrawn: Cell<u64>,
    called_off: Arc<AtomicBool>,
    /// The searches of contests that have been paid for.
    memo: Arc<Memo>,
}

impl Budget {
    pub fn new(states: u64) -> Self {
        Self::until(states, Arc::default())
    }

    /// A budget that is also spent as soon as `called_off` is set.
    pub fn until(states: u64, called_off: Arc<AtomicBool>) -> Self {
        Self {
            left: Cell::new(states.saturating_mul(PARTS)),
            overdrawn: Cell::new(0),
            called_off,
            memo: Arc::new(Memo::holding(usize::MAX)),
        }
    }

    /// A budget of its own, which is called off along with this one.
    pub(super) fn afresh(&self, states: u64) -> Self {
        self.of_parts(states.saturating_mul(PARTS))
    }

    fn of_parts(&self, parts: u64) -> Self {
        Self {
            left: Cell::new(parts),
            overdrawn: Cell::new(0),
            called_off: self.called_off.clone(),
            memo: self.memo.clone(),
        }
    }

    /// The same, of as much as is left of this one.
    pub(super) fn as_much_again(&self) -> Self {
        self.afresh(self.left.get() / PARTS)
    }

    pub fn is_spent(&self) -> bool {
        self.left.get() == 0 || self.is_called_off()
    }

    /// For work that goes on when the budget is spent, as long as someone waits for it.
    pub(super) fn is_called_off(&self) -> bool {
        self.called_off.load(Ordering::Relaxed)
    }

    /// One part is about a round of a fight, or a look at a tile.
    pub(super) fn charge_parts(&self, parts: u64) {
        self.left.set(self.left.get().saturating_sub(parts));
    }

    /// `work` is in the states of the search of one contest.
    pub(super) fn charge_for_a_contest(&self, work: u64) {
        self.charge_parts(work * CONTEST_CHARGE);
    }

    /// See [`Memo::ways`]. A search is paid for once. It is never cut short, or `auto` would play another line.
    pub(super) fn ways(&self, adventure: &Adventure, allowance: u64) -> Option<Arc<Ways>> {
        let answer = self.memo.ways(adventure, allowance)?;
        if answer.is_new {
            self.overdraw(answer.ways.work() * CONTEST_CHARGE + answer.ways.bytes() as u64);
        }
        Some(answer.ways)
    }

    fn overdraw(&self, parts: u64) {
        let beyond = parts.saturating_sub(self.left.get());
        self.overdrawn.set(self.overdrawn.get() + beyond);
        self.charge_parts(parts);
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
        let part = self.of_parts(lent);
        let result = work(&part);
        self.charge_parts(lent - part.left.get());
        self.overdraw(part.overdrawn.get());
        result
    }
}
