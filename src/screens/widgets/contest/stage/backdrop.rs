//! A torchlit hall in the level's own stone, for fighters to stand in.

use crate::content::art::{Art, Pattern, Rgb, Size, Theme};
use crate::screens::paint::{BACKDROP, Pixels, Point, Pose, Tint};

const TILE: i32 = Size::Large.side() as i32;
/// The rows of a wall's face that are its top, seen from above.
const COPING: i32 = 2;
const BRIGHTEST_STONE: f32 = 112.0;

/// A wall of arches with a torch on each pier, over a floor that fades into the dark.
pub struct Hall<'a> {
    pub art: &'a Art,
    pub theme: &'a Theme,
    /// The first row of pixels that is floor.
    pub horizon: i32,
    /// The row by which the floor has faded.
    pub edge: i32,
    /// That of the fighters. The stone is finer, being farther off.
    pub scale: i32,
    pub is_crowded: bool,
    /// Whether the stone may have a hue. 256 colours have no dark ones, and would break it into blotches.
    pub is_coloured: bool,
}

impl Hall<'_> {
    pub fn paint(&self, pixels: &mut Pixels) {
        let (width, height) = (pixels.width(), pixels.height());
        let bay = self.bay(width);
        pixels.shade(Point::default(), width, height, |at, _| {
            // Piers stand either side of the middle, so the hall is the same both ways.
            let across = (at.x - width / 2 + bay / 2).rem_euclid(bay) - bay / 2;
            let stone = if at.y < self.horizon {
                self.wall(at, across, bay)
            } else {
                self.floor(at, across, bay, width)
            };
            stone.towards(
                Tint::Grey.on(stone),
                if self.is_coloured { 22 } else { 100 },
            )
        });
        let size = match self.clearance() {
            // A torch behind a head would be taken for part of it.
            ..5 if self.is_crowded => return,
            ..12 => Size::Small,
            _ => Size::Large,
        };
        let torch = self.art.torch(self.theme).picture(size);
        let half = size.side() as i32 * self.grain() / 2;
        for pier in -width / bay..=width / bay {
            let corner = Point::new(width / 2 + pier * bay - half, self.torch_row() - half);
            pixels.stamp(&torch, corner, Pose::scaled(self.grain()));
        }
    }

    /// From one pier to the next.
    fn bay(&self, width: i32) -> i32 {
        let wanted = (self.horizon * 3 / 2).max(38);
        (width / (width / wanted).max(1)).max(2) - 2 * self.scale.min(width / 8)
    }

    fn grain(&self) -> i32 {
        (self.scale - 1).max(1).min(1 + self.horizon / 40)
    }

    /// Pale stone gets less light, so that no hall outshines those in it.
    fn exposure(&self) -> f32 {
        let Rgb(red, green, blue) = self.theme.wall_face.colour;
        (BRIGHTEST_STONE / f32::from(red.max(green).max(blue))).min(1.0)
    }

    /// The rows of pixels above the fighters' heads.
    fn clearance(&self) -> i32 {
        self.horizon - (TILE - 1) * self.scale
    }

    fn torch_row(&self) -> i32 {
        (self.clearance() * 2 / 5).max(2)
    }

    /// `across` is from the nearest pier.
    fn wall(&self, at: Point, across: i32, bay: i32) -> Rgb {
        let (x, y) = (
            at.x / self.grain(),
            (self.horizon - 1 - at.y) / self.grain(),
        );
        let courses = TILE - COPING;
        let row = TILE - 1 - y % courses;
        let stone = texel(&self.theme.wall_face, x, row, y / courses);
        // The wall is darkest behind the fighters, so that they stand out from it.
        let behind = (at.y - self.clearance() + 4) as f32 / (4 + 3 * self.scale) as f32;
        let light = self.exposure() * (1.0 - 0.55 * behind.clamp(0.0, 1.0));
        let glow = light * falloff(across, at.y - self.torch_row(), bay / 2);
        let theme = self.theme;
        match self.depth_in_arch(at, across, bay) {
            ..-2.0 => lit(theme, stone, 0.36 * light, 0.7 * glow),
            ..0.0 => lit(theme, theme.wall_top.colour, 0.36 * light, 0.6 * glow),
            _ => {
                let distance = at.y as f32 / self.horizon as f32;
                lit(theme, stone, 0.04 + 0.14 * distance, 0.0).towards(theme.void, 45)
            }
        }
    }

    /// In pixels. It is negative outside.
    fn depth_in_arch(&self, at: Point, across: i32, bay: i32) -> f32 {
        let radius = bay as f32 * 0.27;
        let sideways = bay as f32 / 2.0 - across.abs() as f32;
        let spring = radius + self.horizon as f32 / 6.0 + 1.0;
        let above = (spring - at.y as f32).max(0.0);
        radius - sideways.hypot(above)
    }

    fn floor(&self, at: Point, across: i32, bay: i32, width: i32) -> Rgb {
        let (down, depth) = (at.y - self.horizon, (self.edge - self.horizon).max(1));
        if down >= depth {
            return BACKDROP;
        }
        // Flagstones widen as they come nearer.
        let nearness = 1.0 + 0.6 * down as f32 / depth as f32;
        let x = ((at.x - width / 2) as f32 / nearness).floor() as i32;
        let flag = 6 * self.scale + 4;
        let is_pale = (x.div_euclid(flag) + down / (self.scale + 1)) % 2 == 0;
        let ground = texel(&self.theme.floor, x.rem_euclid(8 * TILE), down % TILE, 0);
        let stone = ground.towards(self.theme.wall_top.colour, if is_pale { 38 } else { 28 });
        let glow = falloff(across, 2 * down, bay * 3 / 5);
        let fade = (down * 100 / depth).pow(2) / 100;
        let light = self.exposure();
        lit(self.theme, stone, 0.8 * light, 0.45 * glow * light).towards(BACKDROP, fade as u8)
    }
}

/// The pixel at `x` along a band of tiles, in their row `row`.
pub fn texel(pattern: &Pattern, x: i32, row: i32, band: i32) -> Rgb {
    let variant = (x / TILE * 7 + band * 3) / 2;
    let tile = pattern.picture(Size::Large, variant as usize);
    let pixel = tile.pixel((x % TILE) as usize, row as usize);
    pixel.unwrap_or(pattern.colour)
}

/// 1 at a light, and 0 from `reach` pixels away.
pub fn falloff(across: i32, down: i32, reach: i32) -> f32 {
    let distance = ((across * across + down * down) as f32).sqrt();
    (1.0 - distance / reach.max(1) as f32).max(0.0).powi(2)
}

/// `surface` under so much of each of the theme's two lights.
pub fn lit(theme: &Theme, surface: Rgb, ambient: f32, torchlight: f32) -> Rgb {
    let (from_all_round, from_a_torch) = (theme.ambient, theme.torchlight);
    let channel = |own: u8, round: u8, torch: u8| {
        let light = f32::from(round) * ambient + f32::from(torch) * torchlight * 1.6;
        (f32::from(own) * light / 255.0) as u8
    };
    Rgb(
        channel(surface.0, from_all_round.0, from_a_torch.0),
        channel(surface.1, from_all_round.1, from_a_torch.1),
        channel(surface.2, from_all_round.2, from_a_torch.2),
    )
}
