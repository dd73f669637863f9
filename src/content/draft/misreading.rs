//! Finding where the loader would not read the map that a draft shows.

use std::cmp::Ordering;

use super::Draft;
use super::sheet::Sheet;
use crate::rules::crawl::Pos;

const FOR_A_NOTE: &str = "change that line, or put a blank line between it and the map";
const FOR_A_ROW: &str = "put a wall of `#` all round the map";

/// The file has no way to say that a line is a row, so an outermost row of water, or of letters
/// that spell a word, is read as a note. The draft keeps it as a row, and tells of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Misreading {
    /// The first row that would differ.
    pub pos: Pos,
    pub message: String,
    pub help: &'static str,
}

impl Draft {
    /// It takes as long as loading the level does.
    pub fn misreading(&self) -> Option<Misreading> {
        let shown = self.sheet();
        if !shown.has_a_map {
            return None;
        }
        let read = Sheet::from_bytes(&shown.bytes(), self.setting());
        let (shown_rows, read_rows) = (rows_of(shown), rows_of(&read));
        if shown_rows == read_rows {
            return None;
        }
        let same = shown_rows
            .iter()
            .zip(&read_rows)
            .take_while(|(one, other)| one == other);
        let (pos, _) = shown_rows[same.count().min(shown_rows.len() - 1)];
        let (what, help) = match read_rows.len().cmp(&shown_rows.len()) {
            Ordering::Greater => ("would have a note beside it read as a row", FOR_A_NOTE),
            Ordering::Less => ("would be read as a note", FOR_A_ROW),
            Ordering::Equal => ("would not be read as it is drawn", FOR_A_ROW),
        };
        let message = format!("row {} of floor {} {what}", pos.row + 1, pos.floor + 1);
        Some(Misreading { pos, message, help })
    }
}

/// The first place of each row, and its glyphs.
fn rows_of(sheet: &Sheet) -> Vec<(Pos, String)> {
    let mut rows = Vec::new();
    for (index, floor) in sheet.floors.iter().enumerate().filter(|_| sheet.has_a_map) {
        for (number, row) in floor.rows.iter().enumerate() {
            let pos = Pos {
                floor: index as u8,
                row: number as u16,
                column: 0,
            };
            let glyphs = (0..floor.width).map(|column| sheet.shown(row.typed(column)));
            rows.push((pos, glyphs.collect()));
        }
    }
    rows
}
