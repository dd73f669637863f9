//! The key bar: what is possible now.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use crate::game::keys::{Intent, Key, Keymap};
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
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Hint {
    keys: Keys,
    action: &'static str,
}

#[derive(Clone, Copy, PartialEq, Eq)]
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

    fn spelt_with(self, keymap: &Keymap) -> Spelt {
        let (keys, intent) = match self.keys {
            Keys::For(intent) => (keymap.first_name(intent), Some(intent)),
            Keys::Drawn(keys) => (keys.to_owned(), None),
        };
        Spelt {
            keys,
            intent,
            action: self.action,
        }
    }
}

/// A hint with the names of its keys.
struct Spelt {
    keys: String,
    intent: Option<Intent>,
    action: &'static str,
}

impl Spelt {
    fn columns(&self) -> u16 {
        width(&self.keys) + width(self.action) + 3
    }

    /// Gives what is left of the row.
    fn draw(&self, frame: &mut Buffer, row: Rect, buttons: &mut Buttons) -> Rect {
        let rest = frame.put(row, &self.keys, HEADING);
        let rest = frame.put(rest.skip_left(1), self.action, FAINT);
        if let Some(intent) = self.intent {
            buttons.0.push((row.skip_right(rest.width), intent));
        }
        rest.skip_left(2)
    }
}

/// Where the bar names each key, so that a click can press it.
#[derive(Default)]
pub struct Buttons(Vec<(Rect, Intent)>);

impl Buttons {
    pub fn key_at(&self, cell: Position, keymap: &Keymap) -> Option<Key> {
        let (_, intent) = self.0.iter().find(|(area, _)| area.contains(cell))?;
        keymap.keys(*intent).first().copied()
    }
}

/// A `remark` comes first. Help and quit are always there; the others are dropped from the end if they do not fit.
pub fn draw(
    frame: &mut Buffer,
    area: Rect,
    keymap: &Keymap,
    remark: Option<&str>,
    hints: &[Hint],
) -> Buttons {
    let mut buttons = Buttons::default();
    let always = ALWAYS.map(|hint| hint.spelt_with(keymap));
    let reserved: u16 = always.iter().map(Spelt::columns).sum();
    let mut rest = area.skip_left(1);
    if let Some(remark) = remark {
        rest = frame.put(rest, remark, NOTICE).skip_left(2);
    }
    for hint in hints.iter().map(|hint| hint.spelt_with(keymap)) {
        if hint.keys.is_empty() {
            continue;
        }
        // The last hint needs no gap after it.
        if hint.columns() + reserved > rest.width + 1 {
            break;
        }
        rest = hint.draw(frame, rest, &mut buttons);
    }
    for hint in always {
        rest = hint.draw(frame, rest, &mut buttons);
    }
    buttons
}
