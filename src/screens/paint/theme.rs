//! Colours: only standard ones that read on both light and dark, and none that carries meaning alone.

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Style};

use crate::narration::{self, Tone};

/// Names the terminal's own colour, so that writing over something faint does not stay faint.
pub const PLAIN: Style = Style::new().fg(Color::Reset);
pub const STRONG: Style = PLAIN.bold();
pub const FAINT: Style = PLAIN.fg(Color::DarkGray);
pub const GOOD: Style = PLAIN.fg(Color::Green);
pub const BAD: Style = PLAIN.fg(Color::LightRed);
pub const NOTICE: Style = PLAIN.fg(Color::Magenta);
pub const MAGIC: Style = PLAIN.fg(Color::LightBlue);
pub const SELECTED: Style = Style::new().reversed();
// Yellow and cyan are too pale to write with on white, so they go behind the writing.
pub const GOLD: Style = PLAIN.fg(Color::Black).bg(Color::Yellow);
pub const FRIEND: Style = PLAIN.fg(Color::Black).bg(Color::Cyan);
pub const EXIT: Style = PLAIN.fg(Color::Black).bg(Color::Green);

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
                cell.set_char(cell.symbol().chars().next().map_or('?', narration::ascii));
            }
        }
    }
}
