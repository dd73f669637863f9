//! Undo and redo within one contest.

use crate::rules::adventure::Run;

/// Each position of a contest in which a person had to choose, and which of them it is at.
///
/// A position holds its own dice, so the same decision always has the same result.
#[derive(Clone, Debug)]
pub struct Decisions {
    positions: Vec<Run>,
    now: usize,
}

impl Decisions {
    pub fn new(first: Run) -> Self {
        Self {
            positions: vec![first],
            now: 0,
        }
    }

    /// How many can be undone.
    pub fn past(&self) -> usize {
        self.now
    }

    pub fn can_redo(&self) -> bool {
        self.now + 1 < self.positions.len()
    }

    pub fn present(&self) -> &Run {
        &self.positions[self.now]
    }

    /// The run as it was `decisions` ago.
    pub fn ago(&self, decisions: usize) -> Option<&Run> {
        self.positions.get(self.now.checked_sub(decisions)?)
    }

    /// Records a new decision, which led to `run`.
    pub fn push(&mut self, run: &Run) {
        self.now += 1;
        self.amend(run);
    }

    /// Makes `run` the result of the latest decision, as when the other side has answered it.
    pub fn amend(&mut self, run: &Run) {
        self.positions.truncate(self.now);
        self.positions.push(run.clone());
    }

    pub fn undo(&mut self) -> Option<Run> {
        self.now = self.now.checked_sub(1)?;
        Some(self.present().clone())
    }

    pub fn redo(&mut self) -> Option<Run> {
        self.can_redo().then(|| {
            self.now += 1;
            self.present().clone()
        })
    }
}
