//! The combat log.

use crate::narration::Line;

/// Everything that has been said in a run.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Log {
    entries: Vec<Repeated>,
    total: usize,
}

/// A line, and how many times it came in a row.
#[derive(Clone, Debug, PartialEq)]
struct Repeated {
    line: Line,
    times: usize,
}

impl Log {
    pub fn add(&mut self, line: Line) {
        self.total += 1;
        match self.entries.last_mut() {
            Some(last) if last.line == line => last.times += 1,
            _ => self.entries.push(Repeated { line, times: 1 }),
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
            .flat_map(|entry| std::iter::repeat_n(&entry.line, entry.times))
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

    /// The lines before a bookmark, newest first, with repeats folded.
    pub fn folded_before(&self, bookmark: usize) -> impl Iterator<Item = Line> + '_ {
        let mut left_to_skip = self.total.saturating_sub(bookmark);
        self.entries.iter().rev().filter_map(move |entry| {
            let skipped = entry.times.min(left_to_skip);
            left_to_skip -= skipped;
            let line = &entry.line;
            match entry.times - skipped {
                0 => None,
                1 => Some(line.clone()),
                times => Some(line.tone.says(format!("{} ×{times}", line.text))),
            }
        })
    }
}

impl Extend<Line> for Log {
    fn extend<I: IntoIterator<Item = Line>>(&mut self, lines: I) {
        for line in lines {
            self.add(line);
        }
    }
}
