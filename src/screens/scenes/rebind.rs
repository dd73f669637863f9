//! Giving an action another key.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::game::keys::Intent;
use crate::game::settings::Change;
use crate::game::{Act, App};
use crate::narration::Tone;
use crate::screens::input::Press;
use crate::screens::screen::{Reply, Screen, View};
use crate::screens::widgets::key_bar::{CANCEL, Hint};
use crate::screens::widgets::menu_box;

/// Waits for the new key.
pub struct Rebind {
    intent: Intent,
}

impl Rebind {
    pub fn new(intent: Intent) -> Self {
        Self { intent }
    }
}

impl Screen for Rebind {
    fn draw(&mut self, frame: &mut Buffer, area: Rect, _: View) -> Rect {
        let action = Tone::Plain.says(self.intent.binding().help);
        menu_box::draw_note(frame, area, "Press the new key", &[action]);
        area
    }

    fn key_bar(&self, _: &App) -> Vec<Hint> {
        vec![CANCEL]
    }

    fn press(&mut self, press: Press, _: &App) -> Reply {
        if press.key.is_fixed() {
            return Reply::Close;
        }
        Reply::CloseAndAct(Act::Change(Change::Bind(self.intent, press.key)))
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn takes_any_key(&self) -> bool {
        true
    }
}
