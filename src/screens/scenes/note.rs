//! A few lines over another screen.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use crate::game::App;
use crate::narration::Line;
use crate::screens::input::{Mouse, Press};
use crate::screens::screen::{Reply, Screen, View};
use crate::screens::widgets::key_bar::{BACK, Hint};
use crate::screens::widgets::menu_box;

/// A box to read, which any key or click closes.
pub struct Note {
    pub title: &'static str,
    pub text: Vec<Line>,
}

impl Screen for Note {
    fn draw(&mut self, frame: &mut Buffer, area: Rect, _: View) -> Rect {
        menu_box::draw_note(frame, area, self.title, &self.text);
        area
    }

    fn key_bar(&self, _: &App) -> Vec<Hint> {
        vec![BACK]
    }

    fn press(&mut self, _: Press, _: &App) -> Reply {
        Reply::Close
    }

    fn point(&mut self, mouse: Mouse, _: Position, _: &App) -> Reply {
        if mouse == Mouse::Click {
            Reply::Close
        } else {
            Reply::Done
        }
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
