//! Telling the map's rows from the notes around them.

use std::ops::Range;

use super::cells::{SEPARATORS, tiles_of};
use super::parts::{Line, Parts};
use super::{Glyphs, too_large};
use crate::content::{MOST_TILES_A_SIDE, Problem, Problems, Source};

/// Whether a line is a row wherever it stands: it is all glyphs, or at least half wall and floor.
pub fn is_plainly_a_row(text: &str, glyphs: Glyphs) -> bool {
    let tiles = tiles_of(text);
    let ground = tiles
        .iter()
        .filter(|tile| matches!(tile, '#' | '.'))
        .count();
    let has_spaces = tiles.iter().any(|tile| tile.is_whitespace());
    2 * ground >= tiles.len()
        || (is_glyphs_and_spaces(&tiles, glyphs)
            && (!has_spaces || (ground > 0 && !is_words(text))))
}

fn is_glyphs_and_spaces(tiles: &[char], glyphs: Glyphs) -> bool {
    tiles
        .iter()
        .all(|&tile| tile.is_whitespace() || glyphs.resolve(tile).is_some())
}

/// Like `THE DARK` or `# THE CAT`: glyphs all, but they read as a title.
fn is_words(text: &str) -> bool {
    let words = text
        .trim()
        .trim_start_matches('#')
        .trim_start()
        .trim_end_matches('.');
    words
        .split(' ')
        .all(|word| !word.is_empty() && word.chars().all(char::is_alphabetic))
        && words.split(' ').any(|word| word.len() >= 3)
}

/// The rows of the map, and the glyphs to read them with. Skipped notes are added to `problems`.
pub fn find<'a>(
    source: &Source,
    parts: &Parts<'a>,
    glyphs: Glyphs,
    problems: &mut Problems,
) -> Result<(Vec<Line<'a>>, Glyphs), Problem> {
    let lines = &parts.above;
    let has_capitals = |span: &Range<usize>| {
        lines[span.clone()]
            .iter()
            .any(|line| line.text.contains(|c: char| c.is_ascii_uppercase()))
    };
    let folded = Glyphs {
        folded: true,
        ..glyphs
    };
    let (span, glyphs) = match span_of_rows(lines, glyphs).filter(has_capitals) {
        Some(span) => (span, glyphs),
        None => match span_of_rows(lines, folded).or_else(|| likeliest_rows(lines)) {
            Some(span) if has_capitals(&span) => (span, glyphs),
            Some(span) => (span, folded),
            None => {
                let problem = Problem::error(
                    &source.name,
                    "the file has no map, and so no spawn point or gateway",
                );
                return Err(problem.help("draw one at the top, such as `S.E.G`"));
            }
        },
    };
    let rows = &lines[span.clone()];
    check_one_map(source, rows, glyphs)?;
    if let Some(row) = rows.get(MOST_TILES_A_SIDE) {
        return Err(too_large(source, row.span()));
    }
    for outer in [span.start.checked_sub(1), Some(span.end)]
        .into_iter()
        .flatten()
        .filter_map(|index| lines.get(index))
    {
        let touches = [rows[0], rows[rows.len() - 1]]
            .iter()
            .any(|row| row.number.abs_diff(outer.number) == 1);
        if touches && is_glyphs_and_spaces(&tiles_of(outer.text), glyphs) {
            let problem = Problem::at(
                source,
                outer.span(),
                "this line could be a note or a row of the map",
            );
            return Err(problem.help(
                "put a blank line between a note and the map, or write `.` for each space in a row",
            ));
        }
    }
    for notes in [&lines[..span.start], &lines[span.end..], &parts.trailing] {
        warn_of_skipped(source, notes, problems);
    }
    Ok((rows.to_vec(), glyphs))
}

/// From the first row to the last. Whatever lies between rows is a row.
fn span_of_rows(lines: &[Line], glyphs: Glyphs) -> Option<Range<usize>> {
    let is_row = |line: &Line| is_plainly_a_row(line.text, glyphs);
    let (mut first, mut last) = (
        lines.iter().position(is_row)?,
        lines.iter().rposition(is_row)?,
    );
    let plain_rows = &lines[first..=last];
    // In a double-spaced map, touching is a blank line away.
    let gap = if first < last {
        lines[first + 1].number - lines[first].number
    } else {
        1
    };
    let widest = plain_rows
        .iter()
        .map(|line| tiles_of(line.text).len())
        .max()
        .unwrap_or(0);
    let missing: Vec<u8> = b"SG"
        .iter()
        .copied()
        .filter(|&end| !holds(plain_rows, end, glyphs))
        .collect();
    let belongs = |outer: Line, row: Line| {
        let tiles = tiles_of(outer.text);
        let marks = tiles
            .iter()
            .filter(|&&tile| !tile.is_whitespace() && !SEPARATORS.contains(&tile));
        let mostly_glyphs = 2 * marks
            .clone()
            .filter(|&&tile| glyphs.resolve(tile).is_some())
            .count()
            >= marks.count();
        let cells = |line: Line| line.text.trim().matches(SEPARATORS).count();
        let as_wide = [widest, tiles_of(row.text).len()].contains(&tiles.len())
            || (cells(row) > 0 && cells(row) == cells(outer));
        let is_needed =
            !tiles.contains(&' ') && missing.iter().any(|&end| holds(&[outer], end, glyphs));
        let is_sparse = is_glyphs_and_spaces(&tiles, glyphs) && !is_words(outer.text);
        [1, gap].contains(&outer.number.abs_diff(row.number))
            && ((mostly_glyphs && (as_wide || is_needed)) || is_sparse)
    };
    while first > 0 && belongs(lines[first - 1], lines[first]) {
        first -= 1;
    }
    while last + 1 < lines.len() && belongs(lines[last + 1], lines[last]) {
        last += 1;
    }
    Some(first..last + 1)
}

