//! Room for a finger. An upright window is most likely a phone's, whose rows are too fine to tap.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::screens::paint::Cut;

const FINGER_ROWS: u16 = 3;

/// The rows that each line of a list would like.
pub fn rows_a_line(frame: &Buffer) -> u16 {
    if frame.area.is_upright() {
        FINGER_ROWS
    } else {
        1
    }
}

/// The rows that each of `count` lines gets, where they share `room` rows.
pub fn pitch(frame: &Buffer, room: u16, count: usize) -> u16 {
    let share = usize::from(room) / count.max(1);
    share.clamp(1, rows_a_line(frame).into()) as u16
}

/// `area` in bands of `pitch` rows, from the top.
pub fn bands(area: Rect, pitch: u16) -> impl Iterator<Item = Rect> {
    (0..area.height / pitch).map(move |place| area.skip_top(place * pitch).first_rows(pitch))
}

/// The row of a band that has its words.
pub fn middle_row(band: Rect) -> Rect {
    band.middle(band.width, 1)
}

/// The part of a band that is lit when it is selected, so that its words are in the middle of that.
pub fn lit_part(band: Rect) -> Rect {
    if band.height % 2 == 1 {
        band
    } else {
        middle_row(band)
    }
}
