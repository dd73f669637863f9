//! A menu over the title, the map or a contest: in a box, or as a page of levels.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::levels::{self, LevelControl};
use crate::game::keys::{Intent, Key};
use crate::game::menus::{Focus, Form, Menu, MenuId};
use crate::game::{Act, App};
use crate::screens::held_key::Protection;
use crate::screens::input::{Mouse, Press};
use crate::screens::menu_control::MenuControl;
use crate::screens::screen::{Presence, Reply, Screen, View};
use crate::screens::widgets::key_bar::Hint;
use crate::screens::widgets::menu_box;

/// Keys read this soon after a question appears were on their way before it could be seen.
const TOO_SOON: Duration = Duration::from_millis(20);

/// Shows the app's open menu for as long as that is a popup, a question or a page of levels.
pub struct Popup {
    control: MenuControl,
    levels: LevelControl,
    shown: MenuId,
    form: Form,
    /// When this menu was first drawn.
    seen_at: Option<Duration>,
}

impl Popup {
    pub fn called_for(app: &App) -> Option<Self> {
        let menu = menu_of(app)?;
        Some(Self {
            control: MenuControl::default(),
            levels: LevelControl::default(),
            shown: menu.id,
            form: menu.form,
            seen_at: None,
        })
    }

    /// The menu, unless it is a question that the player cannot have read yet.
    fn menu_to_answer<'a>(&self, app: &'a App) -> Option<&'a Menu> {
        let menu = menu_of(app)?;
        let is_seen = self
            .seen_at
            .is_some_and(|seen_at| app.now() >= seen_at + TOO_SOON);
        if menu.form == Form::Question && !is_seen {
            return None;
        }
        Some(menu)
    }
}

fn menu_of(app: &App) -> Option<&Menu> {
    app.menu()
        .filter(|menu| matches!(menu.form, Form::Popup | Form::Question | Form::Levels))
}

fn shortcut(menu: &Menu, key: Key) -> Option<usize> {
    let Key::Char(typed) = key else {
        return None;
    };
    let letter = typed.to_ascii_lowercase();
    menu.choices
        .iter()
        .position(|choice| choice.shortcut == Some(letter))
}

/// A menu that the player opened takes only the keys of the actions that it lists.
fn lets_through(menu: &Menu, intent: Intent, app: &App) -> bool {
    match intent {
        Intent::Back | Intent::Help => true,
        _ if app.can_go_back() => menu
            .choices
            .iter()
            .any(|choice| choice.act == Act::Intent(intent) || choice.key == Some(intent)),
        Intent::Left | Intent::Right | Intent::Look | Intent::Commit => false,
        _ => true,
    }
}

impl Screen for Popup {
    fn draw(&mut self, frame: &mut Buffer, area: Rect, view: View) -> Rect {
        if let Some(menu) = menu_of(view.app) {
            let cursor = self.control.cursor(menu);
            match menu.form {
                Form::Levels => self.levels.draw(frame, area, menu, cursor, view),
                _ => menu_box::draw(frame, area, menu, cursor, view),
            }
        }
        area
    }

    fn key_bar(&self, app: &App) -> Vec<Hint> {
        match self.form {
            Form::Levels => levels::KEY_BAR.into(),
            _ => MenuControl::key_bar(app, &[]),
        }
    }

    fn press(&mut self, press: Press, app: &App) -> Reply {
        let Some(menu) = self.menu_to_answer(app) else {
            return Reply::Done;
        };
        if menu.form == Form::Levels
            && let Some(reply) = self.levels.press(press, self.control.cursor(menu))
        {
            return reply;
        }
        if let Some(index) = shortcut(menu, press.key) {
            return Reply::Choose(index);
        }
        if let Some(reply) = self.control.press(press, menu, app) {
            return reply;
        }
        let choice = self.control.cursor(menu).choice(menu);
        if let Some(choice) = choice
            && let Some(back) = &choice.step_back
        {
            match press.intent {
                Some(Intent::Left) => return Reply::Act(back.clone()),
                Some(Intent::Right) => return Reply::Act(choice.act.clone()),
                _ => {}
            }
        }
        match press.intent {
            Some(Intent::ScrollUp | Intent::ScrollDown) => Reply::Pass,
            Some(intent) if lets_through(menu, intent, app) => Reply::Act(Act::Intent(intent)),
            _ => Reply::Unused,
        }
    }

    fn point(&mut self, mouse: Mouse, cell: Position, app: &App) -> Reply {
        let Some(menu) = self.menu_to_answer(app) else {
            return Reply::Done;
        };
        if menu.form == Form::Levels {
            return self.levels.point(mouse, cell, self.control.cursor(menu));
        }
        if mouse == Mouse::Click && app.can_go_back() && self.control.is_outside(cell, menu) {
            return Reply::Act(Act::Back);
        }
        self.control.point(mouse, cell, menu)
    }

    fn protection(&self, press: Press, app: &App) -> Protection {
        match menu_of(app) {
            Some(menu) if menu.form == Form::Question => Protection::Full,
            _ if press.moves_in_time() => Protection::None,
            _ if app.can_go_back() => Protection::Usual,
            _ => Protection::Full,
        }
    }

    fn follow(&mut self, app: &mut App) -> Presence {
        let Some(menu) = menu_of(app) else {
            return Presence::Leaves;
        };
        if menu.id != self.shown {
            self.shown = menu.id;
            self.form = menu.form;
            self.seen_at = None;
        }
        self.control.follow(app);
        Presence::Stays
    }

    fn after_drawing(&mut self, app: &App) {
        self.seen_at.get_or_insert(app.now());
    }

    fn is_overlay(&self) -> bool {
        self.form != Form::Levels
    }

    fn focus(&mut self, app: &App) -> Option<Focus> {
        let menu = menu_of(app)?;
        self.control.cursor(menu).choice(menu)?.focus
    }
}
