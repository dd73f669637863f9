//! The combat log.

use crate::narration::{Line, Passage};

/// Everything that has been said in a run.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Log {
    entries: Vec<Repeated>,
    total: usize,
}

/// A passage, and how many times it came in a row. Only single lines are counted so.
#[derive(Clone, Debug, PartialEq)]
struct Repeated {
    passage: Passage,
    times: usize,
}

/// A passage as a screen shows it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Told<'a> {
    pub passage: &'a Passage,
    /// How many times it came in a row.
    pub times: usize,
    /// The log's length before it.
    pub bookmark: usize,
}

impl Log {
    pub fn add(&mut self, passage: impl Into<Passage>) {
        let passage = passage.into();
        self.total += passage.lines().len();
        match self.entries.last_mut() {
            Some(last) if matches!(passage, Passage::Line(_)) && last.passage == passage => {
                last.times += 1;
            }
            _ => self.entries.push(Repeated { passage, times: 1 }),
        }
    }

    /// How many lines have ever been added. It serves as a bookmark.
    pub fn len(&self) -> usize {
        self.total
    }

    /// The lines added since a bookmark, with repeats written out.
    pub fn since(&self, bookmark: usize) -> Vec<&Line> {
        let wanted = self.total.saturating_sub(bookmark);
        let newest_first = self.entries.iter().rev();
        let mut lines: Vec<&Line> = newest_first
            .flat_map(|entry| std::iter::repeat_n(&entry.passage, entry.times))
            .flat_map(|passage| passage.lines().iter().rev())
            .take(wanted)
            .collect();
        lines.reverse();
        lines
    }

    /// The same lines, without their tones.
    pub fn text_since(&self, bookmark: usize) -> Vec<String> {
        let lines = self.since(bookmark);
        lines.into_iter().map(|line| line.text.clone()).collect()
    }

    /// The passages that begin before a bookmark, newest first.
    pub fn before(&self, bookmark: usize) -> impl Iterator<Item = Told<'_>> {
        let mut start = self.total;
        self.entries.iter().rev().filter_map(move |entry| {
            start -= entry.times * entry.passage.lines().len();
            (start < bookmark).then(|| Told {
                passage: &entry.passage,
                times: entry.times.min(bookmark - start),
                bookmark: start,
            })
        })
    }
}

impl<P: Into<Passage>> Extend<P> for Log {
    fn extend<I: IntoIterator<Item = P>>(&mut self, passages: I) {
        for passage in passages {
            self.add(passage);
        }
    }
}
