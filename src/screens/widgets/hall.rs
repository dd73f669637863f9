//! A wall and a floor by torchlight, behind the title and the banners of menus.

use crate::content::art::{Rgb, Theme};
use crate::screens::paint::{ColourDepth, Pixels, Point};

/// The share of its own colour that stone keeps, far from any light.
const GLOOM: [f32; 3] = [0.17, 0.2, 0.36];

/// A source of light.
#[derive(Clone, Copy)]
pub struct Glow {
    pub at: Point,
    pub colour: Rgb,
    /// In pixels.
    pub reach: i32,
}

/// A room seen from the side.
pub struct Hall<'a> {
    pub theme: &'a Theme,
    /// The first row of pixels that is floor.
    pub horizon: i32,
    /// In pixels. A brick is twice as long.
    pub brick_height: i32,
    pub glows: &'a [Glow],
    pub depth: ColourDepth,
}

impl Hall<'_> {
    pub fn paint(&self, pixels: &mut Pixels) {
        let (width, height) = (pixels.width(), pixels.height());
        pixels.shade(Point::default(), width, height, |at, _| match self.depth {
            ColourDepth::Full => self.lit(at),
            // The 256 colours have a smooth run of greys, and hardly a dark brown.
            _ => grey(self.lit(at)),
        });
    }

    fn lit(&self, at: Point) -> Rgb {
        let mut light = GLOOM;
        for glow in self.glows {
            let strength = glow.strength_at(at) / 255.0;
            for (channel, own) in light.iter_mut().zip(<[u8; 3]>::from(glow.colour)) {
                *channel += strength * f32::from(own);
            }
        }
        let (stone, relief) = if at.y < self.horizon {
            (self.theme.wall_face.colour, self.brickwork(at))
        } else {
            (self.theme.wall_top.colour, self.paving(at))
        };
        let stone = <[u8; 3]>::from(stone);
        [0, 1, 2]
            .map(|channel| (f32::from(stone[channel]) * light[channel] * relief) as u8)
            .into()
    }

    /// How much light the wall throws back here: little from mortar, and each brick a little differently.
    fn brickwork(&self, at: Point) -> f32 {
        let (height, length) = (self.brick_height, 2 * self.brick_height);
        let above_the_floor = self.horizon - 1 - at.y;
        let course = above_the_floor / height;
        let along = at.x + course % 2 * height;
        if above_the_floor % height == 0 || along % length == 0 {
            return 0.55;
        }
        0.85 + 0.1 * variation(course, along / length)
    }

    fn paving(&self, at: Point) -> f32 {
        let nearness = at.y - self.horizon;
        if nearness == 0 {
            return 0.8;
        }
        0.45 + 0.04 * variation(nearness, (at.x + 5 * nearness) / (2 * self.brick_height))
    }
}

impl Glow {
    fn strength_at(self, at: Point) -> f32 {
        let distance = ((at.x - self.at.x) as f32).hypot((at.y - self.at.y) as f32);
        let nearness = (1.0 - distance / self.reach as f32).max(0.0);
        1.5 * nearness * nearness
    }
}

fn grey(Rgb(red, green, blue): Rgb) -> Rgb {
    let level = red / 3 + green / 3 + blue / 5;
    Rgb(level, level, level)
}

/// From 0 to 3, with no pattern that the eye finds.
fn variation(row: i32, column: i32) -> f32 {
    let mixed = ((row * 131 + column) as u32).wrapping_mul(0x9e37_79b9);
    ((mixed ^ (mixed >> 15)).wrapping_mul(0x85eb_ca6b) >> 30) as f32
}
