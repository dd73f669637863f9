//! The layout that battles, duels and card matches share: the board above, and choices below.

mod battle;
mod cards;
mod duel;

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use super::menu_cursor::Cursor;
use crate::game::Game;
use crate::game::menus::{Choice, Focus, Menu};
use crate::narration::cards::Seats;
use crate::rules::adventure::Contest;
use crate::rules::player::Player;
use crate::screens::paint::theme::FAINT;
use crate::screens::paint::{Canvas, Cut, wrap, wrap_all};

/// On a large window the contest keeps to this much in the middle, so that the eye has not far to go.
const LARGEST: Size = Size::new(132, 44);

/// A contest as one player sees it.
pub struct Board<'a> {
    pub game: &'a Game,
    pub contest: &'a Contest,
    /// Whose hand or plan may be shown.
    pub viewer: Option<Player>,
    /// What the selected choice is about.
    pub focus: Option<Focus>,
}

impl Board<'_> {
    /// Gives the area under it.
    pub fn draw(&self, frame: &mut Buffer, area: Rect) -> Rect {
        let area = area.middle(LARGEST.width, LARGEST.height);
        match self.contest {
            Contest::Battle(battle) => battle::draw(frame, area, battle.field(), self.focus),
            Contest::Duel(duel) => duel::draw(frame, area, duel, self.viewer),
            Contest::Cards(table) => {
                let seats = Seats::of(self.game.run());
                cards::draw(frame, area, table, seats, self.viewer, self.focus)
            }
        }
    }
}

/// Draws `menu` on the left of `area`, and the selected choice's detail beside it. Gives what is left for the log.
pub fn draw_choices(frame: &mut Buffer, area: Rect, menu: &Menu, cursor: &mut Cursor) -> Rect {
    let (panel, beside) = area.cut_left(area.width * 9 / 20);
    let inside = frame.frame(panel, &menu.title);
    frame.put_right(panel.row(0).skip_left(1).skip_right(3), menu.columns, FAINT);
    let text = wrap_all(&menu.text, inside.width);
    frame.put_lines(inside, &text);
    let text_rows = if text.is_empty() { 0 } else { text.len() + 1 };
    cursor.draw_choices(frame, inside.skip_top(text_rows as u16), menu);

    let has_detail = |choice: &Choice| !choice.detail.is_empty() || choice.barred.is_some();
    match cursor.choice(menu) {
        Some(choice) if menu.choices.iter().any(has_detail) => {
            let detail = wrap(&cursor.detail(menu), beside.width - 4);
            let rows = detail.len().clamp(3, usize::from(beside.height) - 5);
            let (panel, rest) = beside.cut_top(rows as u16 + 2);
            let inside = frame.frame(panel, &choice.label);
            frame.put_lines(inside, &detail);
            rest
        }
        _ => beside,
    }
}
