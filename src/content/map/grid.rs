//! The map as a rectangle of glyphs for each floor.

use std::collections::BTreeMap;
use std::ops::Range;

use super::cells::{Cell, split_rows};
use super::floors::{Drawing, DrawnFloor};
use super::notes::warn_of_skipped;
use super::unknown::report_unknown_and_missing;
use super::{GlyphSet, Glyphs, Parts};
use crate::content::{MOST_TILES_A_SIDE, Problem, Problems, Source};
use crate::rules::crawl::{Floor, Pos};
use crate::rules::limits::{MOST_FLOORS, MOST_TILES};

const MOST_UNEVEN_ROWS: usize = 5;

/// A map's glyphs, and where each was typed.
#[derive(Default)]
pub struct Grid {
    /// With each short row filled out with wall.
    pub floors: Vec<Floor>,
    /// Every glyph that is somewhere on it.
    pub placed: GlyphSet,
    /// By floor, row and column.
    cells: Vec<Vec<Vec<Cell>>>,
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

    /// The bytes of the file that hold each `glyph` of a floor, in reading order.
    pub fn spans_of(&self, glyph: char, floor: usize) -> impl Iterator<Item = Range<usize>> {
        let Floor { width, glyphs, .. } = &self.floors[floor];
        let rows = glyphs.chunks(usize::from(*width)).zip(&self.cells[floor]);
        rows.flat_map(|(glyphs, cells)| glyphs.iter().zip(cells))
            .filter(move |&(&placed, _)| char::from(placed) == glyph)
            .map(|(_, cell)| cell.span())
    }

    /// The bytes of the file that hold `pos`.
    pub fn span(&self, pos: Pos) -> Range<usize> {
        self.cell(pos).span()
    }

    /// `pos` must not be in the wall that fills out a short row.
    pub(super) fn cell(&self, pos: Pos) -> Cell {
        self.cells[usize::from(pos.floor)][usize::from(pos.row)][usize::from(pos.column)]
    }

    fn try_read(
        source: &Source,
        parts: &Parts,
        glyphs: Glyphs,
        problems: &mut Problems,
    ) -> Result<Self, Problem> {
        let drawing = Drawing::among(&parts.above, glyphs).ok_or_else(|| no_map(source))?;
        if let Some(floor) = drawing.floors.get(MOST_FLOORS) {
            let message = format!("the map is past the limit of {MOST_FLOORS} floors");
            return Err(past_a_limit(source, floor.first_line().span(), &message));
        }
        for floor in &drawing.floors {
            floor.check(source, drawing.glyphs)?;
            if let Some(row) = floor.rows().get(MOST_TILES_A_SIDE) {
                return Err(too_large(source, row.span()));
            }
        }
        warn_of_skipped(source, parts, &drawing, problems);

        let mut grid = Self::default();
        for floor in &drawing.floors {
            grid.add_floor(source, floor, drawing.glyphs)?;
        }
        report_unknown_and_missing(source, &grid.cells, drawing.glyphs, grid.placed, problems);
        for rows in &grid.cells {
            warn_of_uneven_rows(source, rows, problems);
            warn_of_spaces(source, rows, problems);
        }
        Ok(grid)
    }

    /// A space is floor, and so is an unknown glyph.
    fn add_floor(
        &mut self,
        source: &Source,
        drawn: &DrawnFloor,
        known: Glyphs,
    ) -> Result<(), Problem> {
        let name = drawn.name(source)?;
        let cells = split_rows(source, drawn.rows())?;
        if let Some(cell) = cells.iter().find_map(|row| row.get(MOST_TILES_A_SIDE)) {
            return Err(too_large(source, cell.span()));
        }
        let width = cells.iter().map(Vec::len).max().unwrap_or(0).max(1);
        let so_far: usize = self.floors.iter().map(|floor| floor.glyphs.len()).sum();
        if so_far + width * cells.len() > MOST_TILES {
            let message = "the floors together are past the limit of 1,000,000 tiles";
            return Err(past_a_limit(source, drawn.first_line().span(), message));
        }

        let mut glyphs = Vec::with_capacity(width * cells.len());
        for row in &cells {
            for cell in row {
                let glyph = known.resolve(cell.typed).unwrap_or('.');
                self.placed.insert(glyph);
                glyphs.push(glyph as u8);
            }
            glyphs.resize(glyphs.len() + width - row.len(), b'#');
        }
        let width = width as u16;
        self.floors.push(Floor {
            name,
            width,
            glyphs,
        });
        self.cells.push(cells);
        Ok(())
    }
}

fn no_map(source: &Source) -> Problem {
    let message = "the file has no map, and so no spawn point or gateway";
    Problem::error(&source.name, message).help("draw one at the top, such as `S.E.G`")
}

fn too_large(source: &Source, span: Range<usize>) -> Problem {
    past_a_limit(
        source,
        span,
        "the map is past the limit of 1,000 x 1,000 tiles",
    )
}

fn past_a_limit(source: &Source, span: Range<usize>, message: &str) -> Problem {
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
