//! Every screen can be read in the terminal's own colours, whatever those are.

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

use super::rig::{CISTERN, EVERY_COLOUR, Rig, start_level};
use crate::content::Data;
use crate::game::Lineup;
use crate::screens::ColourDepth;

/// As WCAG measures it. 1 is invisible, and xterm's green on white is just over 2.
const LEAST_CONTRAST: f64 = 2.0;

const XTERM: [u32; 16] = [
    0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5, 0x7f7f7f,
    0xff0000, 0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff,
];
const SOLARIZED: [u32; 16] = [
    0x073642, 0xdc322f, 0x859900, 0xb58900, 0x268bd2, 0xd33682, 0x2aa198, 0xeee8d5, 0x002b36,
    0xcb4b16, 0x586e75, 0x657b83, 0x839496, 0x6c71c4, 0x93a1a1, 0xfdf6e3,
];

struct Scheme {
    name: &'static str,
    palette: [u32; 16],
    ink: u32,
    paper: u32,
}

const SCHEMES: [Scheme; 4] = [
    Scheme {
        name: "black",
        palette: XTERM,
        ink: 0xe5e5e5,
        paper: 0x000000,
    },
    Scheme {
        name: "white",
        palette: XTERM,
        ink: 0x000000,
        paper: 0xffffff,
    },
    Scheme {
        name: "Solarized Dark",
        palette: SOLARIZED,
        ink: 0x839496,
        paper: 0x002b36,
    },
    Scheme {
        name: "Solarized Light",
        palette: SOLARIZED,
        ink: 0x657b83,
        paper: 0xfdf6e3,
    },
];

impl Scheme {
    /// The worse of a terminal that draws bold as bright, and one that does not.
    fn contrast(&self, cell: &Cell) -> f64 {
        let index = |colour| {
            ColourDepth::THE_SIXTEEN
                .iter()
                .position(|&known| known == colour)
        };
        let paper = index(cell.bg).map_or(self.paper, |index| self.palette[index]);
        let Some(ink) = index(cell.fg) else {
            return contrast(self.ink, paper);
        };
        let is_bold = cell.modifier.contains(Modifier::BOLD);
        let bright = if is_bold { ink % 8 + 8 } else { ink };
        contrast(self.palette[ink], paper).min(contrast(self.palette[bright], paper))
    }
}

fn contrast(one: u32, other: u32) -> f64 {
    let ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
    ratio.max(1.0 / ratio)
}

fn luminance(colour: u32) -> f64 {
    let linear = |channel: u8| libm::pow((f64::from(channel) / 255.0 + 0.055) / 1.055, 2.4);
    let [_, red, green, blue] = colour.to_be_bytes();
    0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue)
}

fn frames_of_every_screen() -> Vec<Buffer> {
    let duel = Lineup::Duel {
        classes: [Some(0); 2],
        two_players: false,
    };
    let tours = [
        (Rig::title(), "Down Enter Esc ?"),
        (
            Rig::level("S.E.G\nST#KD\nABRCE"),
            "x Right Right Esc Enter Down Down Esc Right c m",
        ),
        (Rig::level(include_str!("unlit-halls.txt")), "e e"),
        (Rig::level(CISTERN), "b Esc x > l l"),
        (Rig::level(EVERY_COLOUR), "x l"),
        (Rig::level("SAAABG"), "l l l l Enter Enter"),
        (Rig::arena(duel), "Enter f End Enter Right"),
        (
            Rig::arena(Lineup::usual_cards(&Data::default())),
            "f f f Enter f",
        ),
    ];
    let mut frames = Vec::new();
    for (mut rig, keys) in tours {
        frames.push(rig.frame());
        for key in keys.split(' ') {
            frames.push(rig.keys(key).frame());
        }
    }
    frames
}

#[test]
fn everything_can_be_read_in_solarized_and_on_black_and_white() {
    for cell in frames_of_every_screen()
        .iter()
        .flat_map(|frame| &frame.content)
    {
        for scheme in &SCHEMES {
            assert!(
                scheme.contrast(cell) >= LEAST_CONTRAST,
                "{cell:?} on {}",
                scheme.name
            );
        }
    }
}

#[test]
fn only_the_terminals_own_ink_is_dimmed() {
    for cell in frames_of_every_screen()
        .iter()
        .flat_map(|frame| &frame.content)
    {
        if cell.modifier.contains(Modifier::DIM) {
            assert_eq!(cell.fg, Color::Reset, "{cell:?}");
            assert!(!cell.modifier.contains(Modifier::BOLD), "{cell:?}");
        }
    }
}

#[test]
fn walls_are_a_light_shade() {
    Rig::level("S#\n.G").shows("░░").hides("█");
}

#[test]
fn in_ascii_walls_are_as_in_the_file() {
    let mut rig = Rig::new(|app, bench| {
        app.settings.ascii = Some(true);
        start_level(app, bench, "S#\n.G");
    });
    rig.shows("    ########|");
}
