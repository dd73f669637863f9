//! Taking the seed for a run of the Descent.

use std::num::IntErrorKind;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::game::keys::Key;
use crate::game::{Act, App, Launch};
use crate::narration::{Ink, Tone};
use crate::screens::input::Press;
use crate::screens::screen::{Reply, Screen, View};
use crate::screens::widgets::key_bar::{CANCEL, Hint};
use crate::screens::widgets::menu_box;

/// Gathers digits, for as long as they make a seed.
#[derive(Default)]
pub struct SeedEntry {
    seed: Option<u64>,
    /// Why the latest key or paste was not taken.
    fault: Option<&'static str>,
}

impl SeedEntry {
    fn typed(&self) -> String {
        self.seed.map(|seed| seed.to_string()).unwrap_or_default()
    }

    fn add(&mut self, digits: &str) -> Reply {
        match (self.typed() + digits).parse::<u64>() {
            Ok(longer) => self.seed = Some(longer),
            Err(why) if *why.kind() == IntErrorKind::PosOverflow => {
                self.fault = Some("A seed can be no longer.")
            }
            Err(_) => self.fault = Some("A seed has only digits."),
        }
        Reply::Done
    }
}

impl Screen for SeedEntry {
    fn draw(&mut self, frame: &mut Buffer, area: Rect, _: View) -> Rect {
        let lines = [
            Tone::Plain.says("Type or paste a whole number."),
            Tone::Bad.says(self.fault.unwrap_or_default()),
            Tone::Plain.says("Seed: ") + Ink::Thing.on(self.typed() + "_"),
        ];
        menu_box::draw_note(frame, area, "From a seed", &lines);
        area
    }

    fn key_bar(&self, _: &App) -> Vec<Hint> {
        vec![
            Hint::drawn("1 2 3 4 5 6 7 8 9 0 Backspace", "erase"),
            Hint::key(Key::Enter, "begin"),
            CANCEL,
        ]
    }

    fn press(&mut self, press: Press, _: &App) -> Reply {
        self.fault = None;
        match (press.key, self.seed) {
            (Key::Enter, None) => {
                self.fault = Some("Type a number first.");
                Reply::Done
            }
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
