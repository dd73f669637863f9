//! The place in something that may be longer than its room.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use crate::screens::paint::theme::NOTICE;
use crate::screens::paint::{Canvas, Cut};

/// The first row that is shown, and how things stood when it was last drawn.
#[derive(Clone, Copy, Debug, Default)]
pub struct Scroll {
    top: usize,
    last_top: usize,
    area: Rect,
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
        self.shift(pages * self.area.height.saturating_sub(1).max(1) as isize);
    }

    /// The pages that a click on `cell` asks for: it goes back in the upper half, and on in the lower.
    /// The margin, and the border beside it and below it, count too.
    pub fn pages_at(self, cell: Position) -> Option<isize> {
        let zone = Rect {
            width: self.area.width + 2,
            height: self.area.height + 1,
            ..self.area
        };
        if !self.overflows() || !zone.contains(cell) {
            return None;
        }
        let is_in_the_upper_half = cell.y < zone.y + zone.height / 2;
        Some(if is_in_the_upper_half && self.top > 0 {
            -1
        } else {
            1
        })
    }

    /// Moves as little as brings `row` within `room` rows.
    pub fn reveal(&mut self, row: usize, room: usize) {
        self.top = self.top.min(row).max((row + 1).saturating_sub(room));
    }

    /// Stops at the last of `rows`, and marks in the right margin which way there are more. Gives the first to show.
    pub fn settle(&mut self, frame: &mut Buffer, area: Rect, rows: usize) -> usize {
        self.area = area;
        self.last_top = rows.saturating_sub(area.height.into());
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
