//! Playing a battle, a duel or a card match.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use crate::game::keys::Intent;
use crate::game::menus::{Form, Menu};
use crate::game::{Act, App};
use crate::rules::adventure::Contest;
use crate::rules::player::Player;
use crate::screens::held_key::Protection;
use crate::screens::input::{Mouse, Press};
use crate::screens::menu_control::MenuControl;
use crate::screens::screen::{Presence, Reply, Screen, View};
use crate::screens::widgets::contest::{self, Board};
use crate::screens::widgets::key_bar::Hint;
use crate::screens::widgets::log_view::LogView;
use crate::screens::widgets::problems;

const DUEL_KEYS: &[Hint] = &[
    Hint::of(Intent::Commit, "fight"),
    Hint::of(Intent::Undo, "take back"),
];
const CARD_KEYS: &[Hint] = &[
    Hint::of(Intent::Commit, "end turn"),
    Hint::of(Intent::Look, "inspect"),
];

/// The board above, and the choices and the log below.
#[derive(Default)]
pub struct ContestScreen {
    control: MenuControl,
    log: LogView,
}

fn docked_menu(app: &App) -> Option<&Menu> {
    app.menu().filter(|menu| menu.form == Form::Docked)
}

/// Whether the contest goes on, with the player whose turn it is at the keyboard.
fn is_choosing(app: &App) -> bool {
    let chooser = app.contest().and_then(Contest::chooser);
    chooser.is_some() && chooser == app.viewer()
}

fn turn_keys(app: &App) -> &'static [Hint] {
    if !is_choosing(app) {
        return &[];
    }
    match app.contest() {
        Some(Contest::Duel(duel)) if duel.has_class(Player::One) => DUEL_KEYS,
        Some(Contest::Cards(_)) => CARD_KEYS,
        _ => &[],
    }
}

fn has_a_use_for(intent: Intent, app: &App) -> bool {
    match intent {
        Intent::Back | Intent::Help | Intent::Log | Intent::Undo | Intent::Redo | Intent::Hint => {
            true
        }
        Intent::Party => app.game().is_some_and(|game| game.adventure().is_some()),
        Intent::Commit => !app.can_go_back() && !turn_keys(app).is_empty(),
        Intent::Look => matches!(app.contest(), Some(Contest::Cards(_))) && app.viewer().is_some(),
        _ => false,
    }
}

impl Screen for ContestScreen {
    fn draw(&mut self, frame: &mut Buffer, area: Rect, View { app, .. }: View) -> Rect {
        let (Some(game), Some(contest)) = (app.game(), app.contest()) else {
            return area;
        };
        let mut board = Board {
            game,
            contest,
            viewer: app.viewer(),
            focus: None,
        };
        let log_area = match docked_menu(app) {
            Some(menu) => {
                let cursor = self.control.cursor(menu);
                board.focus = cursor.choice(menu).and_then(|choice| choice.focus);
                let below = board.draw(frame, area);
                contest::draw_choices(frame, below, menu, cursor)
            }
            None => board.draw(frame, area),
        };
        self.log.draw(frame, log_area, game.log());
        problems::draw(frame, area, app);
        area
    }

    fn key_bar(&self, app: &App) -> Vec<Hint> {
        MenuControl::key_bar(app, turn_keys(app))
    }

    fn press(&mut self, press: Press, app: &App) -> Reply {
        let Some(menu) = docked_menu(app) else {
            return Reply::Unused;
        };
        if let Some(reply) = self.control.press(press, menu, app) {
            return reply;
        }
        match press.intent {
            Some(Intent::ScrollUp) => self.log.page_up(),
            Some(Intent::ScrollDown) => self.log.page_down(),
            Some(Intent::Left) if app.can_go_back() => return Reply::Act(Act::Back),
            Some(intent) if has_a_use_for(intent, app) => return Reply::Act(Act::Intent(intent)),
            _ => return Reply::Unused,
        }
        Reply::Done
    }

    fn point(&mut self, mouse: Mouse, cell: Position, app: &App) -> Reply {
        match (mouse, docked_menu(app)) {
            (Mouse::Hover | Mouse::Click, Some(menu)) => self.control.point(mouse, cell, menu),
            _ => {
                self.log.turn_wheel(mouse);
                Reply::Done
            }
        }
    }

    /// Turns can be hurried through, but not the contest's end or a change of seats.
    fn protection(&self, press: Press, app: &App) -> Protection {
        if is_choosing(app) || press.moves_in_time() {
            Protection::None
        } else {
            Protection::Full
        }
    }

    fn follow(&mut self, app: &mut App) -> Presence {
        self.control.follow(app);
        Presence::stays_if(app.contest().is_some())
    }
}
