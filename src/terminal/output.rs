//! Turning the change between two frames into as few bytes as will do.
//!
//! ratatui's crossterm backend would do, but it spells the 16 colours as 256-colour codes, gives
//! every cursor move in full, and resets after each frame: several times the bytes for one step.

use std::io::Write;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::{Color, Modifier};

use super::platform::LINE_FEED_KEEPS_COLUMN;

/// Up to this many changed cells are written a style at a time, which saves switching back and forth.
const FEW_CELLS: usize = 48;

/// A cell's style as the terminal's own codes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Pen {
    /// Bold, underlined, reversed.
    modes: [bool; 3],
    ink: u8,
    paper: u8,
}

const PLAIN_PEN: Pen = Pen {
    modes: [false; 3],
    ink: 39,
    paper: 49,
};

impl Pen {
    fn of(cell: &Cell) -> Self {
        let code = |colour| match colour {
            Color::Black => 30,
            Color::Red => 31,
            Color::Green => 32,
            Color::Yellow => 33,
            Color::Magenta => 35,
            Color::Cyan => 36,
            Color::DarkGray => 90,
            Color::LightRed => 91,
            Color::LightBlue => 94,
            _ => 39,
        };
        let modes = [Modifier::BOLD, Modifier::UNDERLINED, Modifier::REVERSED]
            .map(|mode| cell.modifier.contains(mode));
        Self {
            modes,
            ink: code(cell.fg),
            paper: code(cell.bg) + 10,
        }
    }
}

pub struct Output {
    shown: Buffer,
    next: Buffer,
    writer: Writer,
    is_new: bool,
}

struct Writer {
    bytes: Vec<u8>,
    pen: Pen,
    /// `None` when it cannot be relied on.
    cursor: Option<Position>,
}

impl Output {
    /// Its first frame clears the screen.
    pub fn new(size: Size) -> Self {
        let blank = Buffer::empty(Rect::from((Position::ORIGIN, size)));
        Self {
            shown: blank.clone(),
            next: blank,
            writer: Writer {
                bytes: Vec::new(),
                pen: PLAIN_PEN,
                cursor: None,
            },
            is_new: true,
        }
    }

    pub fn blank_frame(&mut self) -> &mut Buffer {
        self.next.reset();
        &mut self.next
    }

    /// What to send so that the terminal shows the frame just drawn.
    pub fn finish_frame(&mut self) -> &[u8] {
        self.writer.bytes.clear();
        if std::mem::take(&mut self.is_new) {
            self.writer.bytes.extend(b"\x1b[m\x1b[2J");
        }
        let mut changes = self.shown.diff(&self.next);
        if changes.len() <= FEW_CELLS {
            changes.sort_by_key(|&(_, _, cell)| (Pen::of(cell) != self.writer.pen, Pen::of(cell)));
        }
        for (x, y, cell) in changes {
            self.writer
                .put(Position { x, y }, cell, self.next.area.width);
        }
        std::mem::swap(&mut self.shown, &mut self.next);
        &self.writer.bytes
    }
}

impl Writer {
    fn put(&mut self, at: Position, cell: &Cell, width: u16) {
        self.move_to(at);
        self.take_up(Pen::of(cell));
        self.bytes.extend(cell.symbol().as_bytes());
        // Terminals disagree on the width of much else, so the next cell is placed afresh and borders stay straight.
        let is_narrow = cell
            .symbol()
            .parse()
            .is_ok_and(|symbol| matches!(symbol, ' '..='~' | '·' | '─'..='▟'));
        self.cursor = (is_narrow && at.x + 1 < width).then(|| Position::new(at.x + 1, at.y));
    }

    fn move_to(&mut self, to: Position) {
        // Writing to a `Vec` cannot fail.
        let bytes = &mut self.bytes;
        let Some(from) = self
            .cursor
            .filter(|from| from.x.abs_diff(to.x) <= 3 || from.y == to.y)
        else {
            _ = write!(bytes, "\x1b[{};{}H", to.y + 1, to.x + 1);
            return;
        };
        match i32::from(to.y) - i32::from(from.y) {
            0 => {}
            down @ 1..=3 if LINE_FEED_KEEPS_COLUMN => bytes.extend(&b"\n\n\n"[..down as usize]),
            down @ 1.. => _ = write!(bytes, "\x1b[{down}B"),
            up => _ = write!(bytes, "\x1b[{}A", -up),
        }
        match i32::from(to.x) - i32::from(from.x) {
            left @ -3..=0 => bytes.extend(&b"\x08\x08\x08"[..-left as usize]),
            1 => bytes.extend(b"\x1b[C"),
            right @ 2.. => _ = write!(bytes, "\x1b[{right}C"),
            left => _ = write!(bytes, "\x1b[{}D", -left),
        }
    }

    fn take_up(&mut self, pen: Pen) {
        let old = std::mem::replace(&mut self.pen, pen);
        if old == pen {
            return;
        }
        let resets =
            pen == PLAIN_PEN || old.modes.iter().zip(pen.modes).any(|(&was, is)| was && !is);
        let old = if resets { PLAIN_PEN } else { old };
        let modes = [1, 4, 7]
            .into_iter()
            .enumerate()
            .filter(|&(mode, _)| pen.modes[mode] && !old.modes[mode])
            .map(|(_, code)| code);
        let colours = [(old.ink, pen.ink), (old.paper, pen.paper)]
            .into_iter()
            .filter(|(was, is)| was != is)
            .map(|(_, is)| is);
        self.bytes.extend(b"\x1b[");
        for (place, code) in resets
            .then_some(0)
            .into_iter()
            .chain(modes)
            .chain(colours)
            .enumerate()
        {
            _ = write!(self.bytes, "{}{code}", if place == 0 { "" } else { ";" });
        }
        self.bytes.push(b'm');
    }
}
