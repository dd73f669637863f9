//! The pictures of the title screen, from `data/art/title/`. None is read until it is drawn.

use std::cell::RefCell;
use std::sync::OnceLock;

use super::palette::Palette;
use super::{Picture, Rgb};
use crate::content::fields::{Document, Value};
use crate::content::{Source, builtin};

/// The title is drawn three times over, for windows of different sizes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Small,
    Medium,
    Large,
}

/// The parts of the title: pictures, or rows of characters.
#[derive(Debug)]
pub struct Title<Part> {
    pub lettering: Part,
    pub serpent: Part,
    pub hero: Part,
}

impl Title<Picture> {
    pub fn in_pixels(format: Format) -> &'static Self {
        static READ: [OnceLock<Title<Picture>>; 3] = [const { OnceLock::new() }; 3];
        let file = match format {
            Format::Small => "small.toml",
            Format::Medium => "medium.toml",
            Format::Large => "large.toml",
        };
        READ[format as usize].get_or_init(|| Self::read(file).expect("the built-in title is sound"))
    }

    fn read(file: &str) -> Option<Self> {
        let source = Source::new(file, text_of(file));
        let problems = RefCell::default();
        let document = Document::whole(&source, &problems);
        let mut root = document.root();
        let palette = Palette::read(&mut root);
        let mut part = |key| read_picture(root.need(key)?, &palette);
        Some(Self {
            lettering: part("lettering")?,
            serpent: part("serpent")?,
            hero: part("hero")?,
        })
    }
}

impl Title<&'static str> {
    /// Only ASCII and whole blocks, so that it survives `--ascii`.
    pub fn in_characters() -> Self {
        Self {
            lettering: text_of("lettering.txt"),
            serpent: text_of("serpent.txt"),
            hero: text_of("hero.txt"),
        }
    }
}

fn text_of(file: &str) -> &'static str {
    let bytes = builtin::art_text(&format!("title/{file}"));
    let text = bytes.and_then(|bytes| str::from_utf8(bytes).ok());
    text.expect("the title is built in")
}

/// `None` unless it is a rectangle of the palette's letters.
fn read_picture(value: Value, palette: &Palette) -> Option<Picture> {
    let rows: Vec<&str> = value.word()?.lines().collect();
    let width = rows.first()?.len();
    if rows.iter().any(|row| row.len() != width) {
        return None;
    }
    let letters = rows.iter().flat_map(|row| row.chars());
    let pixels = letters.map(|letter| Some(palette.ink(letter)?.on(Rgb::default())));
    Some(Picture::of_width(width, pixels.collect::<Option<_>>()?))
}
