//! Measuring and wrapping text, grapheme by grapheme, just as ratatui lays it into cells.

use std::ops::Range;

use ratatui::buffer::CellWidth;
use textwrap::core::Fragment;
use textwrap::wrap_algorithms::wrap_first_fit;
use unicode_segmentation::UnicodeSegmentation;

use crate::narration::Line;

/// In cells.
pub fn width(text: &str) -> u16 {
    if is_a_cell_to_a_char(text) {
        return text.chars().count().try_into().unwrap_or(u16::MAX);
    }
    let widths = text.graphemes(true).map(grapheme_width);
    widths.fold(0, u16::saturating_add)
}

/// It is true of all that the game itself writes, which is then spared the search for graphemes.
pub fn is_a_cell_to_a_char(text: &str) -> bool {
    let is_a_cell = |one| matches!(one, ' '..='~' | '·' | '×' | '…' | '←'..='↓' | '─'..='◆');
    text.chars().all(is_a_cell)
}

fn grapheme_width(grapheme: &str) -> u16 {
    if grapheme.contains(char::is_control) {
        0
    } else {
        grapheme.cell_width()
    }
}

/// Text that stays on one row, and the spaces after it. textwrap's own words are measured a `char` at a time.
#[derive(Debug, Default)]
struct Word {
    bytes: Range<usize>,
    columns: u16,
    spaces: usize,
}

impl Fragment for Word {
    fn width(&self) -> f64 {
        self.columns.into()
    }

    fn whitespace_width(&self) -> f64 {
        self.spaces as f64
    }

    fn penalty_width(&self) -> f64 {
        0.0
    }
}

/// A word of more than `longest` columns comes in pieces.
fn words(text: &str, longest: u16) -> Vec<Word> {
    let mut words = Vec::new();
    let mut word = Word::default();
    for (start, grapheme) in text.grapheme_indices(true) {
        if grapheme == " " {
            word.spaces += 1;
            continue;
        }
        let columns = grapheme_width(grapheme);
        let is_full = word.columns > 0 && word.columns.saturating_add(columns) > longest;
        if word.spaces > 0 || is_full {
            words.push(std::mem::take(&mut word));
            word.bytes.start = start;
        }
        word.bytes.end = start + grapheme.len();
        word.columns += columns;
    }
    words.push(word);
    words
}

/// Breaks `line` at spaces, or anywhere in a word that is too long, into one row or more. They keep its indentation.
pub fn wrap(line: &Line, columns: u16) -> Vec<Line> {
    if width(&line.text) <= columns {
        return vec![line.clone()];
    }
    let start = line.text.len() - line.text.trim_start_matches(' ').len();
    let indent = start.min(usize::from(columns / 4));
    let room = columns - indent as u16;
    let words = words(&line.text[start..], room);
    let row = |words: &[Word]| {
        let (first, last) = (&words[0], &words[words.len() - 1]);
        let bytes = start + first.bytes.start..start + last.bytes.end;
        line.tone.says(" ".repeat(indent)) + line.stretch(bytes)
    };
    let rows = wrap_first_fit(&words, &[room.into()]);
    rows.into_iter().map(row).collect()
}

/// As [`wrap`], but each clause that ends in a semicolon begins a row, for a narrow column.
pub fn wrap_by_clause(line: &Line, columns: u16) -> Vec<Line> {
    let clauses = line.text.trim_start_matches(' ');
    let mut start = line.text.len() - clauses.len();
    let indent = line.stretch(0..start);
    let mut rows = Vec::new();
    for clause in clauses.split("; ") {
        let end = start + clause.len();
        rows.extend(wrap(&(indent.clone() + line.stretch(start..end)), columns));
        start = end + "; ".len();
    }
    rows
}

/// With a blank row between one and the next.
pub fn wrap_paragraphs(paragraphs: &[Line], columns: u16) -> Vec<Line> {
    let wrapped: Vec<Vec<Line>> = paragraphs.iter().map(|one| wrap(one, columns)).collect();
    wrapped.join(&Line::default())
}

pub fn wrap_all<'a>(lines: impl IntoIterator<Item = &'a Line>, columns: u16) -> Vec<Line> {
    lines
        .into_iter()
        .flat_map(|line| wrap(line, columns))
        .collect()
}

#[test]
fn every_char_that_is_taken_for_a_cell_is_one() {
    for one in ('\0'..='\u{3000}').map(String::from) {
        if is_a_cell_to_a_char(&one) {
            assert_eq!(grapheme_width(&one), 1, "{one}");
            assert_eq!(format!("a{one}{one}a").graphemes(true).count(), 4, "{one}");
        }
    }
}
