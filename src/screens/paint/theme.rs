//! The named styles that every screen writes in. None carries meaning by its colour alone.
//!
//! Each names only a role. The palette gives it a colour once the frame is finished.

use ratatui::style::{Color, Style};

use super::palette::Role;
use crate::content::art::Rgb;
use crate::narration::{Ink, Tone};
use crate::rules::crawl::Colour;

pub const PLAIN: Style = Role::Plain.style();
pub const STRONG: Style = PLAIN.bold();
pub const FAINT: Style = Role::Faint.style();
/// Titles, and the keys to press.
pub const HEADING: Style = Role::Accent.style().bold();
/// A number or a name that should catch the eye. In the classic look it is plain.
pub const ACCENT: Style = Role::Accent.style();
pub const BORDER: Style = Role::Border.style();
pub const POPUP_BORDER: Style = Role::PopupBorder.style();
/// The empty part of a bar.
pub const TRACK: Style = Role::Track.style();
pub const GOOD: Style = Role::Good.style();
/// Between good and bad.
pub const WARNING: Style = Role::Warning.style();
pub const BAD: Style = Role::Bad.style();
pub const NOTICE: Style = Role::Notice.style();
pub const MAGIC: Style = Role::Magic.style();
pub const STORY: Style = Role::Story.style();
pub const GOLD: Style = Role::Gold.style();
pub const FRIEND: Style = Role::Friend.style();
pub const EXIT: Style = Role::Exit.style();
pub const SELECTED: Style = Style::new().reversed();

/// A shade and not a dim block, which would glare in a terminal that cannot draw dim.
pub const STONE: char = '░';

/// An exact colour, for ink or paper. The classic look leaves it out.
pub fn exactly(Rgb(red, green, blue): Rgb) -> Color {
    Color::Rgb(red, green, blue)
}

pub fn of_tone(tone: Tone) -> Style {
    match tone {
        Tone::Plain => PLAIN,
        Tone::Good => GOOD,
        Tone::Bad => BAD,
        Tone::Notice => NOTICE,
        Tone::Story => STORY,
        Tone::Heading => HEADING,
    }
}

pub fn of_ink(ink: Ink) -> Style {
    match ink {
        Ink::Friend => STRONG,
        Ink::Thing | Ink::Key => HEADING,
        Ink::Foe => WARNING,
        Ink::Harm => BAD,
        Ink::Gain => GOOD,
        Ink::Gold => Role::Pay.style(),
        Ink::Mana => MAGIC,
        Ink::Aside => FAINT,
    }
}

/// For a key, door, lever or gate.
pub fn of_colour(colour: Colour) -> Style {
    match colour {
        Colour::Yellow => GOLD,
        Colour::Red => Role::RedLock.style(),
        Colour::Blue => Role::BlueLock.style(),
        Colour::Green => EXIT,
    }
}

pub fn of_health(fraction: f64) -> Style {
    if fraction > 0.3 { GOOD } else { BAD }
}
