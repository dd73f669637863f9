//! A row of a side panel: words on the left, and perhaps a figure on the right.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::glyph::Symbol;
use crate::narration::Line;
use crate::screens::paint::{Canvas, Cut, wrap_all};

#[derive(Clone, Default)]
pub struct Row {
    /// Goes before the words.
    pub symbol: Option<Symbol>,
    pub words: Line,
    /// The words give way to it.
    pub note: Option<(String, Style)>,
}

impl Row {
    pub fn of(words: Line) -> Self {
        Self {
            words,
            ..Self::default()
        }
    }

    pub fn noting(self, note: impl Into<String>, style: Style) -> Self {
        Self {
            note: Some((note.into(), style)),
            ..self
        }
    }

    pub fn wrapped(lines: &[Line], columns: u16) -> Vec<Self> {
        wrap_all(lines, columns).into_iter().map(Self::of).collect()
    }

    fn draw(&self, frame: &mut Buffer, mut row: Rect) {
        if let Some((note, style)) = &self.note {
            row = frame.put_right(row, note, *style).skip_right(1);
        }
        if let Some(symbol) = self.symbol {
            row = frame.put(row, &symbol.text(), symbol.style).skip_left(1);
        }
        frame.put_line(row, &self.words);
    }
}

/// Gives the area under them.
pub fn draw_rows(frame: &mut Buffer, area: Rect, rows: &[Row]) -> Rect {
    for (cells, row) in area.rows().zip(rows) {
        row.draw(frame, cells);
    }
    area.skip_top(rows.len().try_into().unwrap_or(u16::MAX))
}
