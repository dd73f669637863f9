//! The title screen.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};

use crate::game::keys::Intent;
use crate::game::menus::{Form, Menu};
use crate::game::{Act, App};
use crate::narration::Line;
use crate::screens::input::{Mouse, Press};
use crate::screens::menu_control::MenuControl;
use crate::screens::paint::theme;
use crate::screens::paint::{Canvas, Cut, width, wrap, wrap_all};
use crate::screens::screen::{Presence, Reply, Screen, View};
use crate::screens::widgets::key_bar::Hint;
use crate::screens::widgets::poster::{self, Room};
use crate::screens::widgets::{menu_box, touch};

const MOTTO: [&str; 2] = ["Undercoil:", "every fight has its price"];

/// The picture and the first menu.
#[derive(Default)]
pub struct TitleScreen {
    control: MenuControl,
}

impl TitleScreen {
    fn draw_menu(&mut self, frame: &mut Buffer, room: &Room, menu: &Menu, notices: &[Line]) {
        draw_motto(frame, room.motto);
        let cursor = self.control.cursor(menu);
        let count = menu.choices.len();
        let rows = count as u16 * touch::pitch(frame, room.menu.height, count);
        let list = room.menu.middle(room.menu.width, rows);
        frame.shade(list.outer(Margin::new(1, 0)));
        cursor.draw_choices(frame, list, menu);

        let columns = room.caption.width.saturating_sub(4);
        let said = if notices.is_empty() {
            wrap(&cursor.detail(menu), columns)
        } else {
            wrap_all(notices, columns)
        };
        // More than a row of it grows upwards, over the picture.
        let above = room
            .under_the_name
            .first_rows(room.caption.bottom() - room.under_the_name.y);
        let (_, rows) = above.cut_bottom(said.len() as u16);
        for (row, line) in rows.rows().zip(said) {
            let place = row.middle(width(&line.text), 1);
            frame.write_over(place, &line.text, theme::of_tone(line.tone));
        }
    }
}

fn draw_motto(frame: &mut Buffer, area: Rect) {
    let in_one_row = MOTTO.join(" ");
    if width(&in_one_row) <= area.width {
        return frame.write_over(area, &in_one_row, theme::STORY);
    }
    for (row, words) in area.rows().zip(MOTTO) {
        frame.write_over(row, words, theme::STORY);
    }
}

/// The open menu, unless a box over this screen has it.
fn own_menu(app: &App) -> Option<&Menu> {
    app.menu().filter(|menu| menu.form == Form::Title)
}

impl Screen for TitleScreen {
    fn draw(&mut self, frame: &mut Buffer, area: Rect, view: View) -> Rect {
        let app = view.app;
        let room = if view.caps.draws_pictures() {
            poster::draw_in_pixels(frame, area, view.caps.depth)
        } else {
            poster::draw_in_characters(frame, area)
        };
        match app.menu() {
            Some(menu) if menu.form == Form::Title => {
                self.draw_menu(frame, &room, menu, app.notices());
                area
            }
            menu => {
                let below = room.under_the_name;
                let is_small = menu.is_some_and(|menu| menu_box::fits(menu, below, view));
                let place = if is_small { below } else { area };
                if view.caps.draws_pictures() {
                    frame.darken(place, view.caps.depth);
                } else if !poster::is_large(area) {
                    // A box would leave only scraps of the small drawing.
                    frame.erase(place);
                }
                place
            }
        }
    }

    fn key_bar(&self, app: &App) -> Vec<Hint> {
        MenuControl::key_bar(app, &[])
    }

    fn press(&mut self, press: Press, app: &App) -> Reply {
        match own_menu(app) {
            Some(_) if press.intent == Some(Intent::Help) => Reply::Act(Act::Intent(Intent::Help)),
            Some(menu) => self
                .control
                .press(press, menu, app)
                .unwrap_or(Reply::Unused),
            None => Reply::Unused,
        }
    }

    fn point(&mut self, mouse: Mouse, cell: Position, app: &App) -> Reply {
        own_menu(app).map_or(Reply::Done, |menu| self.control.point(mouse, cell, menu))
    }

    fn follow(&mut self, app: &mut App) -> Presence {
        Presence::stays_if(app.game().is_none())
    }
}
