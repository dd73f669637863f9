//! Measuring and wrapping text, grapheme by grapheme, just as ratatui lays it into cells.

use ratatui::buffer::CellWidth;
use textwrap::core::Fragment;
use textwrap::wrap_algorithms::wrap_first_fit;
use unicode_segmentation::UnicodeSegmentation;

use crate::narration::Line;

/// In cells.
pub fn width(text: &str) -> u16 {
    let widths = text.graphemes(true).map(grapheme_width);
    widths.fold(0, u16::saturating_add)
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
    text: String,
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
    for grapheme in text.graphemes(true) {
        if grapheme == " " {
            word.spaces += 1;
            continue;
        }
        let columns = grapheme_width(grapheme);
        let is_full = word.columns > 0 && word.columns.saturating_add(columns) > longest;
        if word.spaces > 0 || is_full {
            words.push(std::mem::take(&mut word));
        }
        word.text.push_str(grapheme);
        word.columns += columns;
    }
    words.push(word);
    words
}

fn joined(indent: usize, words: &[Word]) -> String {
    let mut row = String::new();
    let mut spaces = indent;
    for word in words {
        row.push_str(&" ".repeat(spaces));
        row.push_str(&word.text);
        spaces = word.spaces;
    }
    row
}

/// Breaks `line` at spaces, or anywhere in a word that is too long, into one row or more. They keep its indentation.
pub fn wrap(line: &Line, columns: u16) -> Vec<Line> {
    if width(&line.text) <= columns {
        return vec![line.clone()];
    }
    let text = line.text.trim_start_matches(' ');
    let indent = (line.text.len() - text.len()).min(usize::from(columns / 4));
    let room = columns - indent as u16;
    let words = words(text, room);
    let rows = wrap_first_fit(&words, &[room.into()]);
    rows.into_iter()
        .map(|row| line.tone.says(joined(indent, row)))
        .collect()
}

pub fn wrap_all<'a>(lines: impl IntoIterator<Item = &'a Line>, columns: u16) -> Vec<Line> {
    lines
        .into_iter()
        .flat_map(|line| wrap(line, columns))
        .collect()
}
