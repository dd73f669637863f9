//! Moving about a menu, for every screen that has one.

use ratatui::layout::Position;

use super::input::{Mouse, Press};
use super::screen::Reply;
use super::widgets::key_bar::{BACK, Hint, UP_DOWN};
use super::widgets::menu_cursor::Cursor;
use crate::game::keys::{Intent, Key};
use crate::game::menus::Menu;
use crate::game::{Act, App};
use crate::rules::crawl::Direction;

/// In rows.
const PAGE: isize = 10;

/// A cursor for the open menu and each one under it, so that going back finds the old place.
#[derive(Debug, Default)]
pub struct MenuControl {
    cursors: Vec<Cursor>,
}

impl MenuControl {
    /// Forgets the menus that were opened from this one.
    pub fn cursor(&mut self, menu: &Menu) -> &mut Cursor {
        match self.cursors.iter().position(|cursor| cursor.is_in(menu)) {
            Some(place) => self.cursors.truncate(place + 1),
            None => self.cursors.push(Cursor::new(menu)),
        }
        let cursor = self.cursors.last_mut().expect("it was just found or added");
        cursor.keep_within(menu);
        cursor
    }

    /// Forgets the menus that there is no way back to.
    pub fn follow(&mut self, app: &App) {
        if !app.can_go_back() {
            self.cursors
                .retain(|cursor| app.menu().is_some_and(|menu| cursor.is_in(menu)));
        }
    }

    /// `None` for a key that neither moves nor chooses.
    pub fn press(&mut self, press: Press, menu: &Menu, app: &App) -> Option<Reply> {
        let cursor = self.cursor(menu);
        let rows = match (press.intent, press.key) {
            (Some(Intent::Confirm), _) if menu.choices.is_empty() => {
                return Some(Reply::Act(Act::Back));
            }
            (Some(Intent::Confirm), _) => return Some(Reply::Choose(cursor.selected())),
            (Some(Intent::Up), _) => -1,
            (Some(Intent::Down | Intent::Travel), _) => 1,
            (Some(intent @ (Intent::ScrollUp | Intent::ScrollDown)), _)
                if cursor.text.overflows() =>
            {
                cursor
                    .text
                    .turn(if intent == Intent::ScrollUp { -1 } else { 1 });
                return Some(Reply::Done);
            }
            (Some(Intent::ScrollUp), _) if app.can_go_back() => -PAGE,
            (Some(Intent::ScrollDown), _) if app.can_go_back() => PAGE,
            (None, Key::Home) => -isize::MAX,
            (None, Key::End) => isize::MAX,
            _ => return None,
        };
        cursor.shift(menu, rows);
        Some(Reply::Done)
    }

    pub fn point(&mut self, mouse: Mouse, cell: Position, menu: &Menu) -> Reply {
        let cursor = self.cursor(menu);
        if let Some(rows) = mouse.rows_scrolled() {
            if cursor.text.overflows() {
                cursor.text.shift(rows);
            } else {
                cursor.shift(menu, rows);
            }
            return Reply::Done;
        }
        match (cursor.select_at(menu, cell), mouse) {
            (Some(index), Mouse::Click) => Reply::Choose(index),
            (None, Mouse::Click) => {
                cursor.turn_at(menu, cell);
                Reply::Done
            }
            _ => Reply::Done,
        }
    }

    /// Whether `cell` is outside the box that the menu was last drawn in.
    pub fn is_outside(&mut self, cell: Position, menu: &Menu) -> bool {
        self.cursor(menu)
            .outline
            .is_some_and(|outline| !outline.contains(cell))
    }

    /// `own` are the screen's own keys, which are offered while the player has opened no menu.
    pub fn key_bar(app: &App, own: &[Hint]) -> Vec<Hint> {
        let mut hints = match app.menu() {
            Some(menu) if menu.choices.is_empty() => vec![Hint::drawn(UP_DOWN, "scroll")],
            _ => vec![
                Hint::drawn(UP_DOWN, "select"),
                Hint::of(Intent::Confirm, "choose"),
            ],
        };
        if app.can_go_back() {
            hints.push(BACK);
            return hints;
        }
        hints.extend(own);
        if app.game().is_some() {
            hints.push(Hint::of(Intent::Back, "menu"));
        }
        hints
    }
}

pub fn direction_of(intent: Intent) -> Option<Direction> {
    match intent {
        Intent::Up => Some(Direction::Up),
        Intent::Down => Some(Direction::Down),
        Intent::Left => Some(Direction::Left),
        Intent::Right => Some(Direction::Right),
        _ => None,
    }
}
