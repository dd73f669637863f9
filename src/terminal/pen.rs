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
const SENT_MODES: Modifier = Modifier::BOLD
    .union(Modifier::DIM)
    .union(Modifier::UNDERLINED)
    .union(Modifier::REVERSED);
/// Room for a reset, every mode, and two exact colours.
const LONGEST_SEQUENCE: usize = 64;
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
    /// The bits of a `Modifier`, which itself has no order.
    modes: u16,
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
        modes: 0,
        ink: Shade::Standard(DEFAULT_INK),
        paper: Shade::Standard(DEFAULT_INK),
    };

    pub fn of(cell: &Cell) -> Self {
        Self {
            modes: cell.modifier.intersection(SENT_MODES).bits(),
            ink: Shade::of(cell.fg),
            paper: Shade::of(cell.bg),
        }
    }

    /// Writes the one sequence that turns this pen into `next`, if they differ.
    pub fn write_change(self, next: Self, bytes: &mut Vec<u8>) {
        if self == next {
            return;
        }
        let mut sequence = Sequence::new();
        let mut current = self;
        // Bold and dim have no way of their own to be turned off, so every mode goes by a reset.
        if next == Self::PLAIN || self.modes & !next.modes != 0 {
            sequence.push(RESET);
            current = Self::PLAIN;
        }
        if next.modes != current.modes {
            let added = Modifier::from_bits_truncate(next.modes & !current.modes);
            for (mode, code) in MODE_CODES {
                if added.contains(mode) {
                    sequence.push(code);
                }
            }
        }
        if next.ink != current.ink {
            sequence.push_shade(next.ink, 0);
        }
        if next.paper != current.paper {
            sequence.push_shade(next.paper, INK_TO_PAPER);
        }
        bytes.extend_from_slice(sequence.finish());
    }
}

/// The codes of one change of style. A picture is mostly these, so they are spelt from a table, on the stack.
struct Sequence {
    bytes: [u8; LONGEST_SEQUENCE],
    length: usize,
}

/// Each code's digits and a semicolon, and how many bytes those are.
static SPELLINGS: [([u8; 4], u8); 256] = {
    let mut spellings = [([0; 4], 0); 256];
    let mut code = 0;
    while code < spellings.len() {
        let hundreds = b'0' + (code / 100) as u8;
        let tens = b'0' + (code / 10 % 10) as u8;
        let ones = b'0' + (code % 10) as u8;
        spellings[code] = match code {
            0..10 => ([ones, b';', 0, 0], 2),
            10..100 => ([tens, ones, b';', 0], 3),
            _ => ([hundreds, tens, ones, b';'], 4),
        };
        code += 1;
    }
    spellings
};

impl Sequence {
    fn new() -> Self {
        let mut bytes = [0; LONGEST_SEQUENCE];
        (bytes[0], bytes[1]) = (0x1b, b'[');
        Self { bytes, length: 2 }
    }

    #[inline(always)]
    fn push(&mut self, code: u8) {
        let (spelling, length) = SPELLINGS[usize::from(code)];
        if let Some(room) = self.bytes[self.length..].first_chunk_mut() {
            *room = spelling;
            self.length += usize::from(length);
        }
    }

    /// `layer` is added to the first code.
    #[inline(always)]
    fn push_shade(&mut self, shade: Shade, layer: u8) {
        match shade {
            Shade::Standard(code) => self.push(code + layer),
            Shade::Indexed(index) => {
                self.push(OTHER_INK + layer);
                self.push(BY_INDEX);
                self.push(index);
            }
            Shade::Exact([red, green, blue]) => {
                self.push(OTHER_INK + layer);
                self.push(BY_CHANNELS);
                self.push(red);
                self.push(green);
                self.push(blue);
            }
        }
    }

    /// It must have a code.
    fn finish(&mut self) -> &[u8] {
        self.bytes[self.length - 1] = b'm';
        &self.bytes[..self.length]
    }
}

impl Shade {
    #[inline(always)]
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
