//! The map as a rectangle of glyphs.

use std::collections::BTreeMap;
use std::ops::Range;

use super::cells::{Cell, split_rows};
use super::line::Line;
use super::rows::Rows;
use super::seams::{check_apart, check_one_map};
use super::unknown::report_unknown_and_missing;
use super::{GlyphSet, Glyphs, Parts};
use crate::content::{MOST_TILES_A_SIDE, Problem, Problems, Source};
use crate::rules::crawl::Pos;

const MOST_UNEVEN_ROWS: usize = 5;

/// A map's glyphs, and where each was typed.
pub struct Grid {
    pub width: u16,
    /// The rows one after another, each filled out to `width`.
    pub glyphs: Vec<u8>,
    /// Every glyph that is somewhere on it.
    pub placed: GlyphSet,
    cells: Vec<Vec<Cell>>,
}

impl Grid {
    /// `None` if there is no map to speak of. A grid may still come with errors among `problems`.
    pub fn read(
        source: &Source,
        parts: &Parts,
        glyphs: Glyphs,
        problems: &mut Problems,
    ) -> Option<Self> {
        match Self::try_read(source, parts, glyphs, problems) {
            Ok(grid) => Some(grid),
            Err(problem) => {
                problems.add(|| problem);
                None
            }
        }
    }

    /// `pos` must not be in the wall that fills out a short row.
    pub(super) fn cell(&self, pos: Pos) -> Cell {
        self.cells[usize::from(pos.row)][usize::from(pos.column)]
    }

    fn try_read(
        source: &Source,
        parts: &Parts,
        glyphs: Glyphs,
        problems: &mut Problems,
    ) -> Result<Self, Problem> {
        let rows = Rows::among(&parts.above, glyphs).ok_or_else(|| no_map(source))?;
        check_rows(source, &parts.above, &rows)?;
        rows.warn_of_skipped(source, parts, problems);

        let cells = split_rows(source, &parts.above[rows.span])?;
        if let Some(cell) = cells.iter().find_map(|row| row.get(MOST_TILES_A_SIDE)) {
            return Err(too_large(source, cell.span()));
        }
        let grid = Self::of(cells, rows.glyphs);
        report_unknown_and_missing(source, &grid.cells, rows.glyphs, grid.placed, problems);
        warn_of_uneven_rows(source, &grid.cells, problems);
        warn_of_spaces(source, &grid.cells, problems);
        Ok(grid)
    }

    /// A space is floor, and so is an unknown glyph.
    fn of(cells: Vec<Vec<Cell>>, known: Glyphs) -> Self {
        let width = cells.iter().map(Vec::len).max().unwrap_or(0);
        let mut glyphs = Vec::with_capacity(width * cells.len());
        let mut placed = GlyphSet::default();
        for row in &cells {
            for cell in row {
                let glyph = known.resolve(cell.typed).unwrap_or('.');
                placed.insert(glyph);
                glyphs.push(glyph as u8);
            }
            glyphs.resize(glyphs.len() + width - row.len(), b'#');
        }
        Self {
            width: width as u16,
            glyphs,
            placed,
            cells,
        }
    }
}

fn check_rows(source: &Source, lines: &[Line], rows: &Rows) -> Result<(), Problem> {
    let Range { start, end } = rows.span;
    check_one_map(source, &lines[start..end], rows.glyphs)?;
    if let Some(row) = lines[start..end].get(MOST_TILES_A_SIDE) {
        return Err(too_large(source, row.span()));
    }
    if let Some(&note) = lines[..start].last() {
        check_apart(source, note, lines[start], rows.glyphs)?;
    }
    if let Some(&note) = lines.get(end) {
        check_apart(source, note, lines[end - 1], rows.glyphs)?;
    }
    Ok(())
}

fn no_map(source: &Source) -> Problem {
    let message = "the file has no map, and so no spawn point or gateway";
    Problem::error(&source.name, message).help("draw one at the top, such as `S.E.G`")
}

fn too_large(source: &Source, span: Range<usize>) -> Problem {
    let message = "the map is past the limit of 1,000 x 1,000 tiles";
    Problem::at(source, span, message).help("split it into a folder of levels")
}

fn warn_of_uneven_rows(source: &Source, rows: &[Vec<Cell>], problems: &mut Problems) {
    let usual = usual_width(rows);
    let uneven = rows.iter().filter(|row| row.len() != usual);
    for row in uneven.take(MOST_UNEVEN_ROWS) {
        let Some(cell) = row.get(usual).or(row.last()) else {
            continue;
        };
        let length = row.len();
        let tiles = if length == 1 { "tile" } else { "tiles" };
        let message = format!("this row is {length} {tiles} long, where others are {usual}");
        let help = "short rows end in wall; make the rows equal";
        problems.warn(|| Problem::at(source, cell.span(), message).help(help));
    }
}

/// The width that most rows have, or the greatest such.
fn usual_width(rows: &[Vec<Cell>]) -> usize {
    let mut counts = BTreeMap::<usize, usize>::new();
    for row in rows {
        *counts.entry(row.len()).or_default() += 1;
    }
    let commonest = counts.into_iter().max_by_key(|&(_, count)| count);
    commonest.map_or(0, |(width, _)| width)
}

fn warn_of_spaces(source: &Source, rows: &[Vec<Cell>], problems: &mut Problems) {
    let mut spaces = rows.iter().flatten().filter(|cell| cell.is_space());
    let Some(first) = spaces.next() else {
        return;
    };
    let message = match spaces.count() {
        0 => "this space is read as floor".into(),
        more => format!("this space and {more} more are read as floor"),
    };
    let help = "write `.` for floor and `#` for wall";
    problems.warn(|| Problem::at(source, first.span(), message).help(help));
}
