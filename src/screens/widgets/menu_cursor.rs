//! A menu's list of choices, and the place in it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::scroll::Scroll;
use super::touch;
use crate::game::menus::{Choice, Menu, MenuId, first_worth_taking};
use crate::narration::{Line, Tone};
use crate::screens::paint::theme::{FAINT, GOOD, PLAIN, SELECTED};
use crate::screens::paint::{Canvas, Cut, width};

/// The place in one menu.
#[derive(Clone, Debug)]
pub struct Cursor {
    menu: MenuId,
    selected: usize,
    choices: Scroll,
    pub text: Scroll,
    /// Where the choices were last drawn.
    list: Rect,
    /// The rows that each choice had.
    pitch: u16,
    /// Where the box round it was last drawn, if it has one.
    pub outline: Option<Rect>,
    /// Where that box offered more of the text.
    pub read_on: Rect,
}

impl Cursor {
    /// On the first choice that is worth taking.
    pub fn new(menu: &Menu) -> Self {
        Self {
            menu: menu.id,
            selected: first_worth_taking(&menu.choices),
            choices: Scroll::default(),
            text: Scroll::default(),
            list: Rect::ZERO,
            pitch: 1,
            outline: None,
            read_on: Rect::ZERO,
        }
    }

    pub fn is_in(&self, menu: &Menu) -> bool {
        self.menu == menu.id
    }

    /// A menu can lose choices while it is open.
    pub fn keep_within(&mut self, menu: &Menu) {
        self.selected = self.selected.min(menu.choices.len().saturating_sub(1));
    }

    pub fn selected(&self) -> usize {
        self.selected
    }

    pub fn select(&mut self, index: usize) {
        self.selected = index;
    }

    pub fn choice<'a>(&self, menu: &'a Menu) -> Option<&'a Choice> {
        menu.choices.get(self.selected)
    }

    pub fn detail(&self, menu: &Menu) -> Line {
        self.choice(menu).map(detail).unwrap_or_default()
    }

    /// One step wraps round; a longer one stops at the end.
    pub fn shift(&mut self, menu: &Menu, rows: isize) {
        let count = menu.choices.len();
        if count == 0 {
            self.text.shift(rows);
        } else if rows.abs() == 1 {
            self.selected = (self.selected + count).wrapping_add_signed(rows) % count;
        } else {
            self.selected = self.selected.saturating_add_signed(rows).min(count - 1);
        }
    }

    /// Selects the choice that is drawn on `cell`, if there is one, and gives its index.
    pub fn select_at(&mut self, menu: &Menu, cell: Position) -> Option<usize> {
        if !self.list.contains(cell) {
            return None;
        }
        let index = self.choices.top() + usize::from((cell.y - self.list.y) / self.pitch);
        if index >= menu.choices.len() {
            return None;
        }
        self.selected = index;
        Some(index)
    }

    /// Turns the page of the choices or of the text, if that is what a click on `cell` asks for.
    pub fn turn_at(&mut self, menu: &Menu, cell: Position) {
        if self.read_on.contains(cell) {
            self.text.turn(1);
        } else if let Some(pages) = self.choices.pages_at(cell) {
            self.choices.turn(pages);
            self.select(self.choices.top());
            self.keep_within(menu);
        } else if let Some(pages) = self.text.pages_at(cell) {
            self.text.turn(pages);
        }
    }

    pub fn draw_choices(&mut self, frame: &mut Buffer, area: Rect, menu: &Menu) {
        self.choices.reveal(self.selected, area.height.into());
        let top = self.choices.settle(frame, area, menu.choices.len());
        self.list = area;
        self.pitch = touch::pitch(frame, area.height, menu.choices.len());
        let choices = menu.choices.iter().enumerate().skip(top);
        for (band, (index, choice)) in touch::bands(area, self.pitch).zip(choices) {
            draw_choice(frame, band, choice, index == self.selected);
        }
    }
}

/// A choice's detail, or why it is barred.
pub fn detail(choice: &Choice) -> Line {
    match &choice.barred {
        Some(why) => Tone::Notice.says(why),
        None => Tone::Story.says(&choice.detail),
    }
}

fn draw_choice(frame: &mut Buffer, band: Rect, choice: &Choice, is_selected: bool) {
    let is_barred = choice.barred.is_some();
    let style = match (is_barred, choice.is_hinted) {
        (true, _) => FAINT,
        (false, true) => GOOD,
        (false, false) => PLAIN,
    };
    let marker = match (is_selected, is_barred) {
        (true, _) => "▸ ",
        (false, true) => "- ",
        (false, false) if choice.is_hinted => "> ",
        (false, false) => "  ",
    };
    let rest = frame.put(touch::middle_row(band), marker, style);

    // The note has what the label leaves, but never less than its share.
    let beside_label = rest
        .width
        .saturating_sub(width(&choice.label))
        .saturating_sub(2);
    let note_room = beside_label.max(rest.width * 2 / 5);
    let (_, note_area) = rest.skip_right(1).cut_right(note_room);
    let note_style = if is_selected { style } else { FAINT };
    let before_note = frame.put_right(note_area, &choice.note, note_style);

    let label_room = before_note.right().saturating_sub(rest.x + 1);
    frame.put(rest.first_columns(label_room), &choice.label, style);
    if is_selected {
        frame.set_style(touch::lit_part(band), SELECTED);
    }
}
