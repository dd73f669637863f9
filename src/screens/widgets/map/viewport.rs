//! Which part of the map is on screen.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::tile_size::TileSize;
use crate::rules::crawl::{Map, Pos};
use crate::screens::paint::theme::HEADING;
use crate::screens::paint::{Canvas, Cut, Point};

/// The view jumps when what it follows comes this many tiles from its edge.
const SCROLL_MARGIN: i32 = 4;

/// A place on a floor that need not be a whole tile, as the column and row of its top left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    pub x: f32,
    pub y: f32,
}

impl From<Pos> for Place {
    fn from(pos: Pos) -> Self {
        Self {
            x: pos.column.into(),
            y: pos.row.into(),
        }
    }
}

impl Place {
    /// `share` of the way to `other`.
    pub fn towards(self, other: Self, share: f32) -> Self {
        Self {
            x: self.x + (other.x - self.x) * share,
            y: self.y + (other.y - self.y) * share,
        }
    }

    pub fn raised(self, tiles: f32) -> Self {
        Self {
            y: self.y - tiles,
            ..self
        }
    }
}

/// One direction of the view, in pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Axis {
    room: i32,
    tile: i32,
    tiles: i32,
    /// Where the floor begins. It is negative once the view has scrolled.
    origin: i32,
}

impl Axis {
    /// It keeps its place while `followed` is well inside. `rim` is how far it may look past the floor's ends.
    fn follow(&mut self, followed: u16, rim: i32) {
        let spare = self.room - self.tile * self.tiles;
        if spare >= 0 {
            // The rim before the floor has the torches on it, so it is the first to get room.
            self.origin = (spare / 2).max(spare.min(rim));
            return;
        }
        let start = i32::from(followed) * self.tile;
        let margin = SCROLL_MARGIN.min(self.room / self.tile / 3) * self.tile;
        let well_inside = margin..=self.room - margin - self.tile;
        if !well_inside.contains(&(self.origin + start)) {
            self.origin = self.room / 2 / self.tile * self.tile - start;
        }
        self.origin = self.origin.clamp(spare - rim / 2, rim);
    }

    /// The tiles of which any part is in view, on the floor or off it.
    fn covered(self) -> Range<i32> {
        self.tile_at(0)..self.tile_at(self.room - 1) + 1
    }

    fn shown(self) -> Range<u16> {
        let Range { start, end } = self.covered();
        start.clamp(0, self.tiles) as u16..end.clamp(0, self.tiles) as u16
    }

    fn tile_at(self, pixel: i32) -> i32 {
        (pixel - self.origin).div_euclid(self.tile.max(1))
    }

    fn is_cut_before(self) -> bool {
        self.origin < 0
    }

    fn is_cut_after(self) -> bool {
        self.origin + self.tile * self.tiles > self.room
    }
}

/// Which tiles are on screen, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Viewport {
    area: Rect,
    size: TileSize,
    floor: u8,
    across: Axis,
    down: Axis,
}

impl Default for Viewport {
    fn default() -> Self {
        Self {
            area: Rect::default(),
            size: TileSize::SMALLEST_PICTURE,
            floor: 0,
            across: Axis::default(),
            down: Axis::default(),
        }
    }
}

impl Viewport {
    /// Fits itself into `room`, with `followed` in view.
    pub fn follow(&mut self, followed: Pos, map: &Map, room: Rect, size: TileSize) {
        let floor = map.floor(followed.floor);
        (self.area, self.size, self.floor) = (room, size, followed.floor);
        self.across = Axis {
            room: room.width.into(),
            tile: size.width(),
            tiles: floor.width.into(),
            ..self.across
        };
        self.down = Axis {
            room: 2 * i32::from(room.height),
            tile: size.height(),
            tiles: floor.height().into(),
            ..self.down
        };
        let rim = size.sprites().map_or(0, |_| size.height());
        self.across.follow(followed.column, rim / 2);
        self.down.follow(followed.row, rim);
        // Tiles that can begin on a row of cells do.
        if size.height() % 2 == 0 {
            self.down.origin -= self.down.origin.rem_euclid(2);
        }
    }

