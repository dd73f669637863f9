//! Splitting rows into tiles, with or without something between them.

use std::ops::Range;

use super::line::Line;
use crate::content::{Problem, Source};

pub const SEPARATORS: [char; 3] = ['\t', ',', ';'];

/// One tile as it was typed, and where.
#[derive(Clone, Copy)]
pub struct Cell {
    pub typed: char,
    offset: u32,
}

impl Cell {
    fn new(typed: char, offset: usize) -> Self {
        let offset = offset as u32;
        Self { typed, offset }
    }

    pub fn span(self) -> Range<usize> {
        let start = self.offset as usize;
        start..start + self.typed.len_utf8()
    }

    /// A tab is none, as it has no width that could be trusted.
    pub fn is_space(self) -> bool {
        self.typed.is_whitespace() && !self.typed.is_control()
    }
}

/// The tiles that a line would have if it were a map by itself.
pub fn tiles_of(text: &str) -> Vec<char> {
    let text = text.trim().replace('…', "...");
    let row = Row {
        text: &text,
        offset: 0,
    };
    let separated = SEPARATORS
        .into_iter()
        .filter(|&separator| text.contains(separator))
        .find_map(|separator| row.split_by(separator).ok());
    let cells = separated
        .or_else(|| row.spaced_cells())
        .unwrap_or_else(|| row.cells().collect());
    let tiles = cells.into_iter().map(|cell| cell.typed);
    tiles.skip_while(|tile| tile.is_whitespace()).collect()
}

/// The tiles of each row, after the indentation that they all share.
pub fn split_rows(source: &Source, lines: &[Line]) -> Result<Vec<Vec<Cell>>, Problem> {
    let rows = unindented(lines);
    if let Some(separator) = SEPARATORS.into_iter().find(|&c| splits_most(&rows, c)) {
        return split_all_by(&rows, separator).map_err(|crowded| {
            Problem::at(source, crowded, "this cell holds more than one glyph")
                .help("put a separator between every two tiles")
        });
    }
    let spaced: Option<Vec<_>> = rows.iter().map(|row| row.spaced_cells()).collect();
    Ok(spaced.unwrap_or_else(|| rows.iter().map(|row| row.cells().collect()).collect()))
}

/// For rows that [`split_rows`] refuses: a tile for each character.
pub fn split_by_character(lines: &[Line]) -> Vec<Vec<Cell>> {
    let rows = unindented(lines).into_iter();
    rows.map(|row| row.cells().collect()).collect()
}

/// Whether a tab, comma or semicolon parts the cells of these rows.
pub fn are_separated(lines: &[Line]) -> bool {
    let rows = unindented(lines);
    SEPARATORS.into_iter().any(|c| splits_most(&rows, c))
}

fn unindented<'a>(lines: &[Line<'a>]) -> Vec<Row<'a>> {
    let bytes_shared_with_the_first = |line: &Line| {
        let pairs = lines[0].text.chars().zip(line.text.chars());
        let shared = pairs.take_while(|&(first, own)| first == own && own.is_whitespace());
        shared.map(|(space, _)| space.len_utf8()).sum()
    };
    let indent = lines.iter().map(bytes_shared_with_the_first).min();
    let indent = indent.unwrap_or(0);
    let row = |line: &Line<'a>| Row {
        text: &line.text[indent..],
        offset: line.offset + indent,
    };
    lines.iter().map(row).collect()
}

/// Whether `separator` parts the cells in at least half of the rows that have room for it.
fn splits_most(rows: &[Row], separator: char) -> bool {
    let is_split =
        |row: &&Row| row.text.trim().contains(separator) && row.split_by(separator).is_ok();
    let split = rows.iter().filter(is_split).count();
    let wide = rows.iter().filter(|row| has_several(row.text)).count();
    2 * split >= wide.max(1)
}

/// Fails with the span of a cell that holds too much.
fn split_all_by(rows: &[Row], separator: char) -> Result<Vec<Vec<Cell>>, Range<usize>> {
    let split = rows.iter().map(|row| row.split_by(separator));
    let mut rows: Vec<Vec<Cell>> = split.collect::<Result<_, _>>()?;
    // Columns left empty in a spreadsheet are indentation too.
    let leading_spaces = |row: &Vec<Cell>| row.iter().take_while(|cell| cell.is_space()).count();
    let empty_columns = rows.iter().map(leading_spaces).min().unwrap_or(0);
    for row in &mut rows {
        row.drain(..empty_columns);
    }
    Ok(rows)
}

fn has_several(text: &str) -> bool {
    text.chars().nth(1).is_some()
}

/// The text of a row, and where it begins in the file.
#[derive(Clone, Copy)]
struct Row<'a> {
    text: &'a str,
    offset: usize,
}

impl Row<'_> {
    /// One for each character.
    fn cells(self) -> impl Iterator<Item = Cell> {
        let cell = move |(at, typed)| Cell::new(typed, self.offset + at);
        self.text.char_indices().map(cell)
    }

    /// The tiles of `S . G`, or `None` if glyph and space do not alternate.
    fn spaced_cells(self) -> Option<Vec<Cell>> {
        let is_in_step = |(index, cell): (usize, Cell)| cell.is_space() == (index % 2 == 1);
        let alternates = self.cells().enumerate().all(is_in_step);
        alternates.then(|| self.cells().step_by(2).collect())
    }

    /// An empty cell is a space, unless only empty ones follow it. Fails with the span of a cell
    /// that holds too much.
    fn split_by(self, separator: char) -> Result<Vec<Cell>, Range<usize>> {
        let is_padding = |c: char| c.is_whitespace() || c == '"';
        let mut cells = Vec::new();
        let mut offset = self.offset;
        for field in self.text.split(separator) {
            let content = field.trim_matches(is_padding);
            let start = offset + field.len() - field.trim_start_matches(is_padding).len();
            if has_several(content) {
                return Err(start..start + content.len());
            }
            cells.push(match content.chars().next() {
                Some(typed) => Cell::new(typed, start),
                None => Cell::new(' ', offset),
            });
            offset += field.len() + 1;
        }
        while cells.last().is_some_and(|cell| cell.is_space()) {
            cells.pop();
        }
        Ok(cells)
    }
}
