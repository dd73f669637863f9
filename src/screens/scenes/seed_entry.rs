//! Taking the seed for a run of the Descent.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::game::keys::{Intent, Key};
use crate::game::{Act, App, Launch};
use crate::narration::{Ink, Tone};
use crate::screens::input::Press;
use crate::screens::screen::{Reply, Screen, View};
use crate::screens::widgets::key_bar::{BACK, Hint};
use crate::screens::widgets::menu_box;

/// Gathers digits, for as long as they make a seed.
#[derive(Default)]
pub struct SeedEntry {
    seed: Option<u64>,
}

impl SeedEntry {
    fn typed(&self) -> String {
        self.seed.map(|seed| seed.to_string()).unwrap_or_default()
    }

    fn add(&mut self, digits: &str) -> Reply {
        let Ok(longer) = (self.typed() + digits).parse() else {
            return Reply::Unused;
        };
        self.seed = Some(longer);
        Reply::Done
    }
}

impl Screen for SeedEntry {
    fn draw(&mut self, frame: &mut Buffer, area: Rect, _: View) -> Rect {
        let lines = [
            Tone::Plain.says("Type or paste a whole number."),
            Tone::Plain.says(""),
            Tone::Plain.says("Seed: ") + Ink::Thing.on(self.typed() + "_"),
        ];
        menu_box::draw_note(frame, area, "From a seed", &lines);
        area
    }

    fn key_bar(&self, _: &App) -> Vec<Hint> {
        vec![Hint::of(Intent::Confirm, "begin"), BACK]
    }

    fn press(&mut self, press: Press, _: &App) -> Reply {
        match (press.key, self.seed) {
            (Key::Esc, _) => Reply::Close,
            (Key::Enter, Some(seed)) => Reply::CloseAndAct(Act::Start(Launch::Descent(Some(seed)))),
            (Key::Backspace, seed) => {
                self.seed = seed.filter(|&seed| seed >= 10).map(|seed| seed / 10);
                Reply::Done
            }
            (Key::Char(typed), _) => self.add(&typed.to_string()),
            _ => Reply::Unused,
        }
    }

    fn paste(&mut self, text: &str, _: &App) -> Reply {
        self.add(text.trim())
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn takes_any_key(&self) -> bool {
        true
    }
}
