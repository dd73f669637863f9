//! The light that torches, the gateway and water throw. Nothing that moves changes it.

use std::ops::Range;

use super::terrain::{Land, Patch, Terrain, around, tiles, widened};
use crate::content::art::{Rgb, Theme};
use crate::screens::paint::Point;

/// How far the brightest light carries, in tiles.
pub const REACH: i32 = 4;

/// Red, green and blue, where 1 shows a colour as it was written.
pub type Glow = [f32; 3];

/// A source of light.
struct Lamp {
    /// The open tile from which it shines.
    tile: Point,
    /// How far above the middle of that tile it hangs.
    height: f32,
    colour: Rgb,
    strength: f32,
    reach: i32,
}

impl Lamp {
    fn on(tile: Point, terrain: &Terrain, theme: &Theme) -> Option<Self> {
        let lamp = |colour, strength, reach| Self {
            tile,
            height: 0.0,
            colour,
            strength,
            reach,
        };
        match terrain.land(tile) {
            Land::Gateway => Some(lamp(Rgb::hex(0x50c8ff), 1.0, 3)),
            Land::Water => Some(lamp(theme.water.colour.light(), 0.14, 1)),
            _ if terrain.has_a_torch(tile) => Some(Self {
                tile: tile.moved(0, 1),
                height: 0.6,
                ..lamp(theme.torchlight, 1.15, REACH)
            }),
            _ => None,
        }
    }

    /// Walls are lit, and light nothing behind them.
    fn shines_on(&self, tile: Point, terrain: &Terrain) -> bool {
        let (across, down) = (tile.x - self.tile.x, tile.y - self.tile.y);
        let length = across.abs().max(down.abs());
        let along = |whole: i32, step| (whole * step) as f32 / length as f32;
        (1..length).all(|step| {
            let (right, down) = (along(across, step), along(down, step));
            terrain.is_open(self.tile.moved(right.round() as i32, down.round() as i32))
        })
    }

    fn glow_on(&self, tile: Point, terrain: &Terrain) -> Glow {
        let across = (tile.x - self.tile.x) as f32;
        let down = (tile.y - self.tile.y) as f32 + self.height;
        let distance = (across * across + down * down).sqrt();
        let nearness = (1.0 - distance / (self.reach as f32 + 0.6)).max(0.0);
        // A little finds its way round corners, which keeps shadows soft.
        let share = if self.shines_on(tile, terrain) {
            1.0
        } else {
            0.25
        };
        glow_of(self.colour).map(|part| part * self.strength * share * nearness * nearness)
    }
}

pub fn glow_of(colour: Rgb) -> Glow {
    <[u8; 3]>::from(colour).map(|part| f32::from(part) / 255.0)
}

/// The light on the middle of each tile, over and above the ambient.
pub struct Light(Patch<Glow>);

impl Light {
    pub fn of(terrain: &Terrain, theme: &Theme, columns: Range<i32>, rows: Range<i32>) -> Self {
        let sources = tiles(widened(&columns, REACH + 1), widened(&rows, REACH + 1));
        let mut light = Patch::new(columns, rows, |_| Glow::default());
        for lamp in sources.filter_map(|tile| Lamp::on(tile, terrain, theme)) {
            for tile in around(lamp.tile, lamp.reach) {
                if let Some(sum) = light.get_mut(tile) {
                    let more = lamp.glow_on(tile, terrain);
                    *sum = [0, 1, 2].map(|part| (sum[part] + more[part]).min(1.0));
                }
            }
        }
        Self(light)
    }

    /// What the light on any pixel of `tile` is blended from.
    pub fn across(&self, tile: Point) -> Spread {
        let mut near = [Glow::default(); 9];
        for (glow, tile) in near.iter_mut().zip(around(tile, 1)) {
            *glow = self.0.get(tile);
        }
        Spread(near)
    }
}

/// The light on a tile and on the eight round it.
pub struct Spread([Glow; 9]);

impl Spread {
    /// `x` and `y` run from 0 to 1 across the tile.
    pub fn at(&self, x: f32, y: f32) -> Glow {
        let split = |along: f32| {
            if along < 0.5 {
                (0, along + 0.5)
            } else {
                (1, along - 0.5)
            }
        };
        let ((column, right), (row, down)) = (split(x), split(y));
        let in_row = |row: usize| {
            let first = 3 * row + column;
            between(self.0[first], self.0[first + 1], right)
        };
        between(in_row(row), in_row(row + 1), down)
    }
}

fn between(from: Glow, to: Glow, share: f32) -> Glow {
    let part = |part: usize| from[part] + (to[part] - from[part]) * share;
    [part(0), part(1), part(2)]
}
