//! Sharing the window between the map and its panels.

use ratatui::layout::{Margin, Rect};

use crate::rules::crawl::Floor;
use crate::screens::paint::Cut;

const LARGEST_SCALE: u16 = 4;
/// The side panels need this many rows.
const LEAST_PANEL_ROWS: u16 = 14;

/// Where each panel goes, with its border.
pub struct Layout {
    pub map: Rect,
    pub side: Rect,
    pub log: Rect,
    /// A tile is this many rows high, and twice as many columns wide.
    pub scale: u16,
}

impl Layout {
    pub fn of(area: Rect, floor: &Floor, log_wants: u16) -> Self {
        let side_columns = (area.width / 5).clamp(30, 44);
        let log_rows = (area.height / 5).max(log_wants.min(area.height / 3));
        let largest_panel = area.skip_right(side_columns).skip_bottom(log_rows);
        let room = largest_panel.inner(Margin::new(1, 1));

        let scale_down = room.height / floor.height();
        let scale_across = room.width / 2 / floor.width;
        let scale = scale_down.min(scale_across).clamp(1, LARGEST_SCALE);

        // Rows that the map has no use for go to the log.
        let least_rows = LEAST_PANEL_ROWS.max(area.height * 3 / 5) - 2;
        let map_rows = (floor.height() * scale).max(least_rows).min(room.height);
        let (top, log) = area.cut_top(map_rows + 2);
        let (map, side) = top.cut_right(side_columns);
        Self {
            map,
            side,
            log,
            scale,
        }
    }
}
