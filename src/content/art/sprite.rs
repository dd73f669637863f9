//! A drawing of one thing, and the colour that it is given.

use super::palette::{Ink, Palette, read_rgb};
use super::pixels::{BySize, Square, read_squares};
use super::{Picture, Rgb, Size};
use crate::content::fields::Table;

const USUAL_COLOUR: Rgb = Rgb::hex(0xb8c4d8);

/// A drawing in both sizes, part of which takes whatever colour it is given.
#[derive(Clone, Debug, PartialEq)]
pub struct Sprite {
    /// The one that it has unless it is given another.
    colour: Rgb,
    squares: BySize<Square>,
}

impl Sprite {
    pub(super) fn read(table: &mut Table) -> Option<Self> {
        let colour = table.read("colour", read_rgb).unwrap_or(USUAL_COLOUR);
        let palette = Palette::read(table);
        let squares = BySize::read(table, |rows, size| {
            read_squares(rows, size, &palette, 1)?.pop()
        })?;
        Some(Self { colour, squares })
    }

    /// In its own colour.
    pub fn figure(&self) -> Figure<'_> {
        Figure {
            sprite: self,
            colour: self.colour,
        }
    }
}

/// What one thing looks like: a sprite in a colour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figure<'a> {
    sprite: &'a Sprite,
    /// Also the colour of its glyph and its name.
    pub colour: Rgb,
}

impl Figure<'_> {
    pub fn tinted(self, colour: Rgb) -> Self {
        Self { colour, ..self }
    }

    pub fn picture(self, size: Size) -> Picture {
        let paint = |ink: &Ink| ink.on(self.colour);
        Picture::new(
            size,
            self.sprite.squares.get(size).iter().map(paint).collect(),
        )
    }
}
