//! Sharing the window between the map and its panels.

use ratatui::layout::{Margin, Rect};

use super::tile_size::TileSize;
use crate::game::settings::Look;
use crate::rules::crawl::Floor;
use crate::screens::paint::Cut;

const BORDER: Margin = Margin::new(1, 1);
const LEAST_SIDE: u16 = 28;
const MOST_SIDE: u16 = 44;
const LEAST_LOG: u16 = 6;
/// A window that is narrower than this always has its log below.
const WIDE: u16 = 100;
/// The side of a window that is lower than this has its panels in two columns, if the log is there too.
const TALL: u16 = 44;
/// The least width of a side that has its panels in two columns.
pub const TWO_COLUMNS: u16 = 54;
const MOST_SIDE_WITH_LOG: u16 = 64;
/// Of a side that lies under the map. It has two columns.
const MOST_SIDE_ROWS: u16 = 24;

/// Where each panel goes, with its border.
pub struct Layout {
    pub map: Rect,
    /// The part of `map` that has tiles on it.
    pub ground: Rect,
    pub side: Rect,
    pub log: Rect,
}

/// The size at which `floor` is drawn in `area` unless the player zooms.
pub fn fitted_size(area: Rect, floor: &Floor, look: Look) -> TileSize {
    let rooms = if area.is_upright() {
        [room_over_the_side(area); 2]
    } else {
        [room_over_the_log(area), room_beside_the_log(area)]
    };
    TileSize::largest(look, |size| {
        rooms.iter().any(|&room| size.fits(floor, room))
    })
}

/// The map, the side and the log, one above the other.
fn stacked(area: Rect) -> [Rect; 3] {
    let (rest, log) = area.cut_bottom(area.height / 6);
    let (map, side) = rest.cut_bottom((area.height * 3 / 10).min(MOST_SIDE_ROWS));
    [map, side, log]
}

/// It takes in the borders at both sides, which are given up if that makes the floor fit.
fn room_over_the_side(area: Rect) -> Rect {
    let [map, ..] = stacked(area);
    map.inner(Margin::new(0, 1))
}

fn room_over_the_log(area: Rect) -> Rect {
    room_in(area.skip_right(LEAST_SIDE).skip_bottom(LEAST_LOG))
}

fn room_beside_the_log(area: Rect) -> Rect {
    if area.width < WIDE {
        return Rect::default();
    }
    room_in(area.skip_right(least_side_with_log(area)))
}

/// It takes in the lower border, which is given up if one more row makes the floor fit.
fn room_in(panel: Rect) -> Rect {
    panel.skip_top(1).inner(Margin::new(1, 0))
}

fn ground_in(panel: Rect, rows_of_the_floor: u16) -> Rect {
    if room_in(panel).height == rows_of_the_floor {
        room_in(panel)
    } else {
        panel.inner(BORDER)
    }
}

fn least_side_with_log(area: Rect) -> u16 {
    if area.height < TALL {
        TWO_COLUMNS
    } else {
        MOST_SIDE
    }
}

impl Layout {
    /// The log goes under the map, unless more of the floor is seen with the log at the side.
    pub fn of(area: Rect, floor: &Floor, size: TileSize, log_wants: u16) -> Self {
        let (columns, rows) = size.span(floor);
        let shown_in =
            |room: Rect| u32::from(columns.min(room.width)) * u32::from(rows.min(room.height));
        if area.is_upright() {
            Self::upright(area, columns)
        } else if shown_in(room_beside_the_log(area)) > shown_in(room_over_the_log(area)) {
            Self::with_the_log_beside(area, columns, rows, size)
        } else {
            Self::with_the_log_below(area, columns, rows, log_wants)
        }
    }

    fn upright(area: Rect, columns: u16) -> Self {
        let [map, side, log] = stacked(area);
        let needs_the_borders = (map.width - 1..=map.width).contains(&columns);
        let ground = if needs_the_borders {
            room_over_the_side(area)
        } else {
            map.inner(BORDER)
        };
        Self {
            map,
            ground,
            side,
            log,
        }
    }

    fn with_the_log_below(area: Rect, columns: u16, rows: u16, log_wants: u16) -> Self {
        let spare = area.inner(BORDER);
        let side = (area.width / 4).min(spare.width.saturating_sub(columns));
        let log = log_wants.max(area.height / 6).min(area.height / 3);
        let log = log.min(spare.height.saturating_sub(rows));
        let (top, log) = area.cut_bottom(log.max(LEAST_LOG));
        let (map, side) = top.cut_right(side.clamp(LEAST_SIDE, MOST_SIDE));
        Self {
            map,
            ground: ground_in(map, rows),
            side,
            log,
        }
    }

    fn with_the_log_beside(area: Rect, columns: u16, rows: u16, size: TileSize) -> Self {
        let with_a_rim = columns.saturating_add(2 + 2 * size.width() as u16);
        let side = area.width.saturating_sub(with_a_rim);
        let (map, side) = area.cut_right(side.clamp(least_side_with_log(area), MOST_SIDE_WITH_LOG));
        let (side, log) = side.cut_bottom((side.height / 4).max(LEAST_LOG + 2));
        Self {
            map,
            ground: ground_in(map, rows),
            side,
            log,
        }
    }
}
