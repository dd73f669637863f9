//! What is pointed out on the map's tiles, as shapes that fit a tile of any size.

use super::{Picture, Rgb};

/// Each has a shape of its own, so that none is told by colour alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marking {
    Gaze,
    Aura,
    InLine,
    Stand,
    Linked,
    Hinted,
    Cursor,
}

impl Marking {
    pub fn colour(self) -> Rgb {
        match self {
            Self::Gaze => Rgb(244, 92, 88),
            Self::Aura | Self::Linked => Rgb(214, 146, 240),
            Self::InLine | Self::Stand => Rgb(108, 164, 250),
            Self::Hinted => Rgb(122, 208, 108),
            Self::Cursor => Rgb(249, 223, 147),
        }
    }

    /// How much of its colour goes on one pixel of a square, in per cent.
    pub fn strength(self, side: i32, x: i32, y: i32) -> u8 {
        let grain = (side / 8).max(1);
        // In half pixels, so that the middle of a square of even side is exact.
        let from_the_middle = (2 * x + 1 - side).abs() + (2 * y + 1 - side).abs();
        let ring = (side / 2).max(2)..(side / 2).max(2) + 2 * grain;
        let stripes_apart = if side % 4 == 0 { 4 } else { 5 };
        let [across, down] = [x, y].map(|along| along.min(side - 1 - along));
        let is_on_the_edge = across == 0 || down == 0;
        match self {
            Self::Gaze if (x / grain + y / grain) % stripes_apart == 0 => 55,
            Self::Gaze => 14,
            Self::Aura => (60 - 24 * from_the_middle / side) as u8,
            Self::InLine if from_the_middle <= side / 4 => 90,
            Self::InLine => 16,
            Self::Stand if ring.contains(&from_the_middle) => 70,
            Self::Linked if is_on_the_edge && (x + y) % 2 == 0 => 100,
            Self::Hinted if is_on_the_edge => 100,
            Self::Cursor if is_on_the_edge && across.max(down) <= (side - 2) / 4 => 100,
            Self::Stand | Self::Linked | Self::Hinted | Self::Cursor => 0,
        }
    }

    /// As it looks on a tile of `ground`.
    pub fn on(self, ground: &Picture) -> Picture {
        let side = ground.width();
        let pixel = |index: usize| {
            let (x, y) = (index % side, index / side);
            let strength = self.strength(side as i32, x as i32, y as i32);
            let under = ground.pixel(x, y).unwrap_or_default();
            Some(under.towards(self.colour(), strength))
        };
        Picture::of_width(side, (0..side * side).map(pixel).collect())
    }
}
