//! The lit walls, floor and water of the painted looks.

use super::light::{Glow, Light, REACH, glow_of};
use super::scene::{Scene, Sight};
use super::terrain::{Land, TORCH_SPACING, Terrain, lot, tiles, widened};
use super::tile_size::TileSize;
use super::viewport::Viewport;
use crate::content::art::{Figure, Pattern, Rgb, Size, Theme};
use crate::rules::crawl::Pos;
use crate::screens::paint::{ColourDepth, Pixels, Point, Pose, deepest, in_its_hue};

/// How far stone that touches no open ground fades into the void, off the map, in per cent.
const ROCK_BEYOND: u8 = 84;
/// What the top of a wall pales to along its edges, and how far, in per cent.
const EDGE: Rgb = Rgb::hex(0xfff0d8);
const EDGE_SHARE: u8 = 14;
/// In 256 colours, stone that is darker than this is mortar, and takes the deepest shade of its wall.
const MORTAR: u8 = 72;
const MEMORY: Rgb = Rgb::hex(0x0c1020);
const MIST: Rgb = Rgb::hex(0x585878);

/// How a kind of surface takes the light. The floor takes so little that it is never as bright as a wall.
#[derive(Clone, Copy)]
struct Surface {
    ambient: f32,
    lamps: f32,
    /// What lamps add whatever its colour, so that their pools show on dark ground.
    haze: f32,
}

const OPEN: Surface = Surface {
    ambient: 0.9,
    lamps: 0.5,
    haze: 15.0,
};
const WATER: Surface = Surface {
    ambient: 0.78,
    lamps: 0.4,
    haze: 10.0,
};
const FACE: Surface = Surface {
    ambient: 0.84,
    lamps: 0.48,
    haze: 14.0,
};
const TOP: Surface = Surface {
    ambient: 0.84,
    lamps: 0.32,
    haze: 8.0,
};

/// Every pixel of the view, with nothing on it. It depends only on the level and the view.
pub fn paint(scene: &Scene, viewport: &Viewport, depth: ColourDepth) -> Pixels {
    let theme = scene.gallery.theme(scene.level);
    let (columns, rows) = viewport.covered();
    let margin = REACH + TORCH_SPACING + 3;
    let terrain = Terrain::of(
        &scene.level.map,
        viewport.floor(),
        widened(&columns, margin),
        widened(&rows, margin),
    );
    let painter = GroundPainter {
        light: Light::of(&terrain, theme, widened(&columns, 1), widened(&rows, 1)),
        terrain,
        theme,
        ambient: glow_of(theme.ambient),
        torch: scene.gallery.art().torch(theme),
        size: viewport.size(),
        has_few_colours: depth < ColourDepth::Full,
    };
    let mut pixels = Pixels::new(viewport.area(), theme.void);
    for tile in tiles(columns, rows) {
        painter.lay(&mut pixels, tile, viewport.corner_of(tile));
    }
    pixels
}

struct GroundPainter<'a> {
    terrain: Terrain,
    light: Light,
    theme: &'a Theme,
    ambient: Glow,
    torch: Figure<'a>,
    size: TileSize,
    has_few_colours: bool,
}

