//! The title screen.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use crate::game::keys::Intent;
use crate::game::menus::{Form, Menu};
use crate::game::{Act, App};
use crate::narration::Line;
use crate::screens::input::{Mouse, Press};
use crate::screens::menu_control::MenuControl;
use crate::screens::paint::theme::{self, FAINT, GOOD};
use crate::screens::paint::{Canvas, Cut, wrap, wrap_all};
use crate::screens::screen::{Presence, Reply, Screen, View};
use crate::screens::widgets::key_bar::Hint;

/// Whole blocks only, so that it survives `--ascii`.
const LOGO: [&str; 5] = [
    "██  ██ ██   ██ █████  ██████ █████   █████  ████  ██ ██    ",
    "██  ██ ███  ██ ██  ██ ██     ██  ██ ██     ██  ██ ██ ██    ",
    "██  ██ ██ █ ██ ██  ██ ████   █████  ██     ██  ██ ██ ██    ",
    "██  ██ ██  ███ ██  ██ ██     ██ ██  ██     ██  ██ ██ ██    ",
    " ████  ██   ██ █████  ██████ ██  ██  █████  ████  ██ ██████",
];
const SNAKE: &str = "~~~~~~~~~~  Undercoil: every fight has its price  ~~~~~~~(:>-<";

/// The logo and the first menu.
#[derive(Default)]
pub struct TitleScreen {
    control: MenuControl,
}

impl TitleScreen {
    fn draw_menu(&mut self, frame: &mut Buffer, area: Rect, menu: &Menu, notices: &[Line]) {
        let cursor = self.control.cursor(menu);
        let (list, under) = area.cut_top(menu.choices.len() as u16);
        cursor.draw_choices(frame, list.middle(20, list.height), menu);
        let columns = area.width.min(100) - 4;
        let said = if notices.is_empty() {
            wrap(&cursor.detail(menu), columns)
        } else {
            wrap_all(notices, columns)
        };
        for (row, line) in under.skip_top(1).rows().zip(said) {
            frame.put_centred(row, &line.text, theme::of_tone(line.tone));
        }
    }
}

/// Gives the area under it.
fn draw_logo(frame: &mut Buffer, area: Rect) -> Rect {
    let page = area.middle(area.width, 23).skip_top(1);
    let (logo, rest) = page.cut_top(LOGO.len() as u16 + 1);
    for (row, text) in logo.rows().zip(LOGO) {
        frame.put_centred(row, text, GOOD);
    }
    frame.put_centred(rest, SNAKE, FAINT);
    rest.skip_top(2)
}

fn fits_under_the_logo(menu: &Menu) -> bool {
    !menu.choices.is_empty() && menu.choices.len() + 2 * menu.text.len() <= 7
}

impl Screen for TitleScreen {
    fn draw(&mut self, frame: &mut Buffer, area: Rect, View { app, .. }: View) -> Rect {
        match app.menu() {
            Some(menu) if menu.form == Form::Title => {
                let under = draw_logo(frame, area);
                self.draw_menu(frame, under, menu, app.notices());
                area
            }
            Some(menu) if fits_under_the_logo(menu) && app.notices().is_empty() => {
                draw_logo(frame, area)
            }
            _ => area,
        }
    }

    fn key_bar(&self, app: &App) -> Vec<Hint> {
        MenuControl::key_bar(app, &[])
    }

    fn press(&mut self, press: Press, app: &App) -> Reply {
        let Some(menu) = app.menu().filter(|menu| menu.form == Form::Title) else {
            return Reply::Unused;
        };
        if press.intent == Some(Intent::Help) {
            return Reply::Act(Act::Intent(Intent::Help));
        }
        self.control
            .press(press, menu, app)
            .unwrap_or(Reply::Unused)
    }

    fn point(&mut self, mouse: Mouse, cell: Position, app: &App) -> Reply {
        match app.menu() {
            Some(menu) => self.control.point(mouse, cell, menu),
            None => Reply::Done,
        }
    }

    fn follow(&mut self, app: &mut App) -> Presence {
        Presence::stays_if(app.game().is_none())
    }
}
