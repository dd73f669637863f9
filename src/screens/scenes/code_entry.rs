//! Taking a code, from a terminal that marks its pastes or from one that sends them as keys.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::content::files::Bundle;
use crate::game::keys::Key;
use crate::game::{Act, App};
use crate::narration::{Tone, counted};
use crate::screens::input::Press;
use crate::screens::screen::{Reply, Screen, View};
use crate::screens::widgets::key_bar::{CANCEL, Hint};
use crate::screens::widgets::menu_box;

/// Gathers text until it is a whole code.
#[derive(Default)]
pub struct CodeEntry {
    typed: String,
    /// Why what has been typed so far does not open.
    fault: Option<String>,
}

impl CodeEntry {
    /// A line break may be only the mail's, so a code that does not open yet stays for more.
    fn submit(&mut self) -> Reply {
        match Bundle::from_code(&self.typed) {
            Ok(_) => Reply::CloseAndAct(Act::OpenCode(std::mem::take(&mut self.typed))),
            Err(problem) => {
                self.fault = Some(format!("So far, {}.", problem.sentence()));
                Reply::Done
            }
        }
    }
}

impl Screen for CodeEntry {
    fn draw(&mut self, frame: &mut Buffer, area: Rect, view: View) -> Rect {
        let taken = counted(self.typed.chars().count(), "character");
        let mut lines = vec![
            Tone::Plain.says(
                "Paste the code that you were sent. If it does not open by itself, press Enter.",
            ),
            Tone::Notice.says(format!("{taken} so far. Backspace starts again.")),
        ];
        if view.app.is_in_a_browser() {
            lines.push(Tone::Plain.says("On a phone, press abc, and paste into its field."));
        }
        lines.extend(self.fault.iter().map(|fault| Tone::Bad.says(fault)));
        menu_box::draw_note(frame, area, "Open a code", &lines);
        area
    }

    fn key_bar(&self, _: &App) -> Vec<Hint> {
        vec![
            Hint::key(Key::Enter, "open"),
            Hint::key(Key::Backspace, "start again"),
            CANCEL,
        ]
    }

    fn press(&mut self, press: Press, _: &App) -> Reply {
        match press.key {
            Key::Esc => return Reply::Close,
            Key::Enter => return self.submit(),
            Key::Backspace => *self = Self::default(),
            Key::Char(typed) => self.typed.push(typed),
            _ => return Reply::Unused,
        }
        Reply::Done
    }

    fn paste(&mut self, text: &str, _: &App) -> Reply {
        // It is a whole code, or else the next part of one.
        if Bundle::from_code(text).is_ok() {
            self.typed.clear();
        }
        self.typed.push_str(text);
        self.submit()
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn takes_any_key(&self) -> bool {
        true
    }
}
