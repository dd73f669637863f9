//! The entries of a run's replay, until the saver takes them.

use crate::formats::{CheckedEntry, Entry};
use crate::rules::adventure::Run;

/// Counts every entry, and holds those that are not saved yet.
#[derive(Clone, Debug, Default)]
pub struct Journal {
    len: usize,
    unsaved: Vec<CheckedEntry>,
}

impl Journal {
    /// `run` is what the entry led to.
    pub fn record(&mut self, entry: Entry, run: &Run) {
        self.len += 1;
        self.unsaved.push(CheckedEntry {
            entry,
            check: Some(run.fingerprint().value()),
        });
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn take_unsaved(&mut self) -> Vec<CheckedEntry> {
        std::mem::take(&mut self.unsaved)
    }
}
