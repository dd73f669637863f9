//! Telling the map's rows from the notes around them.

use std::ops::Range;

use super::Glyphs;
use super::cells::{SEPARATORS, tiles_of};
use super::line::Line;
use super::looks::{
    have_capitals, holds, is_a_whole_map, is_glyphs_and_spaces, is_only_marks, is_plainly_a_row,
    is_words, width,
};

/// Which of the lines above the dashes are the map, and the glyphs to read it with.
pub struct Rows {
    pub span: Range<usize>,
    pub glyphs: Glyphs,
}

impl Rows {
    /// `None` if no line looks at all like a row.
    pub fn among(lines: &[Line], glyphs: Glyphs) -> Option<Self> {
        let lower_case = glyphs.in_lower_case();
        let span = span_of_rows(lines, glyphs, |line| is_plainly_a_row(line, glyphs))
            .filter(|span| have_capitals(&lines[span.clone()]))
            .or_else(|| span_of_rows(lines, lower_case, |line| is_plainly_a_row(line, lower_case)))
            .or_else(|| likeliest_rows(lines))?;
        let rows = &lines[span.clone()];
        if !have_capitals(rows) {
            let glyphs = lower_case;
            return Some(Self { span, glyphs });
        }
        let cannot_be_the_map = mixes_cases(rows, glyphs) || !is_a_whole_map(rows, glyphs);
        if cannot_be_the_map && let Some(span) = lower_case_map_between_titles(lines, lower_case) {
            let glyphs = lower_case;
            return Some(Self { span, glyphs });
        }
        Some(Self { span, glyphs })
    }
}

/// Whether rows with capitals also have a small letter that only a map without any may use.
fn mixes_cases(rows: &[Line], glyphs: Glyphs) -> bool {
    let mut typed = rows.iter().flat_map(|row| row.text.chars());
    typed.any(|typed| !glyphs.knows(typed) && glyphs.in_lower_case().knows(typed))
}

/// `Secret` is all glyphs in lower case, but its capital shows that it is no row of such a map.
fn lower_case_map_between_titles(lines: &[Line], glyphs: Glyphs) -> Option<Range<usize>> {
    let is_a_title = |line: Line| line.has_capitals() && is_words(line);
    let is_a_row = |line: Line| !is_a_title(line) && is_plainly_a_row(line, glyphs);
    let span = span_of_rows(lines, glyphs, is_a_row)?;
    let rows = &lines[span.clone()];
    (!have_capitals(rows) && is_a_whole_map(rows, glyphs)).then_some(span)
}

/// From the first row to the last, with whatever lies between them or goes on from them.
pub fn span_of_rows(
    lines: &[Line],
    glyphs: Glyphs,
    is_a_row: impl Fn(Line) -> bool,
) -> Option<Range<usize>> {
    let mut first = lines.iter().position(|&line| is_a_row(line))?;
    let mut last = lines.iter().rposition(|&line| is_a_row(line))?;
    let shape = Shape::of(&lines[first..=last], glyphs);
    while first > 0 && shape.goes_on(lines[first], lines[first - 1]) {
        first -= 1;
    }
    while last + 1 < lines.len() && shape.goes_on(lines[last], lines[last + 1]) {
        last += 1;
    }
    Some(first..last + 1)
}

/// What the sure rows say of the map, by which a doubtful line next to them is judged.
struct Shape {
    glyphs: Glyphs,
    /// From one row's line number to the next: 2 in a double-spaced map.
    spacing: usize,
    widest: usize,
    /// Whichever of `S` and `G` they do not have.
    lacking: Vec<char>,
}

impl Shape {
    fn of(rows: &[Line], glyphs: Glyphs) -> Self {
        let mut lacking = vec!['S', 'G'];
        lacking.retain(|&end| !holds(rows, end, glyphs));
        Self {
            glyphs,
            spacing: match rows {
                [first, second, ..] => second.number - first.number,
                _ => 1,
            },
            widest: rows.iter().map(|&row| width(row)).max().unwrap_or(0),
            lacking,
        }
    }

    /// Whether the map goes on from its outermost `row` to the `next` line.
    fn goes_on(&self, row: Line, next: Line) -> bool {
        let gap = next.number.abs_diff(row.number);
        if (gap != 1 && gap != self.spacing) || is_only_marks(next) {
            return false;
        }
        let tiles = tiles_of(next.text);
        let is_sparse = is_glyphs_and_spaces(&tiles, self.glyphs) && !is_words(next);
        let is_needed = !tiles.contains(&' ') && self.is_completed_by(next);
        is_sparse || (self.is_mostly_glyphs(&tiles) && (self.is_as_wide(row, next) || is_needed))
    }

    fn is_mostly_glyphs(&self, tiles: &[char]) -> bool {
        let is_written = |tile: &&char| !tile.is_whitespace() && !SEPARATORS.contains(tile);
        let written = tiles.iter().filter(is_written);
        let known = written.clone().filter(|&&tile| self.glyphs.knows(tile));
        2 * known.count() >= written.count()
    }

    fn is_as_wide(&self, row: Line, next: Line) -> bool {
        let separators = |line: Line| line.text.trim().matches(SEPARATORS).count();
        let has_as_many_cells = separators(row) > 0 && separators(row) == separators(next);
        has_as_many_cells || [self.widest, width(row)].contains(&width(next))
    }

    fn is_completed_by(&self, line: Line) -> bool {
        let is_held = |&end: &char| holds(&[line], end, self.glyphs);
        self.lacking.iter().any(is_held)
    }
}

/// A map such as `SxG` has no plain row, and its typo should still be pointed at.
fn likeliest_rows(lines: &[Line]) -> Option<Range<usize>> {
    let has_both_ends = |line: &Line| line.text.contains(['S', 'H']) && line.text.contains('G');
    if let Some(only) = lines.iter().position(has_both_ends) {
        return Some(only..only + 1);
    }
    let could_be = |line: &Line| {
        let has_an_end = line.text.contains(['S', 'H', 'G']);
        !tiles_of(line.text).contains(&' ') && (has_an_end || lines.len() == 1)
    };
    let first = lines.iter().position(could_be)?;
    let last = lines.iter().rposition(could_be)?;
    Some(first..last + 1)
}
