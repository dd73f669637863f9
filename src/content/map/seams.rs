//! Checking that the rows are one map, and that no line could as well be a note.

use super::Glyphs;
use super::cells::tiles_of;
use super::line::Line;
use super::looks::{
    holds, is_a_whole_map, is_glyphs_and_spaces, is_only_marks, is_plainly_a_row, is_words, width,
};
use crate::content::{Problem, Source};

/// Blank lines are spacing only if they part every pair of rows, and what they part is one map.
pub fn check_one_map(source: &Source, rows: &[Line], glyphs: Glyphs) -> Result<(), Problem> {
    if let Some(second) = map_under_dashes(rows, glyphs) {
        return Err(two_maps(source, second).help("give each map a file of its own"));
    }
    let Some(seam) = find_seam(rows, glyphs) else {
        return Ok(());
    };
    let (upper, lower) = rows.split_at(seam);
    for (part, rest) in [(upper, lower), (lower, upper)] {
        if is_stray(part, rest, glyphs) {
            let help = "if it is a row, delete the blank line; \
                if a note, move it under a line of `---`, after a `#`";
            return Err(note_or_row(source, part[0]).help(help));
        }
    }
    let first_row = lower.iter().find(|&&line| is_plainly_a_row(line, glyphs));
    let help = "give each map a file of its own, or delete the blank line if they are one map";
    Err(two_maps(source, *first_row.unwrap_or(&lower[0])).help(help))
}

/// A `note` that touches the map's outermost `row` must not be made of glyphs.
pub fn check_apart(source: &Source, note: Line, row: Line, glyphs: Glyphs) -> Result<(), Problem> {
    let touches = note.number.abs_diff(row.number) == 1;
    if touches && !is_only_marks(note) && is_glyphs_and_spaces(&tiles_of(note.text), glyphs) {
        let help =
            "put a blank line between a note and the map, or write `.` for each space in a row";
        return Err(note_or_row(source, note).help(help));
    }
    Ok(())
}

pub fn two_maps(source: &Source, second: Line) -> Problem {
    let message = "the file has two maps, and the second map begins here";
    Problem::at(source, second.span(), message)
}

fn note_or_row(source: &Source, line: Line) -> Problem {
    let message = "this line could be a note or a row of the map";
    Problem::at(source, line.span(), message)
}

/// The first row of a whole map that dashes part from another.
fn map_under_dashes<'a>(rows: &[Line<'a>], glyphs: Glyphs) -> Option<Line<'a>> {
    let dashes = rows.iter().position(|row| row.is_dashes())?;
    let (upper, lower) = (&rows[..dashes], &rows[dashes + 1..]);
    let are_two = is_a_whole_map(upper, glyphs) && is_a_whole_map(lower, glyphs);
    are_two.then(|| lower[0])
}

/// The place of the first row that a blank line cuts off from those above it.
fn find_seam(rows: &[Line], glyphs: Glyphs) -> Option<usize> {
    let gap_before = |at: usize| rows[at].number - rows[at - 1].number;
    let spacing = (1..rows.len()).map(gap_before).min()?;
    let wider_gap = (1..rows.len()).find(|&at| gap_before(at) > spacing);
    if spacing == 1 {
        return wider_gap;
    }
    let mut likely_seams = wider_gap.into_iter().chain([1, rows.len() - 1]);
    likely_seams.find(|&at| are_two_things(&rows[..at], &rows[at..], glyphs))
}

/// Two maps, or a map and its title.
fn are_two_things(upper: &[Line], lower: &[Line], glyphs: Glyphs) -> bool {
    match (is_a_whole_map(upper, glyphs), is_a_whole_map(lower, glyphs)) {
        (true, true) => true,
        (true, false) => is_a_title(lower, upper),
        (false, true) => is_a_title(upper, lower),
        (false, false) => false,
    }
}

/// Whether the map could do without `part`.
fn is_stray(part: &[Line], rest: &[Line], glyphs: Glyphs) -> bool {
    let has_an_end = holds(part, 'S', glyphs) || holds(part, 'G', glyphs);
    is_a_title(part, rest) || (is_a_whole_map(rest, glyphs) && !has_an_end)
}

/// One line of words, not as wide as any of the `rows`.
fn is_a_title(part: &[Line], rows: &[Line]) -> bool {
    let &[line] = part else {
        return false;
    };
    let own_width = width(line);
    is_words(line) && rows.iter().all(|&row| width(row) != own_width)
}
