//! The combat log's panel.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::game::Log;
use crate::narration::Line;
use crate::screens::input::Mouse;
use crate::screens::paint::theme::{FAINT, NOTICE};
use crate::screens::paint::{Canvas, Cut, wrap};

/// How far the log is scrolled back.
#[derive(Clone, Copy, Debug, Default)]
pub struct LogView {
    rows_back: usize,
    /// The rows that it had when it was last drawn.
    height: usize,
    /// The log's length when it was last drawn. A new line brings the view back to the end.
    told: usize,
}

impl LogView {
    /// Negative is back in time.
    pub fn scroll_down(&mut self, rows: isize) {
        self.rows_back = self.rows_back.saturating_add_signed(-rows);
    }

    pub fn page_up(&mut self) {
        self.scroll_down(-self.page());
    }

    pub fn page_down(&mut self) {
        self.scroll_down(self.page());
    }

    pub fn turn_wheel(&mut self, mouse: Mouse) {
        if let Some(rows) = mouse.rows_scrolled() {
            self.scroll_down(rows);
        }
    }

    fn page(&self) -> isize {
        self.height.saturating_sub(1).max(1) as isize
    }

    pub fn draw(&mut self, frame: &mut Buffer, area: Rect, log: &Log) {
        self.draw_until(frame, area, log, log.len());
    }

    /// Shows the log as it was when it had `told` lines.
    pub fn draw_until(&mut self, frame: &mut Buffer, area: Rect, log: &Log, told: usize) {
        let inside = frame.frame(area, "Combat log");
        self.height = inside.height.into();
        if self.told != told {
            self.told = told;
            self.rows_back = 0;
        }
        // One row more than is shown tells whether there are older ones.
        let wanted = self.rows_back.saturating_add(self.height + 1);
        let mut rows: Vec<Line> = log
            .folded_before(told)
            .flat_map(|line| wrap(&line, inside.width).into_iter().rev())
            .take(wanted)
            .collect();
        rows.reverse();
        let last_top = rows.len().saturating_sub(self.height);
        self.rows_back = self.rows_back.min(last_top);
        let top = last_top - self.rows_back;
        frame.put_lines(inside, &rows[top..]);
        if top > 0 {
            frame.put_right(area.row(0).skip_right(2), " ▴ more ", FAINT);
        }
        if self.rows_back > 0 {
            let newer = format!(" ▾ {} newer ", self.rows_back);
            frame.put_right(area.last_row().skip_right(2), &newer, NOTICE);
        }
    }
}
