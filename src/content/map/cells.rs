//! Splitting rows into tiles, with or without something between them.

use std::ops::Range;

use super::parts::Line;
use crate::content::{Problem, Source};

pub const SEPARATORS: [char; 3] = ['\t', ',', ';'];

/// One tile as it was typed, and where.
#[derive(Clone, Copy)]
pub struct Cell {
    pub typed: char,
    offset: u32,
}

impl Cell {
    pub fn span(self) -> Range<usize> {
        self.offset as usize..self.offset as usize + self.typed.len_utf8()
    }

    /// A tab has no width that could be trusted.
    pub fn is_space(self) -> bool {
        self.typed.is_whitespace() && !self.typed.is_control()
    }
}

/// The tiles that a line would have if it were a map by itself.
pub fn tiles_of(text: &str) -> Vec<char> {
    let text = &text.trim().replace('…', "...");
    let separated = SEPARATORS
        .into_iter()
        .filter(|&separator| text.contains(separator))
        .find_map(|separator| split_at(text, 0, separator).ok());
    let cells = separated
        .or_else(|| alternating(text, 0))
        .unwrap_or_else(|| plain(text, 0).collect());
    cells
        .into_iter()
        .map(|cell| cell.typed)
        .skip_while(|typed| typed.is_whitespace())
        .collect()
}

/// The tiles of each row, after the indentation that they all share.
pub fn split_rows(source: &Source, lines: &[Line]) -> Result<Vec<Vec<Cell>>, Problem> {
    let indent = shared_indent(lines);
    let rows = || {
        lines
            .iter()
            .map(|line| (&line.text[indent..], line.offset + indent))
    };
    let splits_most = |&separator: &char| {
        let splits = |&(text, _): &(&str, usize)| {
            text.trim().contains(separator) && split_at(text, 0, separator).is_ok()
        };
        let wide = rows().filter(|(text, _)| text.chars().nth(1).is_some());
        2 * rows().filter(splits).count() >= wide.count().max(1)
    };
    let Some(separator) = SEPARATORS.into_iter().find(splits_most) else {
        let spaced: Option<Vec<_>> = rows()
            .map(|(text, offset)| alternating(text, offset))
            .collect();
        return Ok(spaced.unwrap_or_else(|| {
            rows()
                .map(|(text, offset)| plain(text, offset).collect())
                .collect()
        }));
    };
    let crowded = |span| {
        Problem::at(source, span, "this cell holds more than one glyph")
            .help("put a separator between every two tiles")
    };
    let mut cells = rows()
        .map(|(text, offset)| split_at(text, offset, separator).map_err(crowded))
        .collect::<Result<Vec<_>, _>>()?;
    // Columns left empty in a spreadsheet are indentation too.
    let empty = cells
        .iter()
        .map(|row| row.iter().take_while(|cell| cell.is_space()).count())
        .min()
        .unwrap_or(0);
    cells.iter_mut().for_each(|row| _ = row.drain(..empty));
    Ok(cells)
}

/// In bytes.
fn shared_indent(lines: &[Line]) -> usize {
    let first = lines[0].text;
    let with_first = |line: &Line| {
        let shared = first
            .chars()
            .zip(line.text.chars())
            .take_while(|&(a, b)| a == b && a.is_whitespace());
        shared.map(|(space, _)| space.len_utf8()).sum()
    };
    lines.iter().map(with_first).min().unwrap_or(0)
}

fn plain(text: &str, offset: usize) -> impl Iterator<Item = Cell> + Clone {
    text.char_indices().map(move |(at, typed)| Cell {
        typed,
        offset: (offset + at) as u32,
    })
}

/// The tiles of `S . G`, or `None` if glyph and space do not alternate.
fn alternating(text: &str, offset: usize) -> Option<Vec<Cell>> {
    let alternates = plain(text, offset)
        .enumerate()
        .all(|(index, cell)| cell.is_space() == (index % 2 == 1));
    alternates.then(|| plain(text, offset).step_by(2).collect())
}

/// An empty cell is a space, unless only empty ones follow it. Fails with the span of a cell that holds too much.
fn split_at(text: &str, mut offset: usize, separator: char) -> Result<Vec<Cell>, Range<usize>> {
    let mut cells = Vec::new();
    for field in text.split(separator) {
        let padding = |c: char| c.is_whitespace() || c == '"';
        let (start, content) = (
            offset + field.len() - field.trim_start_matches(padding).len(),
            field.trim_matches(padding),
        );
        if content.chars().nth(1).is_some() {
            return Err(start..start + content.len());
        }
        cells.push(plain(content, start).next().unwrap_or(Cell {
            typed: ' ',
            offset: offset as u32,
        }));
        offset += field.len() + 1;
    }
    while cells.last().is_some_and(|cell| cell.is_space()) {
        cells.pop();
    }
    Ok(cells)
}
