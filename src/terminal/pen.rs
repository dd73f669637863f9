//! A cell's style as the terminal's own codes.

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
/// Begins a colour that is not one of the 16.
const OTHER_INK: u8 = 38;
const BY_INDEX: u8 = 5;
const BY_CHANNELS: u8 = 2;
/// A colour's code as a background is this much more than as text.
const INK_TO_PAPER: u8 = 10;

/// The style that the terminal gives to the text that it is sent.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pen {
    /// Which of `MODE_CODES` are on.
    modes: [bool; MODE_CODES.len()],
    ink: Shade,
    paper: Shade,
}

/// A colour, as the terminal is told it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Shade {
    /// By its code as ink.
    Standard(u8),
    Indexed(u8),
    Exact([u8; 3]),
}

impl Pen {
    pub const PLAIN: Self = Self {
        modes: [false; MODE_CODES.len()],
        ink: Shade::Standard(DEFAULT_INK),
        paper: Shade::Standard(DEFAULT_INK),
    };

    pub fn of(cell: &Cell) -> Self {
        Self {
            modes: MODE_CODES.map(|(mode, _)| cell.modifier.contains(mode)),
            ink: Shade::of(cell.fg),
            paper: Shade::of(cell.bg),
        }
    }

    /// Writes the one sequence that turns this pen into `next`, if they differ.
    pub fn write_change(self, next: Self, bytes: &mut Vec<u8>) {
        if self == next {
            return;
        }
        let mut lead = "\x1b[";
        let mut send = |code: u8| {
            bytes.extend(lead.as_bytes());
            push_digits(bytes, code);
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
            next.ink.send(0, &mut send);
        }
        if next.paper != current.paper {
            next.paper.send(INK_TO_PAPER, &mut send);
        }
        bytes.push(b'm');
    }

    fn has_a_mode_beyond(self, other: Self) -> bool {
        let mut pairs = self.modes.into_iter().zip(other.modes);
        pairs.any(|(ours, theirs)| ours && !theirs)
    }
}

/// A picture is mostly these numbers, and `write!` would take most of its time.
fn push_digits(bytes: &mut Vec<u8>, number: u8) {
    if number >= 100 {
        bytes.push(b'0' + number / 100);
    }
    if number >= 10 {
        bytes.push(b'0' + number / 10 % 10);
    }
    bytes.push(b'0' + number % 10);
}

impl Shade {
    /// `layer` is added to the first code.
    fn send(self, layer: u8, send: impl FnMut(u8)) {
        let codes: &[u8] = match self {
            Self::Standard(code) => &[code + layer],
            Self::Indexed(index) => &[OTHER_INK + layer, BY_INDEX, index],
            Self::Exact([red, green, blue]) => &[OTHER_INK + layer, BY_CHANNELS, red, green, blue],
        };
        codes.iter().copied().for_each(send);
    }

    fn of(colour: Color) -> Self {
        Self::Standard(match colour {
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
            Color::Reset => DEFAULT_INK,
            Color::Indexed(index) => return Self::Indexed(index),
            Color::Rgb(red, green, blue) => return Self::Exact([red, green, blue]),
        })
    }
}
