//! What the marks on a card mean.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::screens::paint::Canvas;
use crate::screens::paint::theme::{ACCENT, BAD, FAINT, MAGIC, PLAIN};

const MARKS: [(&str, Style, &str); 5] = [
    ("◆", MAGIC, "mana cost"),
    ("†", ACCENT, "attack"),
    ("♥", BAD, "health"),
    ("×2", PLAIN, "two in hand"),
    ("tank", PLAIN, "must be hit first"),
];

pub fn draw(frame: &mut Buffer, mut row: Rect) {
    for (mark, style, meaning) in MARKS {
        row = frame.put(row, mark, style);
        row = frame.put(row, &format!(" {meaning}  "), FAINT);
    }
}