impl GroundPainter<'_> {
    fn lay(&self, pixels: &mut Pixels, tile: Point, corner: Point) {
        let (width, height) = (self.size.width(), self.size.height());
        let land = self.terrain.land(tile);
        let is_open = self.terrain.is_open(tile);
        let has_a_face = self.terrain.has_a_face(tile);
        let is_beyond = land == Land::Beyond && !self.terrain.is_masonry(tile);
        let surface = match (is_open, has_a_face) {
            _ if land == Land::Water => WATER,
            (true, _) => OPEN,
            (false, true) => FACE,
            (false, false) => TOP,
        };
        let light = self.light.across(tile);
        let edges = self.edges(tile);
        pixels.shade(corner, width, height, |at, _| {
            let colour = if !is_open && self.is_on_an_edge(edges, at) {
                self.theme.wall_top.colour.towards(EDGE, EDGE_SHARE)
            } else {
                self.colour(tile, land, has_a_face, at)
            };
            let glow = match self.size {
                TileSize::Letter { rows: 1, .. } => light.at(0.5, 0.5),
                // The two pixels of a cell must be alike, for a letter to stand on.
                TileSize::Letter { .. } => {
                    light.at(share(at.x, width), share(at.y / 2, height / 2))
                }
                TileSize::Picture(_) => light.at(share(at.x, width), share(at.y, height)),
            };
            let shadow = if is_open { self.shadow(edges, at) } else { 1.0 };
            let lit = self.lit(colour, surface, glow, shadow);
            match land {
                _ if is_beyond => lit.towards(self.theme.void, ROCK_BEYOND),
                _ if !self.has_few_colours => lit,
                // Only the greys can shade smoothly, so what keeps its hue is lit evenly.
                Land::Water => colour,
                _ if is_open => grey(lit.brightness()),
                _ if colour.brightness() < MORTAR => deepest(self.theme.wall_top.colour),
                _ => in_its_hue(colour.towards(self.theme.void, 14)),
            }
        });
        if self.terrain.has_a_torch(tile) {
            self.hang_a_torch(pixels, corner);
        }
    }

    fn colour(&self, tile: Point, land: Land, has_a_face: bool, at: Point) -> Rgb {
        let theme = self.theme;
        let is_low = self.size.sprites().is_some() || at.y >= self.size.height() / 2;
        let pattern: &Pattern = match land {
            Land::Floor | Land::Gateway => &theme.floor,
            Land::Water => &theme.water,
            Land::Wall | Land::Beyond if has_a_face && is_low => &theme.wall_face,
            Land::Wall | Land::Beyond => &theme.wall_top,
        };
        let Some(sprites) = self.size.sprites() else {
            return pattern.colour;
        };
        let picture = pattern.picture(sprites, lot(tile) as usize >> 8);
        let source = |along: i32| (along * sprites.side() as i32 / self.size.width()) as usize;
        let pixel = picture.pixel(source(at.x), source(at.y));
        // Small sprites are lost on a busy ground.
        let is_stood_on = self.terrain.is_open(tile);
        let calm = if sprites == Size::Small && is_stood_on {
            35
        } else {
            0
        };
        pixel.map_or(pattern.colour, |own| own.towards(pattern.colour, calm))
    }

    /// Whether stone meets open ground above the tile, to its left and to its right.
    fn edges(&self, tile: Point) -> [bool; 3] {
        let differs = |right, down| {
            self.terrain.is_open(tile.moved(right, down)) != self.terrain.is_open(tile)
        };
        [differs(0, -1), differs(-1, 0), differs(1, 0)]
    }

    /// Which of a tile's `edges` a pixel lies along. Letters have no pixels to spare for them.
    fn along(&self, edges: [bool; 3], at: Point) -> [bool; 3] {
        let side = self.size.width();
        let thickness = self.size.sprites().map_or(0, |_| (side / 8).max(1));
        let is_near = [at.y < thickness, at.x < thickness, at.x >= side - thickness];
        [0, 1, 2].map(|edge| edges[edge] && is_near[edge])
    }

    /// A pale line runs round every wall, so that its shape is seen at a glance.
    fn is_on_an_edge(&self, edges: [bool; 3], at: Point) -> bool {
        self.along(edges, at).contains(&true)
    }

    /// The share of the light that reaches the ground at the foot of a wall.
    fn shadow(&self, edges: [bool; 3], at: Point) -> f32 {
        match self.along(edges, at) {
            [true, _, _] => 0.55,
            [_, true, _] => 0.75,
            _ => 1.0,
        }
    }

    fn lit(&self, colour: Rgb, surface: Surface, glow: Glow, shadow: f32) -> Rgb {
        let own = <[u8; 3]>::from(colour).map(f32::from);
        let part = |part: usize| {
            let light = self.ambient[part] * surface.ambient + glow[part] * surface.lamps;
            ((own[part] * light + glow[part] * surface.haze) * shadow) as u8
        };
        Rgb(part(0), part(1), part(2))
    }

    fn hang_a_torch(&self, pixels: &mut Pixels, corner: Point) {
        let (width, height) = (self.size.width(), self.size.height());
        match self.size.sprites() {
            Some(sprites) => {
                let picture = self.torch.picture(sprites);
                pixels.stretch(&picture, corner, width, height, Pose::PLAIN);
            }
            None if height > 2 => {
                let flame = corner.moved((width - 1) / 2, height / 2);
                pixels.set(flame, self.theme.torchlight.light());
            }
            None => {}
        }
    }
}

/// How far the middle of one of `count` pixels is along them.
fn share(pixel: i32, count: i32) -> f32 {
    (pixel as f32 + 0.5) / count as f32
}

/// Hides what has not been seen, and cools what is only remembered.
pub fn draw_fog(pixels: &mut Pixels, scene: &Scene, viewport: &Viewport) {
    if scene.fog.is_none() {
        return;
    }
    let void = scene.gallery.theme(scene.level).void;
    let floor = scene.level.map.floor(viewport.floor());
    let (width, height) = (viewport.size().width(), viewport.size().height());
    let (columns, rows) = viewport.covered();
    for tile in tiles(columns, rows) {
        // The rim is known with the tile that it borders.
        let nearest = Pos {
            floor: viewport.floor(),
            row: tile.y.clamp(0, i32::from(floor.height()) - 1) as u16,
            column: tile.x.clamp(0, i32::from(floor.width) - 1) as u16,
        };
        let outside = (
            tile.x - i32::from(nearest.column),
            tile.y - i32::from(nearest.row),
        );
        let distance = outside.0.abs().max(outside.1.abs());
        let corner = viewport.corner_of(tile);
        match scene.sight(nearest) {
            Sight::Seen if distance <= 1 => {}
            Sight::Remembered if distance <= 1 => {
                pixels.shade(corner, width, height, |_, colour| remembered(colour));
            }
            Sight::Unseen if distance == 0 => {
                // Pictures get a weave, as their floor has no dots to tell it by.
                let is_woven = viewport.size().sprites().is_some();
                pixels.shade(corner, width, height, |at, _| {
                    let is_a_thread = is_woven && (corner.x + at.x + corner.y + at.y) % 2 == 0;
                    void.towards(MIST, if is_a_thread { 26 } else { 15 })
                });
            }
            _ => pixels.fill(corner, width, height, void),
        }
    }
}

fn remembered(colour: Rgb) -> Rgb {
    let level = colour.brightness();
    Rgb(level, level, level.saturating_add(level / 4)).towards(MEMORY, 36)
}

fn grey(level: u8) -> Rgb {
    Rgb(level, level, level)
}
