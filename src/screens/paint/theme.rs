//! Colours: only standard ones that read on both light and dark, and none that carries meaning alone.
//!
//! Bright black is never used, as it is the background in Solarized Dark. Nor is bold green, which
//! many terminals draw in a bright green that is lost on white.

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Modifier, Style};

use crate::narration::{self, Ink, Tone};
use crate::rules::crawl::Colour;

/// Says all that it is not, so that writing over something coloured or faint does not stay so.
pub const PLAIN: Style = Style::new().fg(Color::Reset).remove_modifier(Modifier::DIM);
pub const STRONG: Style = PLAIN.bold();
pub const FAINT: Style = PLAIN.dim();
pub const GOOD: Style = PLAIN.fg(Color::Green);
pub const BAD: Style = PLAIN.fg(Color::LightRed);
pub const NOTICE: Style = PLAIN.fg(Color::Magenta);
pub const MAGIC: Style = PLAIN.fg(Color::LightBlue);
pub const SELECTED: Style = Style::new().reversed();
// Yellow and cyan are too pale to write with on white, so they go behind the writing.
pub const GOLD: Style = PLAIN.fg(Color::Black).bg(Color::Yellow);
pub const FRIEND: Style = PLAIN.fg(Color::Black).bg(Color::Cyan);
pub const EXIT: Style = PLAIN.fg(Color::Black).bg(Color::Green);

/// A shade and not a dim block, which would glare in a terminal that cannot draw dim.
pub const STONE: char = '░';

/// Bold, for a style that can take it.
pub fn stressed(style: Style) -> Style {
    if style == GOOD || style == FAINT {
        style
    } else {
        style.bold()
    }
}

pub fn of_tone(tone: Tone) -> Style {
    match tone {
        Tone::Plain => PLAIN,
        Tone::Good => GOOD,
        Tone::Bad => BAD,
        Tone::Notice => NOTICE,
        Tone::Story => MAGIC,
        Tone::Heading => STRONG,
    }
}

pub fn of_ink(ink: Ink) -> Style {
    match ink {
        Ink::Friend | Ink::Thing | Ink::Key => STRONG,
        Ink::Foe => NOTICE,
        Ink::Harm => BAD,
        Ink::Gain | Ink::Gold => GOOD,
        Ink::Mana => MAGIC,
        Ink::Aside => FAINT,
    }
}

/// For a key, door, lever or gate.
pub fn of_colour(colour: Colour) -> Style {
    GOLD.bg(match colour {
        Colour::Yellow => Color::Yellow,
        Colour::Red => Color::LightRed,
        Colour::Blue => Color::LightBlue,
        Colour::Green => Color::Green,
    })
}

pub fn of_health(fraction: f64) -> Style {
    if fraction > 0.3 { GOOD } else { BAD }
}

/// What the terminal and its user can take. It is applied to a finished frame, so no screen can forget it.
#[derive(Clone, Copy, Debug)]
pub struct TerminalCaps {
    pub colour: bool,
    pub ascii: bool,
}

impl TerminalCaps {
    pub fn apply(self, frame: &mut Buffer) {
        if self.colour && !self.ascii {
            return;
        }
        for cell in &mut frame.content {
            if !self.colour {
                (cell.fg, cell.bg) = (Color::Reset, Color::Reset);
            }
            if self.ascii && !cell.symbol().is_ascii() {
                cell.set_char(nearest_ascii(cell.symbol()));
            }
        }
    }
}

fn nearest_ascii(symbol: &str) -> char {
    match symbol.chars().next() {
        Some(STONE) => '#',
        Some(other) => narration::ascii(other),
        None => '?',
    }
}
