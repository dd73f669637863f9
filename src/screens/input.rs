//! What a screen can be told, in the game's own terms.

use ratatui::layout::Position;

use crate::game::keys::{Intent, Key};
use crate::game::{App, JobResult};

/// Something that has happened outside the game.
#[derive(Debug)]
pub enum Input {
    Key(Key),
    Mouse(Mouse, Position),
    /// As it was pasted, so it may hold control codes.
    Paste(String),
    Job(JobResult),
    /// The time that `Ui::next_change_in` asked for has passed.
    Tick,
}

/// What the mouse did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mouse {
    Hover,
    Click,
    /// It moved with its button down. Only the editor is told of this, and of `Release`.
    Drag,
    Release,
    WheelUp,
    WheelDown,
}

impl Mouse {
    /// How many rows down the wheel asks for.
    pub(super) fn rows_scrolled(self) -> Option<isize> {
        match self {
            Self::WheelUp => Some(-2),
            Self::WheelDown => Some(2),
            Self::Hover | Self::Click | Self::Drag | Self::Release => None,
        }
    }
}

/// A key, with what the player's keymap makes of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Press {
    pub key: Key,
    pub intent: Option<Intent>,
}

impl Press {
    pub fn of(key: Key, app: &App) -> Self {
        let intent = app.settings.keys.intent(key);
        Self { key, intent }
    }

    /// Undo and redo, which run on through anything but a question while they are held.
    pub fn moves_in_time(self) -> bool {
        matches!(self.intent, Some(Intent::Undo | Intent::Redo))
    }
}