    pub fn area(&self) -> Rect {
        self.area
    }

    pub fn size(&self) -> TileSize {
        self.size
    }

    pub fn floor(&self) -> u8 {
        self.floor
    }

    pub fn rows(&self) -> Range<u16> {
        self.down.shown()
    }

    pub fn columns(&self) -> Range<u16> {
        self.across.shown()
    }

    /// The tiles of the floor that are in view.
    pub fn places(&self) -> impl Iterator<Item = Pos> + use<> {
        let (floor, columns) = (self.floor, self.columns());
        let row_of = move |row| {
            columns
                .clone()
                .map(move |column| Pos { floor, row, column })
        };
        self.rows().flat_map(row_of)
    }

    /// The columns and rows that the view covers, with those that are off the floor.
    pub fn covered(&self) -> (Range<i32>, Range<i32>) {
        (self.across.covered(), self.down.covered())
    }

    pub fn shows_the_whole_floor(&self) -> bool {
        let is_cut = |axis: Axis| axis.is_cut_before() || axis.is_cut_after();
        !is_cut(self.across) && !is_cut(self.down)
    }

    /// A cell that two tiles share counts for the upper one.
    pub fn tile_at(&self, cell: Position) -> Option<Pos> {
        if !self.area.contains(cell) {
            return None;
        }
        let column = self.across.tile_at((cell.x - self.area.x).into());
        let row = self.down.tile_at(2 * i32::from(cell.y - self.area.y));
        let pos = Pos {
            floor: self.floor,
            row: row.try_into().ok()?,
            column: column.try_into().ok()?,
        };
        (row < self.down.tiles && column < self.across.tiles).then_some(pos)
    }

    /// The pixel at the top left of a tile, given by its column and row.
    pub fn corner_of(&self, tile: Point) -> Point {
        Point::new(
            self.across.origin + tile.x * self.across.tile,
            self.down.origin + tile.y * self.down.tile,
        )
    }

    pub fn corner(&self, place: impl Into<Place>) -> Point {
        let Place { x, y } = place.into();
        Point::new(
            self.across.origin + (x * self.across.tile as f32).round() as i32,
            self.down.origin + (y * self.down.tile as f32).round() as i32,
        )
    }

    /// The cells in view that lie wholly on the tile at `place`.
    pub fn cells(&self, place: impl Into<Place>) -> Rect {
        let corner = self.corner(place);
        let column = |x: i32| x.clamp(0, self.across.room) as u16;
        let pixel_row = |y: i32| y.clamp(0, self.down.room) as u16;
        let (left, right) = (column(corner.x), column(corner.x + self.across.tile));
        let top = pixel_row(corner.y).div_ceil(2);
        let bottom = pixel_row(corner.y + self.down.tile) / 2;
        Rect {
            x: self.area.x + left,
            y: self.area.y + top,
            width: right - left,
            height: bottom.saturating_sub(top),
        }
    }

    /// The cell in the middle of the tile at `place`, moved by `right`. `None` out of view.
    pub fn spot(&self, place: impl Into<Place>, right: i32) -> Option<Position> {
        let corner = self.corner(place);
        let x = corner.x + (self.across.tile - 1) / 2 + right;
        let y = (corner.y + (self.down.tile - 1) / 2).div_euclid(2);
        let cell = Position::new(
            self.area.x.checked_add(x.try_into().ok()?)?,
            self.area.y.checked_add(y.try_into().ok()?)?,
        );
        self.area.contains(cell).then_some(cell)
    }

    /// Arrows on the border of `panel`, where the floor goes on past it.
    pub fn draw_arrows(&self, frame: &mut Buffer, panel: Rect) {
        let halfway = panel.row(panel.height / 2);
        if self.down.is_cut_before() {
            frame.put_right(panel.row(0).skip_right(3), "▴", HEADING);
        }
        if self.down.is_cut_after() {
            frame.put(panel.last_row().skip_left(3), "▾", HEADING);
        }
        if self.across.is_cut_before() {
            frame.put(halfway, "◂", HEADING);
        }
        if self.across.is_cut_after() {
            frame.put_right(halfway, "▸", HEADING);
        }
    }
}
