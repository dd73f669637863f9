//! Warning of the lines that were skipped, and saying how to make a row of one.

use std::collections::BTreeSet;

use super::floors::Drawing;
use super::line::Line;
use super::looks::{could_be_a_marked_row, is_only_marks, width};
use super::{Parts, is_a_mark};
use crate::content::{Problem, Problems, Source};

const FOR_A_ROW: &str = "if it is a row, put a wall of `#` all round the map";
const FOR_A_HEADING: &str = "a `==` line begins a floor only if a map is under it";
const FOR_A_NOTE: &str =
    "a title or notes can go under a line of `---`, as `title = \"...\"` or after a `#`";

pub fn warn_of_skipped(source: &Source, parts: &Parts, drawing: &Drawing, problems: &mut Problems) {
    let mut used = BTreeSet::new();
    for floor in &drawing.floors {
        let lines = floor.heading.iter().chain(floor.rows());
        used.extend(lines.map(|line| line.number));
    }
    for notes in parts.above.split(|line| used.contains(&line.number)) {
        warn_of_notes(source, notes, problems);
    }
    for &fence in &parts.fences {
        if could_be_water(fence, drawing) {
            warn_of_notes(source, &[fence], problems);
        }
    }
    warn_of_notes(source, &parts.trailing, problems);
}

/// Just three tildes are surely a fence, unless they would fit the map or are inside it.
fn could_be_water(fence: Line, drawing: &Drawing) -> bool {
    if !fence.begins_with_tildes() {
        return false;
    }
    let is_usual = fence.is_a_fence_of_tildes() && fence.text.matches('~').count() == 3;
    let would_fit = |rows: &[Line]| {
        let is_inside = (rows[0].number..rows[rows.len() - 1].number).contains(&fence.number);
        is_inside || width(rows[0]) == width(fence)
    };
    !is_usual || drawing.floors.iter().any(|floor| would_fit(floor.rows()))
}

fn warn_of_notes(source: &Source, notes: &[Line], problems: &mut Problems) {
    let message = match notes {
        [] => return,
        [only] => format!(
            "line {} was skipped, as it is not part of the map",
            only.number
        ),
        [first, .., last] => format!(
            "lines {} to {} were skipped, as they are not part of the map",
            first.number, last.number
        ),
    };
    let mut help = Vec::new();
    if notes.iter().any(|&note| looks_drawn_with_marks(note)) {
        help.push(FOR_A_ROW);
    }
    if notes.iter().any(|note| note.heading().is_some()) {
        help.push(FOR_A_HEADING);
    }
    help.push(FOR_A_NOTE);
    problems.warn(|| Problem::at(source, notes[0].span(), message).help(help.join("; ")));
}

fn looks_drawn_with_marks(line: Line) -> bool {
    let is_a_mixed_row = line.text.contains(is_a_mark) && could_be_a_marked_row(line);
    is_only_marks(line) || line.begins_with_tildes() || is_a_mixed_row
}
