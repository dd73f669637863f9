//! The key bar: what is possible now.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::game::keys::{Intent, Keymap};
use crate::screens::paint::theme::{FAINT, HEADING, NOTICE};
use crate::screens::paint::{Canvas, Cut, width};

pub const ARROWS: &str = "←↑↓→";
pub const UP_DOWN: &str = "↑↓";
pub const LEFT_RIGHT: &str = "←→";
pub const BACK: Hint = Hint::of(Intent::Back, "back");

const ALWAYS: [Hint; 2] = [
    Hint::of(Intent::Help, "help"),
    Hint::of(Intent::Quit, "quit"),
];

/// The keys to press, and what they do.
#[derive(Clone, Copy)]
pub struct Hint {
    keys: Keys,
    action: &'static str,
}

#[derive(Clone, Copy)]
enum Keys {
    For(Intent),
    Drawn(&'static str),
}

impl Hint {
    /// Shown with whichever key the player has for `intent`.
    pub const fn of(intent: Intent, action: &'static str) -> Self {
        Self {
            keys: Keys::For(intent),
            action,
        }
    }

    /// For keys that cannot be rebound.
    pub const fn drawn(keys: &'static str, action: &'static str) -> Self {
        Self {
            keys: Keys::Drawn(keys),
            action,
        }
    }

    fn key_names(self, keymap: &Keymap) -> String {
        match self.keys {
            Keys::For(intent) => keymap.first_name(intent),
            Keys::Drawn(keys) => keys.to_owned(),
        }
    }

    fn columns(self, keymap: &Keymap) -> u16 {
        width(&self.key_names(keymap)) + width(self.action) + 3
    }

    /// Gives what is left of the row.
    fn draw(self, frame: &mut Buffer, row: Rect, keymap: &Keymap) -> Rect {
        let rest = frame.put(row, &self.key_names(keymap), HEADING);
        frame
            .put(rest.skip_left(1), self.action, FAINT)
            .skip_left(2)
    }
}

/// A `remark` comes first. Help and quit are always there; the others are dropped from the end if they do not fit.
pub fn draw(frame: &mut Buffer, area: Rect, keymap: &Keymap, remark: Option<&str>, hints: &[Hint]) {
    let reserved: u16 = ALWAYS.iter().map(|hint| hint.columns(keymap)).sum();
    let mut rest = area.skip_left(1);
    if let Some(remark) = remark {
        rest = frame.put(rest, remark, NOTICE).skip_left(2);
    }
    for hint in hints {
        if hint.key_names(keymap).is_empty() {
            continue;
        }
        // The last hint needs no gap after it.
        if hint.columns(keymap) + reserved > rest.width + 1 {
            break;
        }
        rest = hint.draw(frame, rest, keymap);
    }
    for hint in ALWAYS {
        rest = hint.draw(frame, rest, keymap);
    }
}
