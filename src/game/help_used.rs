//! The undos and hints of the levels that the hero is not on, for when undo or redo returns to one.

use std::collections::BTreeMap;
use std::mem;

use crate::formats::PlayerKnowledge;

#[derive(Clone, Copy, Debug, Default)]
struct Counts {
    undos: u32,
    hints: u32,
}

/// It is not saved: only a replay can lead back through a gateway, and playing that fills it again.
#[derive(Clone, Debug, Default)]
pub struct HelpUsed {
    by_depth: BTreeMap<usize, Counts>,
    has_gone_back: bool,
}

impl HelpUsed {
    /// Puts away the counts in `knowledge` as those of the level at `from`, and gives it those of `to`.
    pub fn change_level(&mut self, knowledge: &mut PlayerKnowledge, from: usize, to: usize) {
        let entered = self.by_depth.remove(&to).unwrap_or_default();
        let left = Counts {
            undos: mem::replace(&mut knowledge.undos, entered.undos),
            hints: mem::replace(&mut knowledge.hints, entered.hints),
        };
        self.by_depth.insert(from, left);
        self.has_gone_back |= to < from;
    }

    pub fn has_gone_back(&self) -> bool {
        self.has_gone_back
    }
}
