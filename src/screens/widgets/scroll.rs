//! The place in something that may be longer than its room.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::screens::paint::theme::NOTICE;
use crate::screens::paint::{Canvas, Cut};

/// The first row that is shown, and how things stood when it was last drawn.
#[derive(Clone, Copy, Debug, Default)]
pub struct Scroll {
    top: usize,
    last_top: usize,
    room: usize,
}

impl Scroll {
    pub fn top(self) -> usize {
        self.top
    }

    pub fn overflows(self) -> bool {
        self.last_top > 0
    }

    pub fn has_more_below(self) -> bool {
        self.top < self.last_top
    }

    pub fn shift(&mut self, rows: isize) {
        self.top = self.top.saturating_add_signed(rows);
    }

    /// One row stays in view, to read on from.
    pub fn turn(&mut self, pages: isize) {
        self.shift(pages * self.room.saturating_sub(1).max(1) as isize);
    }

    /// Moves as little as brings `row` within `room` rows.
    pub fn reveal(&mut self, row: usize, room: usize) {
        self.top = self.top.min(row).max((row + 1).saturating_sub(room));
    }

    /// Stops at the last of `rows`, and marks in the right margin which way there are more. Gives the first to show.
    pub fn settle(&mut self, frame: &mut Buffer, area: Rect, rows: usize) -> usize {
        self.room = area.height.into();
        self.last_top = rows.saturating_sub(self.room);
        self.top = self.top.min(self.last_top);
        let margin = Rect {
            x: area.right(),
            width: 1,
            ..area
        };
        if self.top > 0 {
            frame.put(margin.row(0), "▴", NOTICE);
        }
        if self.has_more_below() {
            frame.put(margin.last_row(), "▾", NOTICE);
        }
        self.top
    }
}
