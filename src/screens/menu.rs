//! Drawing a menu, and keeping the place in it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::canvas::{Canvas, Cut, width, wrap, wrap_all};
use super::theme::{FAINT, NOTICE, PLAIN, SELECTED};
use crate::game::menus::{Choice, Menu};
use crate::narration::{Line, Tone};

#[derive(Clone, Debug, Default)]
pub struct Cursor {
    title: String,
    pub selected: usize,
    /// The first choice on screen, or in a menu with none, the first row of its text.
    top: usize,
    list: Rect,
}

/// A cursor for the open menu and each one under it, so that going back finds the old place.
#[derive(Debug, Default)]
pub struct Cursors(Vec<Cursor>);

impl Cursors {
    pub fn of(&mut self, menu: &Menu) -> &mut Cursor {
        let place = self
            .0
            .iter()
            .position(|cursor| cursor.title == menu.title)
            .unwrap_or_else(|| {
                let selected = menu
                    .choices
                    .iter()
                    .position(|choice| choice.barred.is_none())
                    .unwrap_or(0);
                self.0.push(Cursor {
                    title: menu.title.clone(),
                    selected,
                    ..Cursor::default()
                });
                self.0.len() - 1
            });
        self.0.truncate(place + 1);
        let cursor = &mut self.0[place];
        cursor.selected = cursor.selected.min(menu.choices.len().saturating_sub(1));
        cursor
    }

    /// Forgets every menu but `kept`.
    pub fn keep_only(&mut self, kept: Option<&Menu>) {
        self.0
            .retain(|cursor| kept.is_some_and(|menu| menu.title == cursor.title));
    }
}

impl Cursor {
    /// One step wraps round; a longer one stops at the end.
    pub fn shift(&mut self, menu: &Menu, by: isize) {
        match menu.choices.len() {
            0 => self.top = self.top.saturating_add_signed(by),
            count if by.abs() == 1 => {
                self.selected = (self.selected + count).wrapping_add_signed(by) % count
            }
            count => self.selected = self.selected.saturating_add_signed(by).min(count - 1),
        }
    }

    pub fn choice_at(&self, menu: &Menu, cell: Position) -> Option<usize> {
        self.list
            .contains(cell)
            .then(|| self.top + usize::from(cell.y - self.list.y))
            .filter(|&index| index < menu.choices.len())
    }

    /// The selected choice's detail, or why it is barred.
    pub fn detail(&self, menu: &Menu) -> Line {
        menu.choices
            .get(self.selected)
            .map(detail)
            .unwrap_or_default()
    }

    pub fn draw_choices(&mut self, frame: &mut Buffer, area: Rect, menu: &Menu) {
        let (room, count) = (usize::from(area.height), menu.choices.len());
        self.top = self
            .top
            .min(self.selected)
            .max((self.selected + 1).saturating_sub(room))
            .min(count.saturating_sub(room));
        self.list = area;
        for (row, (index, choice)) in area
            .rows()
            .zip(menu.choices.iter().enumerate().skip(self.top))
        {
            let (is_selected, style) = (
                index == self.selected,
                if choice.barred.is_some() {
                    FAINT
                } else {
                    PLAIN
                },
            );
            let marker = match (is_selected, choice.barred.is_some()) {
                (true, _) => "▸ ",
                (false, true) => "- ",
                (false, false) => "  ",
            };
            let rest = frame.put(row, marker, style);
            let note_room = rest
                .width
                .saturating_sub(width(&choice.label) + 2)
                .max(rest.width * 2 / 5);
            let left = frame.put_right(
                rest.cut_right(1).0.cut_right(note_room).1,
                &choice.note,
                if is_selected { style } else { FAINT },
            );
            frame.put(
                rest.cut_left(left.right().saturating_sub(rest.x + 1)).0,
                &choice.label,
                style,
            );
            if is_selected {
                frame.set_style(row, SELECTED);
            }
        }
        more_marks(frame, area, self.top > 0, self.top + room < count);
    }

    /// Draws `menu` in a box in the middle of `area`. `notices` go under its text.
    pub fn draw_popup(&mut self, frame: &mut Buffer, area: Rect, menu: &Menu, notices: &[Line]) {
        let Popup {
            columns,
            text,
            gap,
            detail_rows,
            rows,
        } = Popup::measure(menu, notices, area);
        let rows = rows.min(area.height.into());
        let inside = frame.popup(area.middle(columns + 4, rows as u16), &menu.title);
        if menu.choices.is_empty() {
            self.top = self
                .top
                .min(text.len().saturating_sub(inside.height.into()));
            frame.put_lines(inside, &text[self.top..]);
            return more_marks(
                frame,
                inside,
                self.top > 0,
                self.top + usize::from(inside.height) < text.len(),
            );
        }
        let (inside, under) = inside.cut_bottom(detail_rows as u16);
        let text_rows = (text.len() + gap)
            .min(usize::from(inside.height).saturating_sub(menu.choices.len().min(5)));
        let (above, list) = inside.cut_top(text_rows as u16);
        frame.put_lines(above, &text);
        self.draw_choices(frame, list, menu);
        frame.put_lines(under.cut_top(1).1, &wrap(&self.detail(menu), columns));
    }
}

/// The room that a menu wants.
struct Popup {
    columns: u16,
    text: Vec<Line>,
    /// Between the text and the choices.
    gap: usize,
    detail_rows: usize,
    /// With its border.
    rows: usize,
}

impl Popup {
    fn measure(menu: &Menu, notices: &[Line], area: Rect) -> Self {
        let details = || {
            menu.choices
                .iter()
                .map(detail)
                .filter(|line| !line.text.is_empty())
        };
        let choice_width = |choice: &Choice| {
            width(&choice.label)
                .saturating_add(width(&choice.note))
                .saturating_add(6)
        };
        let text_cap = if menu.choices.is_empty() { 96 } else { 56 };
        let text_widths = menu
            .text
            .iter()
            .chain(notices)
            .map(|line| width(&line.text).min(text_cap));
        let widths = menu
            .choices
            .iter()
            .map(choice_width)
            .chain(text_widths)
            .chain(details().map(|line| width(&line.text).min(44)));
        let columns = widths
            .fold(width(&menu.title), u16::max)
            .min(area.width.saturating_sub(4));

        let text = wrap_all(menu.text.iter().chain(notices), columns);
        let gap = usize::from(!text.is_empty() && !menu.choices.is_empty());
        let detail_rows = details()
            .map(|line| wrap(&line, columns).len().min(3) + 1)
            .max()
            .unwrap_or(0);
        Self {
            columns,
            rows: text.len() + gap + menu.choices.len() + detail_rows + 2,
            text,
            gap,
            detail_rows,
        }
    }
}

/// Whether all of `menu` can be shown in `area`.
pub fn fits(menu: &Menu, area: Rect) -> bool {
    Popup::measure(menu, &[], area).rows <= area.height.into()
}

fn detail(choice: &Choice) -> Line {
    choice.barred.as_ref().map_or_else(
        || Tone::Story.says(&choice.detail),
        |why| Tone::Notice.says(why),
    )
}

/// Arrows in the margin to the right of `area`.
fn more_marks(frame: &mut Buffer, area: Rect, above: bool, below: bool) {
    let margin = Rect {
        x: area.right(),
        width: 1,
        ..area
    };
    for (row, arrow, _) in [
        (margin.row(0), "▴", above),
        (margin.cut_bottom(1).1, "▾", below),
    ]
    .into_iter()
    .filter(|&(.., shown)| shown)
    {
        frame.put(row, arrow, NOTICE);
    }
}
