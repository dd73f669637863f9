//! Where in its file each floor, row and tile is written, even if the file has mistakes.

use std::ops::Range;

use super::cells::{Cell, are_separated, split_by_character, split_rows};
use super::floors::{Drawing, DrawnFloor};
use super::line::Line;
use super::{Glyphs, Parts};
use crate::content::Source;

/// The lines of one floor, by their numbers from 1.
pub struct FloorLayout {
    pub heading: Option<usize>,
    pub rows: Vec<RowLayout>,
}

/// One line that is a row.
pub struct RowLayout {
    pub line: usize,
    pub tiles: Vec<TileLayout>,
}

/// A tile as it was typed, and the bytes of its line that hold it. An empty cell has none.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct TileLayout {
    pub typed: char,
    pub start: u32,
    pub end: u32,
}

/// The floors that the loader finds. With no `parts`, it makes what it can of the top of the file.
pub fn lay_out(source: &Source, parts: Option<&Parts>, glyphs: Glyphs) -> Vec<FloorLayout> {
    let lines = parts.map_or_else(|| salvage(source), |parts| parts.above.clone());
    let floors = Drawing::among(&lines, glyphs).map(|drawing| drawing.floors);
    let floors = floors.iter().flatten();
    floors.map(|floor| lay_out_floor(source, floor)).collect()
}

/// The bytes of a `==` line that hold the floor's name.
pub fn name_in_heading(text: &str) -> Range<usize> {
    let line = Line {
        number: 1,
        offset: 0,
        text,
    };
    line.heading().map_or(0..0, |name| {
        let start = name.as_ptr().addr() - text.as_ptr().addr();
        start..start + name.len()
    })
}

fn salvage(source: &Source) -> Vec<Line<'_>> {
    let lines = Line::all_in(&source.text).into_iter();
    lines
        .take_while(|line| !line.is_dashes() && !line.is_level_toml())
        .filter(|line| !line.is_fence() && !line.is_conflict_marker())
        .collect()
}

fn lay_out_floor(source: &Source, floor: &DrawnFloor) -> FloorLayout {
    let lines = floor.rows();
    let (cells, has_empty_cells) = match split_rows(source, lines) {
        Ok(cells) => (cells, are_separated(lines)),
        Err(_) => (split_by_character(lines), false),
    };
    let row = |(line, cells): (&Line, Vec<Cell>)| {
        let tile = |cell: Cell| {
            let Range { start, end } = cell.span();
            let is_empty = has_empty_cells && cell.is_space();
            TileLayout {
                typed: if cell.is_space() { ' ' } else { cell.typed },
                start: (start - line.offset) as u32,
                end: (if is_empty { start } else { end } - line.offset) as u32,
            }
        };
        RowLayout {
            line: line.number,
            tiles: cells.into_iter().map(tile).collect(),
        }
    };
    FloorLayout {
        heading: floor.heading.map(|line| line.number),
        rows: lines.iter().zip(cells).map(row).collect(),
    }
}
