//! What the terminal and its user can take, and so which look is drawn.

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::Color;

use super::indexed::nearest_indexed;
use super::palette::{BACKDROP, make_classic, make_painted};
use super::theme::{STONE, exactly};
use crate::content::art::Rgb;
use crate::game::App;
use crate::game::settings::Look;
use crate::narration;

/// How many colours a terminal shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ColourDepth {
    None,
    Sixteen,
    /// The 256 of xterm.
    Indexed,
    /// 24-bit.
    Full,
}

impl ColourDepth {
    /// In the order of a terminal's palette.
#[cfg(test)]
#[rustfmt::skip]
    pub const THE_SIXTEEN: [Color; 16] = {
        use Color::*;
        [
            Black, Red, Green, Yellow, Blue, Magenta, Cyan, Gray,
            DarkGray, LightRed, LightGreen, LightYellow, LightBlue, LightMagenta, LightCyan, White,
        ]
    };

    /// As the environment tells it. `variable` gives the empty string for one that is not set.
    pub fn detect(variable: impl Fn(&str) -> String) -> Self {
        const ALWAYS_FULL: [&str; 6] =
            ["direct", "kitty", "alacritty", "ghostty", "foot", "wezterm"];
        let name = variable("TERM");
        let says_full = ["truecolor", "24bit"].contains(&&*variable("COLORTERM").to_lowercase());
        let is_windows_terminal = name.is_empty() && !variable("WT_SESSION").is_empty();
        if !variable("NO_COLOR").is_empty() {
            Self::None
        } else if says_full
            || is_windows_terminal
            || ALWAYS_FULL.iter().any(|known| name.contains(known))
        {
            Self::Full
        } else if name.contains("256") {
            Self::Indexed
        } else {
            Self::Sixteen
        }
    }

    /// For what lies in the background. The 256 colours have a smooth run of greys, but would
    /// break any other dark colour into blotches.
    pub fn subdued(self, colour: Rgb) -> Rgb {
        let level = colour.towards(BACKDROP, 25).brightness();
        match self {
            Self::Full => colour,
            _ => Rgb(level, level, level),
        }
    }
}

/// How frames are to be drawn. It is applied to a finished frame, so no screen can forget it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TerminalCaps {
    pub depth: ColourDepth,
    pub ascii: bool,
    /// The one that can be had. `Auto` is left only where pictures can be drawn.
    pub look: Look,
}

impl TerminalCaps {
    /// A look that is asked for by name is trusted over what the terminal says of its colours.
    pub fn new(depth: ColourDepth, app: &App) -> Self {
        let ascii = app.draws_ascii();
        let look = match app.look() {
            Look::Auto if ascii || depth < ColourDepth::Indexed => Look::Classic,
            Look::Pictures if ascii => Look::Glyphs,
            wanted => wanted,
        };
        Self { depth, ascii, look }
    }

    /// Whether the game paints its own background, and exact colours show.
    pub fn is_painted(self) -> bool {
        self.look != Look::Classic
    }

    pub fn draws_pictures(self) -> bool {
        matches!(self.look, Look::Auto | Look::Pictures)
    }

    pub fn apply(self, frame: &mut Buffer) {
        for cell in &mut frame.content {
            self.colour(cell);
            if self.ascii && !cell.symbol().is_ascii() {
                cell.set_char(nearest_ascii(cell.symbol()));
            }
        }
    }

    fn colour(self, cell: &mut Cell) {
        if self.is_painted() {
            let (ink, paper) = make_painted(cell);
            (cell.fg, cell.bg) = match self.depth {
                ColourDepth::Full => (exactly(ink), exactly(paper)),
                _ => (nearest_indexed(ink), nearest_indexed(paper)),
            };
        } else {
            make_classic(cell);
            if self.depth == ColourDepth::None {
                (cell.fg, cell.bg) = (Color::Reset, Color::Reset);
            }
        }
    }
}

fn nearest_ascii(symbol: &str) -> char {
    match symbol.chars().next() {
        Some(STONE | '━') => '#',
        // A full stop would hide that something has been cut.
        Some('…') => '~',
        Some(other) => narration::ascii(other),
        None => '?',
    }
}

#[test]
fn the_environment_tells_the_depth() {
    let depth = |set: &[(&str, &str)]| {
        ColourDepth::detect(|name| {
            let found = set.iter().find(|(known, _)| *known == name);
            found.map_or("", |(_, value)| value).to_owned()
        })
    };
    let (xterm, full) = (("TERM", "xterm-256color"), ("COLORTERM", "truecolor"));
    assert_eq!(depth(&[("TERM", "linux")]), ColourDepth::Sixteen);
    assert_eq!(depth(&[xterm]), ColourDepth::Indexed);
    assert_eq!(depth(&[xterm, full]), ColourDepth::Full);
    assert_eq!(depth(&[("TERM", "xterm-kitty")]), ColourDepth::Full);
    assert_eq!(depth(&[xterm, full, ("NO_COLOR", "1")]), ColourDepth::None);
}
