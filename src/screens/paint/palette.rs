//! The colour of each role: exact in the painted looks, and one of the standard 16 in the classic.
//!
//! The classic colours read on both light and dark. Bright black is never used, as it is the
//! background in Solarized Dark. Yellow and cyan are too pale to write with on white, so they go
//! behind the writing.

use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier, Style};

use crate::content::art::Rgb;

/// What the painted looks put behind everything.
pub const BACKDROP: Rgb = Rgb(15, 14, 22);

/// What a piece of writing is for. Until the frame is finished, it stands in a cell as an indexed colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Plain,
    Faint,
    Accent,
    Border,
    PopupBorder,
    Track,
    Good,
    Warning,
    Bad,
    Notice,
    Magic,
    Story,
    Gold,
    /// Gold in a sentence.
    Pay,
    Friend,
    Exit,
    RedLock,
    BlueLock,
}

impl Role {
    const ALL: [Self; 18] = [
        Self::Plain,
        Self::Faint,
        Self::Accent,
        Self::Border,
        Self::PopupBorder,
        Self::Track,
        Self::Good,
        Self::Warning,
        Self::Bad,
        Self::Notice,
        Self::Magic,
        Self::Story,
        Self::Gold,
        Self::Pay,
        Self::Friend,
        Self::Exit,
        Self::RedLock,
        Self::BlueLock,
    ];

    pub const fn style(self) -> Style {
        Style::new().fg(Color::Indexed(self as u8))
    }

    fn of(ink: Color) -> Self {
        match ink {
            Color::Indexed(place) => Self::ALL[usize::from(place)],
            _ => Self::Plain,
        }
    }

    fn painted(self) -> Rgb {
        match self {
            Self::Plain => Rgb(216, 214, 226),
            Self::Faint => Rgb(130, 128, 152),
            Self::Accent | Self::Gold | Self::Pay => Rgb(244, 200, 84),
            Self::Border => Rgb(62, 60, 86),
            Self::PopupBorder => Rgb(134, 128, 176),
            Self::Track => Rgb(46, 44, 64),
            Self::Good | Self::Exit => Rgb(122, 208, 108),
            Self::Warning => Rgb(255, 150, 60),
            Self::Bad | Self::RedLock => Rgb(244, 92, 88),
            Self::Notice => Rgb(214, 146, 240),
            Self::Magic | Self::BlueLock => Rgb(108, 164, 250),
            Self::Story => Rgb(190, 178, 226),
            Self::Friend => Rgb(104, 222, 222),
        }
    }

    fn classic(self) -> Style {
        let plain = Style::new().fg(Color::Reset);
        let on = |paper| Style::new().fg(Color::Black).bg(paper);
        match self {
            Self::Plain | Self::Accent | Self::PopupBorder => plain,
            Self::Faint | Self::Border | Self::Track => plain.dim().not_bold(),
            // Many terminals draw bold green in a bright green that is lost on white.
            Self::Good | Self::Pay => plain.fg(Color::Green).not_bold(),
            Self::Warning | Self::Notice => plain.fg(Color::Magenta),
            Self::Bad => plain.fg(Color::LightRed),
            Self::Magic | Self::Story => plain.fg(Color::LightBlue),
            Self::Gold => on(Color::Yellow),
            Self::Friend => on(Color::Cyan),
            Self::Exit => on(Color::Green),
            Self::RedLock => on(Color::LightRed),
            Self::BlueLock => on(Color::LightBlue),
        }
    }

    /// The painted looks have rounder frames and fuller bars.
    fn refined(self, symbol: &str) -> Option<&'static str> {
        match (self, symbol) {
            (Self::Border | Self::PopupBorder, "┌") => Some("╭"),
            (Self::Border | Self::PopupBorder, "┐") => Some("╮"),
            (Self::Border | Self::PopupBorder, "└") => Some("╰"),
            (Self::Border | Self::PopupBorder, "┘") => Some("╯"),
            (Self::Track, "─") => Some("━"),
            _ => None,
        }
    }
}

/// The colour that `style` writes in, in the painted looks.
pub fn ink_of(style: Style) -> Rgb {
    match style.fg.unwrap_or_default() {
        Color::Rgb(red, green, blue) => Rgb(red, green, blue),
        other => Role::of(other).painted(),
    }
}

pub fn make_classic(cell: &mut Cell) {
    cell.bg = Color::Reset;
    cell.set_style(Role::of(cell.fg).classic());
}

/// Gives the cell's ink and paper, and leaves it with no mode that would change them.
pub fn make_painted(cell: &mut Cell) -> (Rgb, Rgb) {
    let role = Role::of(cell.fg);
    if role != Role::Plain
        && let Some(symbol) = role.refined(cell.symbol())
    {
        cell.set_symbol(symbol);
    }
    let (ink, is_neutral) = match cell.fg {
        Color::Rgb(red, green, blue) => (Rgb(red, green, blue), false),
        _ => (role.painted(), matches!(role, Role::Plain | Role::Faint)),
    };
    let paper = match cell.bg {
        Color::Rgb(red, green, blue) => Rgb(red, green, blue),
        _ => BACKDROP,
    };
    let is_selected = cell.modifier.contains(Modifier::REVERSED);
    cell.modifier.remove(Modifier::REVERSED | Modifier::DIM);
    match (is_selected, is_neutral) {
        (false, _) => (ink, paper),
        (true, true) => (BACKDROP, Role::Accent.painted()),
        (true, false) => (BACKDROP, ink),
    }
}

#[test]
fn every_role_is_found_again_from_its_style() {
    for role in Role::ALL {
        assert_eq!(Role::of(role.style().fg.unwrap()), role);
    }
}
