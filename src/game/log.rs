//! The combat log.

use crate::narration::Line;

/// Lines with how many times each came in a row.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Log {
    lines: Vec<(Line, usize)>,
    total: usize,
}

impl Log {
    pub fn add(&mut self, line: Line) {
        self.total += 1;
        match self.lines.last_mut() {
            Some((last, times)) if *last == line => *times += 1,
            _ => self.lines.push((line, 1)),
        }
    }

    /// How many lines have ever been added. It serves as a bookmark.
    pub fn len(&self) -> usize {
        self.total
    }

    /// The lines added since a bookmark, with repeats written out.
    pub fn since(&self, bookmark: usize) -> Vec<&Line> {
        let newest_first = self
            .lines
            .iter()
            .rev()
            .flat_map(|(line, times)| std::iter::repeat_n(line, *times));
        let mut lines: Vec<&Line> = newest_first
            .take(self.total.saturating_sub(bookmark))
            .collect();
        lines.reverse();
        lines
    }

    /// The lines before a bookmark, newest first, with repeats folded.
    pub fn folded_before(&self, bookmark: usize) -> impl Iterator<Item = Line> + '_ {
        let mut later = self.total.saturating_sub(bookmark);
        self.lines.iter().rev().filter_map(move |(line, times)| {
            let shown = times.saturating_sub(later);
            later -= times - shown;
            match shown {
                0 => None,
                1 => Some(line.clone()),
                _ => Some(line.tone.says(format!("{} ×{shown}", line.text))),
            }
        })
    }
}

impl Extend<Line> for Log {
    fn extend<I: IntoIterator<Item = Line>>(&mut self, lines: I) {
        lines.into_iter().for_each(|line| self.add(line));
    }
}
