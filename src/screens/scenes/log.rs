//! The whole log.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use crate::game::keys::{Intent, Key};
use crate::game::{Act, App};
use crate::screens::input::{Mouse, Press};
use crate::screens::screen::{Presence, Reply, Screen, View};
use crate::screens::widgets::key_bar::{BACK, Hint, UP_DOWN};
use crate::screens::widgets::log_view::LogView;

/// The log, with the window to itself.
pub struct LogScreen {
    log: LogView,
}

impl Default for LogScreen {
    fn default() -> Self {
        Self {
            log: LogView::unfolded(),
        }
    }
}

impl Screen for LogScreen {
    fn draw(&mut self, frame: &mut Buffer, area: Rect, view: View) -> Rect {
        if let Some(game) = view.app.game() {
            self.log.draw(frame, area, game.log());
            self.log.offer_to_read_on(frame, &view.app.settings.keys);
        }
        area
    }

    fn key_bar(&self, _: &App) -> Vec<Hint> {
        vec![
            Hint::drawn(UP_DOWN, "scroll"),
            Hint::of_either([Intent::ScrollUp, Intent::ScrollDown], "page"),
            Hint::key(Key::Home, "start"),
            BACK,
        ]
    }

    fn press(&mut self, press: Press, _: &App) -> Reply {
        match (press.intent, press.key) {
            (Some(Intent::Up), _) => self.log.scroll_down(-1),
            (Some(Intent::Down), _) => self.log.scroll_down(1),
            (Some(Intent::ScrollUp), _) => self.log.page_up(),
            (Some(Intent::ScrollDown), _) => self.log.page_down(),
            (_, Key::Home) => self.log.scroll_down(-isize::MAX),
            (_, Key::End) => self.log.scroll_down(isize::MAX),
            (Some(Intent::Back | Intent::Confirm | Intent::Log), _) => return Reply::Close,
            (Some(Intent::Help), _) => return Reply::CloseAndAct(Act::Intent(Intent::Help)),
            _ => return Reply::Unused,
        }
        Reply::Done
    }

    fn point(&mut self, mouse: Mouse, cell: Position, _: &App) -> Reply {
        self.log.point(mouse, cell);
        Reply::Done
    }

    fn follow(&mut self, app: &mut App) -> Presence {
        Presence::stays_if(app.game().is_some())
    }
}
