//! A wall and a floor by torchlight, in a theme's own stone: behind the title, the banners of menus, and fighters.

use crate::content::art::{Pattern, Rgb, Size, Theme};
use crate::screens::paint::{BACKDROP, ColourDepth, Pixels, Point, deepest};

const TILE: i32 = Size::Large.side() as i32;
/// The rows of a wall's face that are its top, seen from above.
const COPING: i32 = 2;
const BRIGHTEST_STONE: f32 = 128.0;
/// In 256 colours, a brick that is lit this well shows its hue.
const WELL_LIT: u8 = 40;
/// The share of its own colour that stone keeps, far from any light.
const GLOOM: [f32; 3] = [0.2, 0.23, 0.36];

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
    /// How many pixels wide each pixel of the stone is drawn.
    pub grain: i32,
    pub glows: &'a [Glow],
    /// From the middle of one arch to the next, if the wall has any. The first is on its left edge.
    pub bay: Option<i32>,
    pub depth: ColourDepth,
}

impl Hall<'_> {
    pub fn paint(&self, pixels: &mut Pixels) {
        let (width, height) = (pixels.width(), pixels.height());
        pixels.shade(Point::default(), width, height, |at, _| {
            if at.y < self.horizon {
                self.wall(at)
            } else {
                self.depth
                    .subdued(self.floor(at, width, height - self.horizon))
            }
        });
    }

    fn wall(&self, at: Point) -> Rgb {
        let up = (self.horizon - 1 - at.y) / self.grain;
        let courses = TILE - COPING;
        let row = TILE - 1 - up % courses;
        let stone = texel(&self.theme.wall_face, at.x / self.grain, row, up / courses);
        let colour = match self.bay.map(|bay| self.depth_in_arch(at, bay)) {
            None | Some(..-2.0) => self.lit(stone, at, 1.0),
            Some(..0.0) => self.lit(self.theme.wall_top.colour, at, 1.0),
            Some(_) => stone.towards(self.theme.void, (98 - 8 * at.y / self.horizon) as u8),
        };
        let face = self.theme.wall_face.colour;
        let is_a_brick = stone.brightness() >= face.brightness();
        if self.depth < ColourDepth::Full && is_a_brick && colour.brightness() >= WELL_LIT {
            deepest(face)
        } else {
            self.depth.subdued(colour)
        }
    }

    /// In pixels. It is negative outside.
    fn depth_in_arch(&self, at: Point, bay: i32) -> f32 {
        let radius = bay as f32 * 0.27;
        let sideways = ((at.x + bay / 2) % bay - bay / 2) as f32;
        let spring = radius + self.horizon as f32 / 6.0 + 1.0;
        let above = (spring - at.y as f32).max(0.0);
        radius - libm::hypotf(sideways, above)
    }

    /// It fades into the dark over its `rows`.
    fn floor(&self, at: Point, width: i32, rows: i32) -> Rgb {
        let down = at.y - self.horizon;
        // Flagstones widen as they come nearer.
        let nearness = 1.0 + 0.6 * down as f32 / rows as f32;
        let x = ((at.x - width / 2) as f32 / nearness).floor() as i32;
        let is_pale = (x.div_euclid(10 * self.grain) + down / (self.grain + 1)) % 2 == 0;
        let ground = texel(&self.theme.floor, x.rem_euclid(8 * TILE), down % TILE, 0);
        let stone = ground.towards(self.theme.wall_top.colour, if is_pale { 38 } else { 28 });
        let fade = (down * 100 / rows).pow(2) / 100;
        self.lit(stone, at, 2.2).towards(BACKDROP, fade as u8)
    }

    /// `openness` is how much of the light from all round reaches it, where a wall has 1.
    fn lit(&self, stone: Rgb, at: Point, openness: f32) -> Rgb {
        let mut light = GLOOM.map(|share| share * openness);
        for glow in self.glows {
            let strength = 1.5 * falloff(at.x - glow.at.x, at.y - glow.at.y, glow.reach);
            for (channel, own) in light.iter_mut().zip(<[u8; 3]>::from(glow.colour)) {
                *channel += strength * f32::from(own) / 255.0;
            }
        }
        let (stone, exposure) = (<[u8; 3]>::from(stone), self.exposure());
        [0, 1, 2]
            .map(|channel| (f32::from(stone[channel]) * light[channel] * exposure) as u8)
            .into()
    }

    /// Pale stone gets less light, so that no hall outshines those in it.
    fn exposure(&self) -> f32 {
        let Rgb(red, green, blue) = self.theme.wall_face.colour;
        (BRIGHTEST_STONE / f32::from(red.max(green).max(blue))).min(1.0)
    }
}

/// The pixel at `x` along a band of tiles, in their row `row`.
fn texel(pattern: &Pattern, x: i32, row: i32, band: i32) -> Rgb {
    let variant = (x / TILE * 7 + band * 3) / 2;
    let tile = pattern.picture(Size::Large, variant as usize);
    let pixel = tile.pixel((x % TILE) as usize, row as usize);
    pixel.unwrap_or(pattern.colour)
}

/// The pixel at `at`, where a pattern covers everything.
pub fn tiled(pattern: &Pattern, at: Point) -> Rgb {
    texel(pattern, at.x, at.y % TILE, at.y / TILE)
}

/// Unlit stone, all over.
pub fn paint_rock(pixels: &mut Pixels, theme: &Theme, depth: ColourDepth) {
    let (width, height) = (pixels.width(), pixels.height());
    pixels.shade(Point::default(), width, height, |at, _| {
        depth.subdued(tiled(&theme.wall_top, at).towards(theme.void, 72))
    });
}

/// 1 at a light, and 0 from `reach` pixels away.
pub fn falloff(across: i32, down: i32, reach: i32) -> f32 {
    let distance = ((across * across + down * down) as f32).sqrt();
    (1.0 - distance / reach.max(1) as f32).max(0.0).powi(2)
}
