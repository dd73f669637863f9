//! A rectangle of pixels.

use super::Rgb;

/// The two sizes in which everything is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    Small,
    Large,
}

impl Size {
    /// In pixels.
    pub const fn side(self) -> usize {
        match self {
            Self::Small => 5,
            Self::Large => 8,
        }
    }
}

/// Pixels, row by row. `None` is see-through.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    width: usize,
    pixels: Vec<Option<Rgb>>,
}

impl Picture {
    pub(super) fn new(size: Size, pixels: Vec<Option<Rgb>>) -> Self {
        Self {
            width: size.side(),
            pixels,
        }
    }

    pub(super) fn of_width(width: usize, pixels: Vec<Option<Rgb>>) -> Self {
        Self { width, pixels }
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.pixels.len() / self.width
    }

    /// `None` outside the picture too.
    pub fn pixel(&self, x: usize, y: usize) -> Option<Rgb> {
        let row = self.pixels.chunks(self.width).nth(y)?;
        *row.get(x)?
    }

    /// The `x`, `y` and colour of each pixel that is not see-through.
    pub fn pixels(&self) -> impl Iterator<Item = (usize, usize, Rgb)> + '_ {
        let pixels = self.pixels.iter().enumerate();
        pixels.filter_map(|(at, &pixel)| Some((at % self.width, at / self.width, pixel?)))
    }

    /// Facing the other way. Sprites are drawn facing right.
    pub fn mirrored(mut self) -> Self {
        for row in self.pixels.chunks_mut(self.width) {
            row.reverse();
        }
        self
    }
}
