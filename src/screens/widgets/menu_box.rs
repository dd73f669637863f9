//! A menu in a box that is sized to it.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::menu_cursor::{Cursor, detail};
use crate::game::menus::Menu;
use crate::narration::Line;
use crate::screens::paint::{Canvas, Cut, width, wrap, wrap_all};

// The widths past which each kind of text wraps rather than widen the box.
const READING_COLUMNS: u16 = 96;
const TEXT_COLUMNS: u16 = 56;
const DETAIL_COLUMNS: u16 = 44;

const MOST_DETAIL_ROWS: usize = 3;
/// Long text gives way to this many choices.
const FEWEST_CHOICE_ROWS: usize = 5;

/// Draws `menu` in the middle of `area`. `notices` go under its text.
pub fn draw(frame: &mut Buffer, area: Rect, menu: &Menu, cursor: &mut Cursor, notices: &[Line]) {
    let size = BoxSize::of(menu, notices, area);
    let rows = size.rows.min(area.height.into()) as u16;
    let inside = frame.popup(area.middle(size.columns + 4, rows), &menu.title);
    if menu.choices.is_empty() {
        cursor.draw_text(frame, inside, &size.text);
        return;
    }
    let (inside, under) = inside.cut_bottom(size.detail_rows as u16);
    let choice_rows = menu.choices.len().min(FEWEST_CHOICE_ROWS);
    let text_room = usize::from(inside.height).saturating_sub(choice_rows);
    let (above, list) = inside.cut_top(size.text_rows.min(text_room) as u16);
    frame.put_lines(above, &size.text);
    cursor.draw_choices(frame, list, menu);
    frame.put_lines(under.skip_top(1), &wrap(&cursor.detail(menu), size.columns));
}

/// A box with only something to read.
pub fn draw_note(frame: &mut Buffer, area: Rect, title: &str, text: &[Line]) {
    let menu = Menu {
        title: title.into(),
        text: text.to_vec(),
        ..Menu::default()
    };
    draw(frame, area, &menu, &mut Cursor::new(&menu), &[]);
}

/// Whether all of `menu` can be shown in `area`.
pub fn fits(menu: &Menu, area: Rect) -> bool {
    BoxSize::of(menu, &[], area).rows <= area.height.into()
}

/// The room that a menu wants.
struct BoxSize {
    columns: u16,
    /// With its border.
    rows: usize,
    text: Vec<Line>,
    /// With the gap between the text and the choices.
    text_rows: usize,
    /// With the gap above them.
    detail_rows: usize,
}

impl BoxSize {
    fn of(menu: &Menu, notices: &[Line], area: Rect) -> Self {
        let columns = wanted_columns(menu, notices).min(area.width.saturating_sub(4));
        let text = wrap_all(menu.text.iter().chain(notices), columns);
        let mut text_rows = text.len();
        if !text.is_empty() && !menu.choices.is_empty() {
            text_rows += 1;
        }
        let mut detail_rows = 0;
        for detail in menu.choices.iter().map(detail) {
            if !detail.text.is_empty() {
                let rows = wrap(&detail, columns).len().min(MOST_DETAIL_ROWS);
                detail_rows = detail_rows.max(rows + 1);
            }
        }
        let rows = text_rows + menu.choices.len() + detail_rows + 2;
        Self {
            columns,
            rows,
            text,
            text_rows,
            detail_rows,
        }
    }
}

fn wanted_columns(menu: &Menu, notices: &[Line]) -> u16 {
    let mut columns = width(&menu.title);
    let longest_text = if menu.choices.is_empty() {
        READING_COLUMNS
    } else {
        TEXT_COLUMNS
    };
    for line in menu.text.iter().chain(notices) {
        columns = columns.max(width(&line.text).min(longest_text));
    }
    for choice in &menu.choices {
        let words = width(&choice.label).saturating_add(width(&choice.note));
        columns = columns.max(words.saturating_add(6));
        columns = columns.max(width(&detail(choice).text).min(DETAIL_COLUMNS));
    }
    columns
}
