//! Putting cells on the screen in as few bytes as will do.
//!
//! ratatui's crossterm backend would do, but it spells the 16 colours as 256-colour codes, gives
//! every cursor move in full, and resets after each frame: several times the bytes for one step.

use std::io::Write;

use ratatui::buffer::Cell;
use ratatui::layout::Position;

use super::pen::Pen;

/// Up to this far, a line feed or a backspace for each cell is shorter than a sequence.
const SHORT_MOVE: u16 = 3;
/// Whether a line feed in raw mode moves the cursor straight down.
const LINE_FEED_KEEPS_COLUMN: bool = cfg!(unix);
const RESET_AND_CLEAR: &[u8] = b"\x1b[m\x1b[2J";
const BACKSPACE: u8 = 0x08;
/// Synchronised output: the terminal shows nothing of what is between these until it has all of it.
const BEGIN_FRAME: &[u8] = b"\x1b[?2026h";
const END_FRAME: &[u8] = b"\x1b[?2026l";
/// A frame of this many bytes reaches the terminal in one piece, so it needs no marks round it.
const TOO_SHORT_TO_TEAR: usize = 64;

/// The bytes of one frame, and the state in which they leave the terminal.
pub struct Writer {
    /// They always start with `BEGIN_FRAME`.
    bytes: Vec<u8>,
    pen: Pen,
    /// `None` when it cannot be relied on.
    cursor: Option<Position>,
    columns: u16,
}

impl Writer {
    /// For a window that is `columns` wide.
    pub fn new(columns: u16) -> Self {
        Self {
            bytes: BEGIN_FRAME.into(),
            pen: Pen::PLAIN,
            cursor: None,
            columns,
        }
    }

    pub fn begin_frame(&mut self) {
        self.bytes.truncate(BEGIN_FRAME.len());
    }

    /// Ends the frame, and gives what is to be sent.
    pub fn frame(&mut self) -> &[u8] {
        if self.bytes.len() - BEGIN_FRAME.len() <= TOO_SHORT_TO_TEAR {
            return &self.bytes[BEGIN_FRAME.len()..];
        }
        self.bytes.extend(END_FRAME);
        &self.bytes
    }

    pub fn clear_screen(&mut self) {
        self.bytes.extend(RESET_AND_CLEAR);
        self.pen = Pen::PLAIN;
    }

    /// Writes `cells` a style at a time, which saves switching back and forth.
    pub fn put_by_style(&mut self, cells: &mut [(Position, Cell)]) {
        cells.sort_by_key(|(_, cell)| {
            let pen = Pen::of(cell);
            let needs_a_change = pen != self.pen;
            (needs_a_change, pen)
        });
        for (at, cell) in cells {
            self.put(*at, cell);
        }
    }

    pub fn put(&mut self, at: Position, cell: &Cell) {
        self.move_to(at);
        let pen = Pen::of(cell);
        self.pen.write_change(pen, &mut self.bytes);
        self.pen = pen;
        self.bytes.extend(cell.symbol().as_bytes());
        self.cursor = if is_surely_narrow(cell.symbol()) && at.x + 1 < self.columns {
            Some(Position::new(at.x + 1, at.y))
        } else {
            None
        };
    }

    fn move_to(&mut self, to: Position) {
        match self.cursor {
            Some(from) if from == to => {}
            Some(from) if from.y == to.y || from.x.abs_diff(to.x) <= SHORT_MOVE => {
                self.change_row(from.y, to.y);
                self.change_column(from.x, to.x);
            }
            // Writing to a `Vec` cannot fail.
            _ => _ = write!(self.bytes, "\x1b[{};{}H", to.y + 1, to.x + 1),
        }
    }

    fn change_row(&mut self, from: u16, to: u16) {
        let distance = from.abs_diff(to);
        if to < from {
            self.move_by(distance, 'A');
        } else if LINE_FEED_KEEPS_COLUMN && distance <= SHORT_MOVE {
            self.repeat(b'\n', distance);
        } else {
            self.move_by(distance, 'B');
        }
    }

    fn change_column(&mut self, from: u16, to: u16) {
        let distance = from.abs_diff(to);
        if to > from {
            self.move_by(distance, 'C');
        } else if distance <= SHORT_MOVE {
            self.repeat(BACKSPACE, distance);
        } else {
            self.move_by(distance, 'D');
        }
    }

    /// `direction` is the last letter of the sequence that moves that way.
    fn move_by(&mut self, distance: u16, direction: char) {
        match distance {
            0 => {}
            1 => _ = write!(self.bytes, "\x1b[{direction}"),
            _ => _ = write!(self.bytes, "\x1b[{distance}{direction}"),
        }
    }

    fn repeat(&mut self, byte: u8, times: u16) {
        self.bytes.extend(std::iter::repeat_n(byte, times.into()));
    }
}

/// Terminals disagree on the width of much else, so the cell after it is placed afresh and borders stay straight.
fn is_surely_narrow(symbol: &str) -> bool {
    // The half block of every picture is tried before the symbol is decoded.
    symbol.len() == 1 || symbol == "▄" || matches!(symbol.parse(), Ok('·' | '─'..='▟'))
}

#[cfg(test)]
mod tests {
    use ratatui::style::{Color, Modifier, Style};

    use super::*;

    /// What a terminal shows after a row with one cell in each of `styles`.
    fn shown(styles: &[Style]) -> Vec<vt100::Cell> {
        let width = styles.len() as u16;
        let mut writer = Writer::new(width);
        for (x, style) in (0..).zip(styles) {
            writer.put(Position::new(x, 0), Cell::new("x").set_style(*style));
        }
        let mut terminal = vt100::Parser::new(2, width, 0);
        terminal.process(writer.frame());
        let cell_at = |x| terminal.screen().cell(0, x).unwrap().clone();
        (0..width).map(cell_at).collect()
    }

    #[test]
    fn all_sixteen_colours_arrive_as_ink_and_as_paper() {
        for (number, colour) in (0..).zip(crate::screens::ColourDepth::THE_SIXTEEN) {
            let cells = shown(&[Style::new().fg(colour), Style::new().bg(colour)]);
            assert_eq!(cells[0].fgcolor(), vt100::Color::Idx(number));
            assert_eq!(cells[1].bgcolor(), vt100::Color::Idx(number));
        }
    }

    #[test]
    fn indexed_and_exact_colours_arrive_too() {
        let style = Style::new()
            .fg(Color::Indexed(208))
            .bg(Color::Rgb(1, 20, 255));
        let cell = &shown(&[style])[0];
        assert_eq!(cell.fgcolor(), vt100::Color::Idx(208));
        assert_eq!(cell.bgcolor(), vt100::Color::Rgb(1, 20, 255));
    }

    #[test]
    fn each_modifier_is_turned_on_and_off_beside_any_other() {
        let modifiers = [
            Modifier::empty(),
            Modifier::BOLD,
            Modifier::DIM,
            Modifier::UNDERLINED,
            Modifier::REVERSED,
            Modifier::DIM | Modifier::REVERSED,
        ];
        let mut row = Vec::new();
        for first in modifiers {
            for second in modifiers {
                row.extend([first, second]);
            }
        }
        let styles: Vec<Style> = row.iter().copied().map(Style::from).collect();
        for (cell, drawn) in shown(&styles).into_iter().zip(row) {
            let mut seen = Modifier::empty();
            seen.set(Modifier::BOLD, cell.bold());
            seen.set(Modifier::DIM, cell.dim());
            seen.set(Modifier::UNDERLINED, cell.underline());
            seen.set(Modifier::REVERSED, cell.inverse());
            assert_eq!(seen, drawn);
        }
    }
}
