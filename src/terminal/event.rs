//! What can wake the event loop.

use ratatui::layout::Position;

use crate::game::JobResult;
use crate::game::keys::Key;
use crate::screens::Mouse;

/// The code that a shell gives for death by a hang-up.
pub const HUNG_UP: u8 = 129;

/// Something that the event loop must act on.
#[derive(Debug)]
#[cfg_attr(not(unix), allow(dead_code, reason = "Windows has no job control"))]
pub enum Event {
    Gesture(Gesture),
    Job(JobResult),
    Resized,
    /// Another program asks this one to stop until it is continued.
    AskedToStop,
    /// The program has been stopped, so another may have had the terminal.
    Continued,
    /// End the program, with this exit code.
    End(u8),
}

/// What the player did with the keyboard or the mouse.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(not(unix), allow(dead_code, reason = "Windows sends a paste as keys"))]
pub enum Gesture {
    Key(Key),
    Mouse(Mouse, Position),
    Paste(String),
    Repaint,
    Suspend,
    Quit,
}

/// Who stops when the game is suspended.
#[derive(Clone, Copy, Debug)]
pub enum Reach {
    /// The game and any script that started it: a shell waits for them all.
    WholeJob,
    ThisProcess,
}

impl Gesture {
    /// What it means to press `key` with Ctrl.
    pub fn of_control(key: char) -> Option<Self> {
        match key.to_ascii_lowercase() {
            'c' | '\\' => Some(Self::Quit),
            'z' => Some(Self::Suspend),
            'l' => Some(Self::Repaint),
            'h' => Some(Self::Key(Key::Backspace)),
            'i' => Some(Self::Key(Key::Tab)),
            'j' | 'm' => Some(Self::Key(Key::Enter)),
            letter @ 'a'..='z' => Some(Self::Key(Key::Control(letter))),
            _ => None,
        }
    }
}
