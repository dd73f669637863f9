//! The title screen.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::canvas::{Canvas, Cut, wrap_all};
use super::menu::Cursor;
use super::theme::{self, FAINT, GOOD};
use crate::game::menus::Menu;
use crate::narration::Line;

/// Whole blocks only, so that it survives `--ascii`.
const LOGO: [&str; 5] = [
    "██  ██ ██   ██ █████  ██████ █████   █████  ████  ██ ██    ",
    "██  ██ ███  ██ ██  ██ ██     ██  ██ ██     ██  ██ ██ ██    ",
    "██  ██ ██ █ ██ ██  ██ ████   █████  ██     ██  ██ ██ ██    ",
    "██  ██ ██  ███ ██  ██ ██     ██ ██  ██     ██  ██ ██ ██    ",
    " ████  ██   ██ █████  ██████ ██  ██  █████  ████  ██ ██████",
];
const SNAKE: &str = "~~~~~~~~~~  Undercoil: every fight has its price  ~~~~~~~(:>-<";

/// Draws the logo, and gives the area under it.
pub fn backdrop(frame: &mut Buffer, area: Rect) -> Rect {
    let (logo, rest) = area
        .middle(area.width, 23)
        .cut_top(1)
        .1
        .cut_top(LOGO.len() as u16 + 1);
    logo.rows()
        .zip(LOGO)
        .for_each(|(row, text)| frame.put_centred(row, text, GOOD));
    frame.put_centred(rest, SNAKE, FAINT);
    rest.cut_top(2).1
}

pub fn draw(frame: &mut Buffer, area: Rect, menu: &Menu, cursor: &mut Cursor, notices: &[Line]) {
    let (list, under) = backdrop(frame, area).cut_top(menu.choices.len() as u16);
    cursor.draw_choices(frame, list.middle(20, list.height), menu);
    let said = wrap_all(
        if notices.is_empty() {
            vec![cursor.detail(menu)]
        } else {
            notices.to_vec()
        }
        .iter(),
        area.width.min(100) - 4,
    );
    for (row, line) in under.cut_top(1).1.rows().zip(said) {
        frame.put_centred(row, &line.text, theme::of_tone(line.tone));
    }
}
