//! Finding what has changed from one frame to the next.

use std::mem;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect, Size};

use super::writer::Writer;
use crate::screens::{TerminalCaps, Ui};

/// Up to this many changed cells are worth sorting by their style.
const FEW_CELLS: usize = 48;

/// The frame that the terminal shows, and the one being drawn to take its place.
///
/// Both are kept as they were sketched. A step changes only a few rows, and only those are given their colours.
pub struct Output {
    window: Rect,
    shown: Buffer,
    /// What `shown` was coloured with. `None` until the screen has been cleared.
    caps: Option<TerminalCaps>,
    next: Buffer,
    writer: Writer,
}

impl Output {
    /// Its first frame clears the screen.
    pub fn new(size: Size) -> Self {
        Self {
            window: Rect::from((Position::ORIGIN, size)),
            shown: Buffer::default(),
            caps: None,
            next: Buffer::default(),
            writer: Writer::new(size.width),
        }
    }

    /// What to send so that the terminal shows `ui` as it is now.
    pub fn show(&mut self, ui: &mut Ui) -> &[u8] {
        self.next.reset();
        self.next.resize(self.window);
        let caps = ui.sketch(&mut self.next);
        self.writer.begin_frame();
        if self.caps.replace(caps) != Some(caps) {
            self.writer.clear_screen();
            self.shown = Buffer::default();
        }
        self.write_changes(caps);
        mem::swap(&mut self.shown, &mut self.next);
        self.writer.frame()
    }

    fn write_changes(&mut self, caps: TerminalCaps) {
        let width = self.window.width;
        let mut before = Buffer::empty(Rect::new(0, 0, width, 1));
        let mut after = before.clone();
        let mut old_rows = self.shown.content.chunks(width.into());
        let mut changes = Vec::new();
        for (y, row) in (0..).zip(self.next.content.chunks(width.into())) {
            match old_rows.next() {
                Some(old_row) if old_row == row => continue,
                Some(old_row) => colour(old_row, caps, &mut before),
                // The screen has been cleared, and `before` is blank.
                None => {}
            }
            colour(row, caps, &mut after);
            for (x, _, cell) in before.diff_iter(&after) {
                changes.push((Position { x, y }, cell.clone()));
            }
            if changes.len() > FEW_CELLS {
                for (at, cell) in changes.drain(..) {
                    self.writer.put(at, &cell);
                }
            }
        }
        self.writer.put_by_style(&mut changes);
    }
}

fn colour(sketched: &[Cell], caps: TerminalCaps, row: &mut Buffer) {
    row.content.clone_from_slice(sketched);
    caps.apply(row);
}
