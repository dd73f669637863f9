//! What the walls, the ground and the light of a level look like.

use super::palette::{Ink, Palette, read_rgb};
use super::pixels::{BySize, Square, read_squares};
use super::{Picture, Rgb, Size};
use crate::content::fields::{Table, Value};
use crate::rules::Text;

const MOST_VARIANTS: usize = 8;

/// The stone and the light of a level.
#[derive(Clone, Debug, PartialEq)]
pub struct Theme {
    /// A wall with more wall to the south of it.
    pub wall_top: Pattern,
    /// A wall with open ground to the south of it, so that its front is seen.
    pub wall_face: Pattern,
    pub floor: Pattern,
    pub water: Pattern,
    /// Beyond the edge of the map.
    pub void: Rgb,
    /// The light far from any torch. Under white, the patterns are as they were written.
    pub ambient: Rgb,
    /// What a torch adds.
    pub torchlight: Rgb,
    /// The name of a sprite, to be drawn over a wall's face.
    pub(super) torch: Text,
}

impl Theme {
    /// `like` gives whatever `table` leaves out.
    pub(super) fn read(table: &mut Table, like: Option<&Self>) -> Option<Self> {
        let palette = Palette::read(table);
        let mut pattern = |key, of: fn(&Self) -> &Pattern| {
            let read = |value: Value| value.table(|table| Pattern::read(table, &palette));
            read_or(table, key, like.map(of), read)
        };
        let wall_top = pattern("wall_top", |theme| &theme.wall_top);
        let wall_face = pattern("wall_face", |theme| &theme.wall_face);
        let floor = pattern("floor", |theme| &theme.floor);
        let water = pattern("water", |theme| &theme.water);
        let mut colour = |key, of: fn(&Self) -> &Rgb| read_or(table, key, like.map(of), read_rgb);
        let void = colour("void", |theme| &theme.void);
        let ambient = colour("ambient", |theme| &theme.ambient);
        let torchlight = colour("torchlight", |theme| &theme.torchlight);
        let torch = read_or(table, "torch", like.map(|theme| &theme.torch), Value::text);
        Some(Self {
            wall_top: wall_top?,
            wall_face: wall_face?,
            floor: floor?,
            water: water?,
            void: void?,
            ambient: ambient?,
            torchlight: torchlight?,
            torch: torch?,
        })
    }
}

fn read_or<'a, T: Clone>(
    table: &mut Table<'a>,
    key: &'static str,
    usual: Option<&T>,
    read: impl FnOnce(Value<'a>) -> Option<T>,
) -> Option<T> {
    match usual {
        Some(usual) => table.read(key, read).or_else(|| Some(usual.clone())),
        None => read(table.need(key)?),
    }
}

/// One kind of wall or ground. Its variants join up in any order, and have no holes.
#[derive(Clone, Debug, PartialEq)]
pub struct Pattern {
    /// What a glyph stands on, where there is no room for pixels.
    pub colour: Rgb,
    variants: BySize<Vec<Picture>>,
}

impl Pattern {
    fn read(table: &mut Table, palette: &Palette) -> Option<Self> {
        let colour = table.need("colour").and_then(read_rgb);
        let ground = colour.unwrap_or_default();
        let variants = BySize::read(table, |rows, size| {
            let paint = |ink: Ink| ink.on(ground).or(Some(ground));
            let picture =
                |square: Square| Picture::new(size, square.into_iter().map(paint).collect());
            let squares = read_squares(rows, size, palette, MOST_VARIANTS)?;
            Some(squares.into_iter().map(picture).collect())
        });
        Some(Self {
            colour: colour?,
            variants: variants?,
        })
    }

    /// Any number will do for `variant`, such as a hash of the tile's place.
    pub fn picture(&self, size: Size, variant: usize) -> &Picture {
        let variants = self.variants.get(size);
        &variants[variant % variants.len()]
    }
}
