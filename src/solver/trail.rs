//! How a search came to each state.

use super::decision::Decision;

/// A state's place on the trail. The default is the state that the search began in.
#[derive(Clone, Copy, Default)]
pub struct TrailMark(Option<usize>);

struct Entry {
    before: TrailMark,
    decision: Decision,
}

/// Every decision taken, each linked to the one before it.
#[derive(Default)]
pub struct Trail {
    entries: Vec<Entry>,
}

impl Trail {
    pub fn extend(&mut self, before: TrailMark, decision: Decision) -> TrailMark {
        self.entries.push(Entry { before, decision });
        TrailMark(Some(self.entries.len() - 1))
    }

    /// In the order that they were taken.
    pub fn decisions_up_to(&self, mut mark: TrailMark) -> Vec<Decision> {
        let mut decisions = Vec::new();
        while let TrailMark(Some(place)) = mark {
            decisions.push(self.entries[place].decision);
            mark = self.entries[place].before;
        }
        decisions.reverse();
        decisions
    }
}
