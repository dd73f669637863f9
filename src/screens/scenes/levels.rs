//! Moving about a page of levels.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use crate::game::keys::Intent;
use crate::game::menus::Menu;
use crate::rules::crawl::Direction;
use crate::screens::input::{Mouse, Press};
use crate::screens::menu_control::direction_of;
use crate::screens::screen::{Reply, View};
use crate::screens::widgets::key_bar::{ARROWS, BACK, Hint};
use crate::screens::widgets::level_grid::LevelGrid;
use crate::screens::widgets::menu_cursor::Cursor;

pub const KEY_BAR: [Hint; 3] = [
    Hint::drawn(ARROWS, "select"),
    Hint::of(Intent::Confirm, "play"),
    BACK,
];

/// A menu's cursor goes by rows and columns here.
#[derive(Default)]
pub struct LevelControl {
    grid: LevelGrid,
}

impl LevelControl {
    pub fn draw(
        &mut self,
        frame: &mut Buffer,
        area: Rect,
        menu: &Menu,
        cursor: &Cursor,
        view: View,
    ) {
        self.grid.draw(frame, area, menu, cursor, view);
    }

    /// `None` for a key that is not an arrow.
    pub fn press(&self, press: Press, cursor: &mut Cursor) -> Option<Reply> {
        self.step(cursor, press.intent.and_then(direction_of)?);
        Some(Reply::Done)
    }

    pub fn point(&self, mouse: Mouse, cell: Position, cursor: &mut Cursor) -> Reply {
        match (mouse, self.grid.choice_at(cell)) {
            (Mouse::WheelUp, _) => self.step(cursor, Direction::Up),
            (Mouse::WheelDown, _) => self.step(cursor, Direction::Down),
            (Mouse::Click, Some(index)) => {
                cursor.select(index);
                return Reply::Choose(index);
            }
            (_, Some(index)) => cursor.select(index),
            (Mouse::Click, None) => {
                if let Some(index) = self.grid.more_at(cell) {
                    cursor.select(index);
                }
            }
            (_, None) => {}
        }
        Reply::Done
    }

    fn step(&self, cursor: &mut Cursor, towards: Direction) {
        cursor.select(self.grid.neighbour(cursor.selected(), towards));
    }
}