fn holds(lines: &[Line], glyph: u8, glyphs: Glyphs) -> bool {
    lines.iter().any(|line| {
        line.text
            .chars()
            .any(|typed| glyphs.resolve(typed) == Some(glyph))
    })
}

/// A map such as `SxG` has no plain row, and its typo should still be pointed at.
fn likeliest_rows(lines: &[Line]) -> Option<Range<usize>> {
    let could_be = |line: &Line| {
        !tiles_of(line.text).contains(&' ')
            && (lines.len() == 1 || line.text.contains(['S', 'H', 'G']))
    };
    let has_both_ends = |line: &Line| line.text.contains(['S', 'H']) && line.text.contains('G');
    let whole = lines
        .iter()
        .position(has_both_ends)
        .map(|only| only..only + 1);
    whole.or_else(|| Some(lines.iter().position(could_be)?..lines.iter().rposition(could_be)? + 1))
}

/// Blank lines are spacing only if they part every pair of rows, and what they part reads as one map.
fn check_one_map(source: &Source, rows: &[Line], glyphs: Glyphs) -> Result<(), Problem> {
    let gaps = || rows.windows(2).map(|pair| pair[1].number - pair[0].number);
    let spacing = gaps().min().unwrap_or(1);
    let is_whole = |rows: &[Line]| holds(rows, b'S', glyphs) && holds(rows, b'G', glyphs);
    let is_a_title = |line: &[Line], rest: &[Line]| {
        let width = |line: &Line| tiles_of(line.text).len();
        matches!(line, [line] if is_words(line.text) && rest.iter().all(|row| width(row) != width(line)))
    };
    let parts_two_things = |&at: &usize| {
        let (upper, lower) = rows.split_at(at);
        (is_whole(upper) && is_whole(lower))
            || (is_a_title(upper, lower) && is_whole(lower))
            || (is_a_title(lower, upper) && is_whole(upper))
    };
    let widest_gap = gaps()
        .position(|gap| gap > spacing)
        .map(|before| before + 1);
    let seam = match spacing {
        1 => widest_gap,
        _ => widest_gap
            .into_iter()
            .chain([1, rows.len() - 1])
            .find(parts_two_things),
    };
    let Some((upper, lower)) = seam.map(|at| rows.split_at(at)) else {
        return Ok(());
    };
    let has_an_end = |rows: &[Line]| holds(rows, b'S', glyphs) || holds(rows, b'G', glyphs);
    let is_stray = |part: &[Line], rest: &[Line]| {
        is_a_title(part, rest) || (is_whole(rest) && !has_an_end(part))
    };
    Err(match [(upper, lower), (lower, upper)].into_iter().find(|&(part, rest)| is_stray(part, rest)) {
        Some((stray, _)) => Problem::at(
            source,
            stray[0].span(),
            "this line could be a note or a row of the map",
        )
        .help("if it is a row, delete the blank line; if a note, move it under a line of `---`, after a `#`"),
        None => {
            let second = lower.iter().find(|line| is_plainly_a_row(line.text, glyphs)).unwrap_or(&lower[0]);
            Problem::at(source, second.span(), "a second map begins here")
                .help("give each map a file of its own, or delete the blank line if they are one map")
        }
    })
}

fn warn_of_skipped(source: &Source, notes: &[Line], problems: &mut Problems) {
    let message = match notes {
        [] => return,
        [only] => format!(
            "line {} was skipped, as it is not part of the map",
            only.number
        ),
        [first, .., last] => {
            format!(
                "lines {} to {} were skipped, as they are not part of the map",
                first.number, last.number
            )
        }
    };
    let help = "a title or notes can go under a line of `---`, as `title = \"...\"` or after a `#`";
    problems.add(|| {
        Problem::at(source, notes[0].span(), message)
            .help(help)
            .warning()
    });
}
