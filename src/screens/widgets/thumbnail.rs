//! A level's first floor, as small as it has to be.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::hall::paint_rock;
use super::map::Symbol;
use crate::content::art::{Figure, Gallery, Picture, Prop, Rgb, Size};
use crate::rules::adventure::Level;
use crate::rules::crawl::{Colour, Pos, Tile};
use crate::screens::paint::theme::{FAINT, STONE};
use crate::screens::paint::{
    BACKDROP, Canvas, ColourDepth, Cut, Pixels, Point, Pose, Tint, in_its_hue,
};

/// How far from the start a level under fog is shown, until it has been won.
const GLIMPSE: u32 = 3;
/// The columns and rows of a tile that is drawn in characters, from the largest.
const TILE_CELLS: [(u16, u16); 2] = [(4, 2), (2, 1)];

/// The floor on which a level starts.
#[derive(Clone, Copy)]
pub struct Thumbnail<'a> {
    pub level: &'a Level,
    pub is_won: bool,
    pub depth: ColourDepth,
}

impl Thumbnail<'_> {
    pub fn draw_in_pixels(self, frame: &mut Buffer, area: Rect, gallery: Gallery) {
        let theme = gallery.theme(self.level);
        let rock = theme.wall_top.colour.towards(theme.void, 62);
        let mut pixels = Pixels::new(area, self.depth.subdued(rock));
        let (columns, rows) = self.size();
        let side = (pixels.width() / columns).min(pixels.height() / rows);
        let size = [Size::Large, Size::Small]
            .into_iter()
            .find(|size| size.side() as i32 <= side);
        match size {
            Some(size) => self.paint_sprites(&mut pixels, gallery, size),
            None => self.paint_blocks(&mut pixels, gallery),
        }
        pixels.blit(frame);
    }

    /// The part round the start, where the whole does not fit.
    pub fn draw_in_characters(self, frame: &mut Buffer, area: Rect) {
        let (columns, rows) = self.size();
        let fits = |&(stride, height): &(u16, u16)| {
            columns * i32::from(stride) <= area.width.into()
                && (height == 1 || rows * i32::from(height) <= area.height.into())
        };
        let (stride, height) = TILE_CELLS.into_iter().find(fits).unwrap_or((1, 1));
        let shown = area.middle(columns as u16 * stride, rows as u16 * height);
        let first =
            |start: u16, all: i32, room: u16| start.saturating_sub(room / 2).min(all as u16 - room);
        let top = first(self.start().row, rows, shown.height / height);
        let left = first(self.start().column, columns, shown.width / stride);
        for down in 0..shown.height / height {
            for across in 0..shown.width / stride {
                if let Some(pos) = self.known((left + across).into(), (top + down).into()) {
                    let cells = shown.skip_top(down * height).skip_left(across * stride);
                    self.write(frame, cells.first_rows(height).first_columns(stride), pos);
                }
            }
        }
    }

    fn write(self, frame: &mut Buffer, cells: Rect, pos: Pos) {
        match self.glyph(pos) {
            (STONE, style) => {
                for row in cells.rows() {
                    frame.put(row, &STONE.to_string().repeat(row.width.into()), style);
                }
            }
            (glyph, style) => {
                _ = frame.put(
                    cells.skip_left((cells.width - 1) / 2),
                    &glyph.to_string(),
                    style,
                )
            }
        }
    }

    fn glyph(self, pos: Pos) -> (char, Style) {
        let symbol = match self.level.map.tile(pos) {
            _ if pos == self.start() => Symbol::HERO,
            Tile::Wall => return (STONE, FAINT),
            Tile::Floor => return ('·', FAINT),
            _ => Symbol::as_written(&self.level.map, pos),
        };
        (symbol.glyph, symbol.style)
    }

    fn paint_sprites(self, pixels: &mut Pixels, gallery: Gallery, size: Size) {
        let theme = gallery.theme(self.level);
        paint_rock(pixels, theme, self.depth);
        let (columns, rows) = self.size();
        let side = size.side() as i32;
        let corner = Point::new(
            (pixels.width() - columns * side) / 2,
            (pixels.height() - rows * side) / 2,
        );
        for (x, y) in (0..rows).flat_map(|y| (0..columns).map(move |x| (x, y))) {
            let Some(pos) = self.known(x, y) else {
                continue;
            };
            let ground = match self.level.map.tile(pos) {
                Tile::Wall if self.shows_its_face(pos) => &theme.wall_face,
                Tile::Wall => &theme.wall_top,
                Tile::Water => &theme.water,
                _ => &theme.floor,
            };
            let at = corner.moved(x * side, y * side);
            pixels.stamp(
                ground.picture(size, (x * 7 + y * 3) as usize),
                at,
                Pose::PLAIN,
            );
            if let Some(figure) = self.figure(gallery, pos) {
                pixels.stamp(&figure.picture(size), at, Pose::PLAIN);
            }
        }
    }

    /// Each tile in one colour. Below two pixels a tile, filling the room matters more than tiles of one size.
    fn paint_blocks(self, pixels: &mut Pixels, gallery: Gallery) {
        let (columns, rows) = self.size();
        let exact =
            (pixels.width() as f32 / columns as f32).min(pixels.height() as f32 / rows as f32);
        let side = if exact >= 2.0 { exact.floor() } else { exact };
        let [width, height] = [columns, rows].map(|tiles| (tiles as f32 * side).round() as i32);
        let corner = Point::new((pixels.width() - width) / 2, (pixels.height() - height) / 2);
        let tile_at = |at: Point| (at.x * columns / width, at.y * rows / height);
        pixels.shade(corner, width, height, |at, unseen| {
            let (x, y) = tile_at(at);
            let is_its_foot = side > 1.5 && tile_at(at.moved(0, 1)) != (x, y);
            self.known(x, y)
                .map_or(unseen, |pos| self.colour(gallery, pos, is_its_foot))
        });
    }

    /// A tile's lowest row of pixels is in shade, or is the face of its wall.
    fn colour(self, gallery: Gallery, pos: Pos, is_its_foot: bool) -> Rgb {
        let theme = gallery.theme(self.level);
        let stone = theme.wall_top.colour.towards(theme.void, 25);
        match (self.figure(gallery, pos), self.level.map.tile(pos)) {
            (_, Tile::Wall) if is_its_foot && self.shows_its_face(pos) => theme.wall_face.colour,
            (_, Tile::Wall) if self.depth < ColourDepth::Full => in_its_hue(stone),
            (_, Tile::Wall) => stone,
            (_, Tile::Water) => theme.water.colour,
            (None, _) | (_, Tile::Sign(_)) => theme.floor.colour.towards(theme.void, 50),
            (Some(figure), _) if is_its_foot => main_colour(&figure.picture(Size::Small)).dark(),
            (Some(figure), _) => main_colour(&figure.picture(Size::Small)),
        }
    }

    fn shows_its_face(self, wall: Pos) -> bool {
        let below = self.known(wall.column.into(), i32::from(wall.row) + 1);
        below.is_some_and(|below| self.level.map.tile(below) != Tile::Wall)
    }

    fn figure(self, gallery: Gallery<'_>, pos: Pos) -> Option<Figure<'_>> {
        if pos == self.start() {
            return Some(gallery.hero(self.level));
        }
        gallery.tile(self.level, self.level.map.tile(pos))
    }

    fn start(self) -> Pos {
        self.level.map.spawns()[0]
    }

    fn size(self) -> (i32, i32) {
        let floor = self.level.map.floor(self.start().floor);
        (floor.width.into(), floor.height().into())
    }

    /// `None` off the floor, and under fog.
    fn known(self, x: i32, y: i32) -> Option<Pos> {
        let (columns, rows) = self.size();
        let pos = Pos {
            row: y as u16,
            column: x as u16,
            ..self.start()
        };
        let is_hidden = self.level.fog && !self.is_won && pos.distance(self.start()) > GLIMPSE;
        (x < columns && y < rows && !is_hidden).then_some(pos)
    }
}

/// In place of a level that is not open yet.
pub fn draw_a_shut_door(frame: &mut Buffer, area: Rect, gallery: Gallery, depth: ColourDepth) {
    let mut pixels = Pixels::new(area, BACKDROP);
    let door = gallery
        .prop(Prop::Door(Colour::Yellow))
        .picture(Size::Large);
    let side = door.width() as i32;
    let corner = Point::new((pixels.width() - side) / 2, (pixels.height() - side) / 2);
    pixels.stamp(&door, corner, Pose::PLAIN.tinted(Tint::Flash(BACKDROP, 35)));
    pixels.blit(frame);
    frame.darken(area, depth);
}

/// The colour that it has most of, with the vivid ones counting for more.
fn main_colour(picture: &Picture) -> Rgb {
    let colours: Vec<Rgb> = picture.pixels().map(|(_, _, colour)| colour).collect();
    let weight = |colour: &&Rgb| {
        let Rgb(red, green, blue) = **colour;
        let vividness = red.max(green).max(blue) - red.min(green).min(blue);
        let count = colours.iter().filter(|other| other == colour).count();
        count * (usize::from(vividness) + 40)
    };
    colours
        .iter()
        .max_by_key(weight)
        .copied()
        .unwrap_or_default()
}
