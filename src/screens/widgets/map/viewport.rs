//! Which part of the map is on screen.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use crate::rules::crawl::{Floor, Map, Pos};
use crate::screens::paint::theme::PLAIN;
use crate::screens::paint::{Canvas, Cut};

/// The view jumps when what it follows comes this near its edge.
const SCROLL_MARGIN: u16 = 4;

/// Which tiles are on screen, and where. A tile is `scale` rows high and twice as many columns wide.
#[derive(Clone, Debug, Default)]
pub struct Viewport {
    area: Rect,
    scale: u16,
    floor: u8,
    rows: Range<u16>,
    columns: Range<u16>,
}

impl Viewport {
    pub fn scale(&self) -> u16 {
        self.scale
    }

    pub fn floor(&self) -> u8 {
        self.floor
    }

    pub fn rows(&self) -> Range<u16> {
        self.rows.clone()
    }

    pub fn columns(&self) -> Range<u16> {
        self.columns.clone()
    }

    pub fn tile_at(&self, cell: Position) -> Option<Pos> {
        if !self.area.contains(cell) {
            return None;
        }
        Some(Pos {
            floor: self.floor,
            row: self.rows.start + (cell.y - self.area.y) / self.scale,
            column: self.columns.start + (cell.x - self.area.x) / (2 * self.scale),
        })
    }

    /// `None` for a tile that is out of view.
    pub fn cells(&self, pos: Pos) -> Option<Rect> {
        if pos.floor != self.floor
            || !self.rows.contains(&pos.row)
            || !self.columns.contains(&pos.column)
        {
            return None;
        }
        Some(Rect {
            x: self.area.x + (pos.column - self.columns.start) * 2 * self.scale,
            y: self.area.y + (pos.row - self.rows.start) * self.scale,
            width: 2 * self.scale,
            height: self.scale,
        })
    }

    /// The cell that holds a tile's glyph.
    pub fn spot(&self, pos: Pos) -> Option<Position> {
        let cells = self.cells(pos)?;
        Some(Position::new(
            cells.x + self.scale - 1,
            cells.y + (self.scale - 1) / 2,
        ))
    }

    /// Fits itself into `room`, with `followed` in view.
    pub fn follow(&mut self, followed: Pos, map: &Map, room: Rect, scale: u16) {
        let floor = map.floor(followed.floor);
        let rows = (room.height / scale).min(floor.height());
        let columns = (room.width / (2 * scale)).min(floor.width);
        self.floor = followed.floor;
        self.rows = scrolled(self.rows.start, rows, followed.row, floor.height());
        self.columns = scrolled(self.columns.start, columns, followed.column, floor.width);
        self.area = room.middle(columns * 2 * scale, rows * scale);
        self.scale = scale;
    }

    /// Arrows on the border of `panel`, where the floor goes on past it.
    pub fn draw_arrows(&self, frame: &mut Buffer, panel: Rect, floor: &Floor) {
        let halfway = panel.row(panel.height / 2);
        if self.rows.start > 0 {
            frame.put_right(panel.row(0).skip_right(3), "▴", PLAIN);
        }
        if self.rows.end < floor.height() {
            frame.put(panel.last_row().skip_left(3), "▾", PLAIN);
        }
        if self.columns.start > 0 {
            frame.put(halfway, "◂", PLAIN);
        }
        if self.columns.end < floor.width {
            frame.put_right(halfway, "▸", PLAIN);
        }
    }
}

/// The `shown` tiles of a row or column of `length`. They keep their `start` while `followed` is well inside.
fn scrolled(start: u16, shown: u16, followed: u16, length: u16) -> Range<u16> {
    let margin = SCROLL_MARGIN.min(shown / 3);
    let is_well_inside = followed >= start + margin && followed + margin < start + shown;
    let start = if is_well_inside {
        start
    } else {
        followed.saturating_sub(shown / 2)
    };
    let start = start.min(length - shown);
    start..start + shown
}
