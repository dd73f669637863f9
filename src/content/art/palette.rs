//! The colours that files can name, and the letters that pictures are written in.

use super::Rgb;
use crate::content::fields::{Table, Value};
use crate::content::{fold, nearest, shortened};

/// Each has a letter in every picture, and a name wherever a colour is asked for.
const COLOURS: [(char, &str, Rgb); 23] = [
    ('k', "black", Rgb::hex(0x14101c)),
    ('d', "slate", Rgb::hex(0x484c64)),
    ('g', "grey", Rgb::hex(0x7c88a0)),
    ('s', "silver", Rgb::hex(0xb8c4d8)),
    ('w', "white", Rgb::hex(0xf8f8f0)),
    ('t', "bone", Rgb::hex(0xe4d4a8)),
    ('f', "peach", Rgb::hex(0xf8b888)),
    ('n', "brown", Rgb::hex(0xac6834)),
    ('N', "umber", Rgb::hex(0x6c4020)),
    ('r', "red", Rgb::hex(0xe8403c)),
    ('R', "maroon", Rgb::hex(0x941c2c)),
    ('o', "orange", Rgb::hex(0xfc8c24)),
    ('y', "yellow", Rgb::hex(0xfcd840)),
    ('Y', "gold", Rgb::hex(0xcc9424)),
    ('e', "green", Rgb::hex(0x60cc4c)),
    ('E', "moss", Rgb::hex(0x28843c)),
    ('c', "cyan", Rgb::hex(0x70ecec)),
    ('C', "teal", Rgb::hex(0x20a0b0)),
    ('b', "blue", Rgb::hex(0x4c88fc)),
    ('B', "navy", Rgb::hex(0x2848b0)),
    ('p', "purple", Rgb::hex(0xb86cf8)),
    ('P', "violet", Rgb::hex(0x6c38ac)),
    ('i', "pink", Rgb::hex(0xf884b4)),
];

/// The letters that no palette can change.
const FIXED_LETTERS: [(char, Ink); 4] = [
    ('.', Ink::Clear),
    ('1', Ink::Light),
    ('2', Ink::Mid),
    ('3', Ink::Dark),
];

/// What a letter stands for. The three shades are of the colour that the thing is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Clear,
    Light,
    Mid,
    Dark,
    Plain(Rgb),
}

impl Ink {
    pub fn on(self, colour: Rgb) -> Option<Rgb> {
        match self {
            Self::Clear => None,
            Self::Light => Some(colour.light()),
            Self::Mid => Some(colour),
            Self::Dark => Some(colour.dark()),
            Self::Plain(plain) => Some(plain),
        }
    }
}

/// A sprite's or theme's own letters, which come before the common ones.
#[derive(Default)]
pub struct Palette(Vec<(char, Rgb)>);

impl Palette {
    pub fn read(table: &mut Table) -> Self {
        let entries = table.read("palette", Value::entries).unwrap_or_default();
        Self(entries.into_iter().filter_map(read_letter).collect())
    }

    pub fn ink(&self, letter: char) -> Option<Ink> {
        let common = COLOURS.iter().map(|&(letter, _, colour)| (letter, colour));
        let colours = self.0.iter().copied().chain(common);
        let plain = colours.map(|(letter, colour)| (letter, Ink::Plain(colour)));
        let mut inks = FIXED_LETTERS.into_iter().chain(plain);
        inks.find_map(|(known, ink)| (known == letter).then_some(ink))
    }
}

/// One with a bad colour is still a letter, so that its pixels are not reported too.
fn read_letter(entry: Value) -> Option<(char, Rgb)> {
    let Some(letter) = entry.key.parse().ok().filter(char::is_ascii_alphabetic) else {
        let help = "use one letter from a to z, in either case, as in x = \"#ff8800\"";
        entry.refuse_key("this cannot be a letter of a palette", help);
        return None;
    };
    Some((letter, read_rgb(entry).unwrap_or_default()))
}

/// A colour's name, `#rrggbb` or `#rgb`.
pub fn read_rgb(value: Value) -> Option<Rgb> {
    let word = value.word()?;
    if let Some(colour) = from_hex(word).or_else(|| from_name(word)) {
        return Some(colour);
    }
    let names = COLOURS.map(|(_, name, _)| name);
    let help = match nearest(word, names) {
        Some(name) => format!("did you mean `{name}`?"),
        None => format!("write it like \"#ff8800\", or use: {}", names.join(", ")),
    };
    value.refuse(format!("`{}` is not a colour", shortened(word)), help)
}

pub fn colour_names() -> impl Iterator<Item = &'static str> {
    COLOURS.into_iter().map(|(_, name, _)| name)
}

pub fn from_name(word: &str) -> Option<Rgb> {
    let wanted = fold(word).replace("gray", "grey");
    let mut colours = COLOURS.into_iter();
    colours.find_map(|(_, name, colour)| (name == wanted).then_some(colour))
}

fn from_hex(word: &str) -> Option<Rgb> {
    let digits = word.strip_prefix('#')?.chars();
    let digits: Option<Vec<u8>> = digits.map(|c| Some(c.to_digit(16)? as u8)).collect();
    let byte = |high: u8, low: u8| high * 16 + low;
    match digits?[..] {
        [r, g, b] => Some(Rgb(byte(r, r), byte(g, g), byte(b, b))),
        [r, r2, g, g2, b, b2] => Some(Rgb(byte(r, r2), byte(g, g2), byte(b, b2))),
        _ => None,
    }
}
