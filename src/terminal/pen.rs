//! A cell's style as the terminal's own codes.

use std::io::Write;

use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};

/// The modifiers that are sent, each with the code that turns it on.
const MODE_CODES: [(Modifier, u8); 4] = [
    (Modifier::BOLD, 1),
    (Modifier::DIM, 2),
    (Modifier::UNDERLINED, 4),
    (Modifier::REVERSED, 7),
];
const RESET: u8 = 0;
const DEFAULT_INK: u8 = 39;
/// A colour's code as a background is this much more than as text.
const INK_TO_PAPER: u8 = 10;

/// The style that the terminal gives to the text that it is sent.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pen {
    /// Which of `MODE_CODES` are on.
    modes: [bool; MODE_CODES.len()],
    ink: u8,
    paper: u8,
}

impl Pen {
    pub const PLAIN: Self = Self {
        modes: [false; MODE_CODES.len()],
        ink: DEFAULT_INK,
        paper: DEFAULT_INK + INK_TO_PAPER,
    };

    pub fn of(cell: &Cell) -> Self {
        Self {
            modes: MODE_CODES.map(|(mode, _)| cell.modifier.contains(mode)),
            ink: ink_code(cell.fg),
            paper: ink_code(cell.bg) + INK_TO_PAPER,
        }
    }

    /// Writes the one sequence that turns this pen into `next`, if they differ.
    pub fn write_change(self, next: Self, bytes: &mut Vec<u8>) {
        if self == next {
            return;
        }
        let mut lead = "\x1b[";
        let mut send = |code: u8| {
            // Writing to a `Vec` cannot fail.
            _ = write!(bytes, "{lead}{code}");
            lead = ";";
        };
        let mut current = self;
        // Bold and dim have no way of their own to be turned off, so every mode goes by a reset.
        if next == Self::PLAIN || self.has_a_mode_beyond(next) {
            send(RESET);
            current = Self::PLAIN;
        }
        for (place, (_, code)) in MODE_CODES.into_iter().enumerate() {
            if next.modes[place] && !current.modes[place] {
                send(code);
            }
        }
        if next.ink != current.ink {
            send(next.ink);
        }
        if next.paper != current.paper {
            send(next.paper);
        }
        bytes.push(b'm');
    }

    fn has_a_mode_beyond(self, other: Self) -> bool {
        let mut pairs = self.modes.into_iter().zip(other.modes);
        pairs.any(|(ours, theirs)| ours && !theirs)
    }
}

fn ink_code(colour: Color) -> u8 {
    match colour {
        Color::Black => 30,
        Color::Red => 31,
        Color::Green => 32,
        Color::Yellow => 33,
        Color::Blue => 34,
        Color::Magenta => 35,
        Color::Cyan => 36,
        Color::Gray => 37,
        Color::DarkGray => 90,
        Color::LightRed => 91,
        Color::LightGreen => 92,
        Color::LightYellow => 93,
        Color::LightBlue => 94,
        Color::LightMagenta => 95,
        Color::LightCyan => 96,
        Color::White => 97,
        // The screens draw only in the 16 standard colours.
        Color::Reset | Color::Indexed(_) | Color::Rgb(..) => DEFAULT_INK,
    }
}
