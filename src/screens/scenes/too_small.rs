//! What shows in a window that the game does not fit.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use crate::game::App;
use crate::narration::Tone;
use crate::screens::input::Press;
use crate::screens::paint::{Canvas, wrap};
use crate::screens::screen::{Reply, Screen, View};
use crate::screens::widgets::key_bar::Hint;

const SMALLEST: Size = Size::new(80, 24);

/// Says what is needed, and keeps the player from playing blind.
pub struct TooSmall;

impl TooSmall {
    pub fn warning_for(window: Rect) -> Option<Self> {
        let fits = window.width >= SMALLEST.width && window.height >= SMALLEST.height;
        if fits { None } else { Some(Self) }
    }
}

impl Screen for TooSmall {
    fn draw(&mut self, frame: &mut Buffer, area: Rect, _: View) -> Rect {
        let need = Tone::Plain.says(format!(
            "Needs {}x{}. This window is too small, at {}x{}.",
            SMALLEST.width, SMALLEST.height, area.width, area.height
        ));
        frame.put_lines(area, &wrap(&need, area.width));
        area
    }

    fn key_bar(&self, _: &App) -> Vec<Hint> {
        Vec::new()
    }

    fn press(&mut self, _: Press, _: &App) -> Reply {
        Reply::Done
    }
}
