//! The title screen, and the page of levels that is opened from it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};

use crate::game::keys::Intent;
use crate::game::menus::{Form, Menu};
use crate::game::{Act, App};
use crate::narration::Line;
use crate::rules::crawl::Direction;
use crate::screens::input::{Mouse, Press};
use crate::screens::menu_control::MenuControl;
use crate::screens::paint::theme;
use crate::screens::paint::{Canvas, Cut, width, wrap, wrap_all};
use crate::screens::screen::{Presence, Reply, Screen, View};
use crate::screens::widgets::key_bar::{ARROWS, BACK, Hint};
use crate::screens::widgets::level_grid::LevelGrid;
use crate::screens::widgets::menu_box;
use crate::screens::widgets::poster::{self, Room};

const MOTTO: [&str; 2] = ["Undercoil:", "every fight has its price"];

/// The picture and the first menu.
#[derive(Default)]
pub struct TitleScreen {
    control: MenuControl,
    levels: LevelGrid,
}

impl TitleScreen {
    fn draw_menu(&mut self, frame: &mut Buffer, room: &Room, menu: &Menu, notices: &[Line]) {
        draw_motto(frame, room.motto);
        let cursor = self.control.cursor(menu);
        let list = room.menu.middle(room.menu.width, menu.choices.len() as u16);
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

    fn step_among_levels(&mut self, menu: &Menu, towards: Direction) -> Reply {
        let cursor = self.control.cursor(menu);
        cursor.select(self.levels.neighbour(cursor.selected(), towards));
        Reply::Done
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
    app.menu()
        .filter(|menu| matches!(menu.form, Form::Title | Form::Levels))
}

impl Screen for TitleScreen {
    fn draw(&mut self, frame: &mut Buffer, area: Rect, view: View) -> Rect {
        let app = view.app;
        if let Some(menu) = app.menu().filter(|menu| menu.form == Form::Levels) {
            self.levels
                .draw(frame, area, menu, self.control.cursor(menu), view);
            return area;
        }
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
        match app.menu() {
            Some(menu) if menu.form == Form::Levels => vec![
                Hint::drawn(ARROWS, "select"),
                Hint::of(Intent::Confirm, "play"),
                BACK,
            ],
            _ => MenuControl::key_bar(app, &[]),
        }
    }

    fn press(&mut self, press: Press, app: &App) -> Reply {
        let Some(menu) = own_menu(app) else {
            return Reply::Unused;
        };
        match (press.intent, menu.form) {
            (Some(Intent::Help), _) => Reply::Act(Act::Intent(Intent::Help)),
            (Some(Intent::Back), Form::Levels) => Reply::Act(Act::Back),
            (Some(Intent::Up), Form::Levels) => self.step_among_levels(menu, Direction::Up),
            (Some(Intent::Down), Form::Levels) => self.step_among_levels(menu, Direction::Down),
            (Some(Intent::Left), Form::Levels) => self.step_among_levels(menu, Direction::Left),
            (Some(Intent::Right), Form::Levels) => self.step_among_levels(menu, Direction::Right),
            _ => self
                .control
                .press(press, menu, app)
                .unwrap_or(Reply::Unused),
        }
    }

    fn point(&mut self, mouse: Mouse, cell: Position, app: &App) -> Reply {
        let Some(menu) = own_menu(app) else {
            return Reply::Done;
        };
        if menu.form == Form::Title {
            return self.control.point(mouse, cell, menu);
        }
        match (mouse.rows_scrolled(), self.levels.choice_at(cell)) {
            (Some(..0), _) => self.step_among_levels(menu, Direction::Up),
            (Some(_), _) => self.step_among_levels(menu, Direction::Down),
            (None, Some(index)) => {
                self.control.cursor(menu).select(index);
                if mouse == Mouse::Click {
                    Reply::Choose(index)
                } else {
                    Reply::Done
                }
            }
            (None, None) => Reply::Done,
        }
    }

    fn follow(&mut self, app: &mut App) -> Presence {
        Presence::stays_if(app.game().is_none())
    }
}
