//! The lie of the land round the view, and where its torches hang.
//!
//! All of it follows from the few tiles near a place, so a vast floor costs no more than a small one.

use std::ops::Range;

use crate::rules::crawl::{Map, Pos, Tile};
use crate::screens::paint::Point;

/// No two torches are this near each other, in columns and in rows.
pub const TORCH_SPACING: i32 = 2;

/// A value for each tile of a rectangle, by column and row.
pub struct Patch<T> {
    columns: Range<i32>,
    rows: Range<i32>,
    values: Vec<T>,
}

impl<T: Copy + Default> Patch<T> {
    pub fn new(columns: Range<i32>, rows: Range<i32>, value_at: impl Fn(Point) -> T) -> Self {
        let values = tiles(columns.clone(), rows.clone()).map(value_at).collect();
        Self {
            columns,
            rows,
            values,
        }
    }

    /// The default, outside the patch.
    pub fn get(&self, tile: Point) -> T {
        self.index(tile)
            .map_or_else(T::default, |index| self.values[index])
    }

    pub fn get_mut(&mut self, tile: Point) -> Option<&mut T> {
        let index = self.index(tile)?;
        Some(&mut self.values[index])
    }

    fn index(&self, Point { x, y }: Point) -> Option<usize> {
        let is_inside = self.columns.contains(&x) && self.rows.contains(&y);
        let width = self.columns.end - self.columns.start;
        is_inside.then(|| ((y - self.rows.start) * width + x - self.columns.start) as usize)
    }
}

/// In reading order.
pub fn tiles(columns: Range<i32>, rows: Range<i32>) -> impl Iterator<Item = Point> {
    rows.flat_map(move |y| columns.clone().map(move |x| Point::new(x, y)))
}

/// The square of tiles that are no further than `reach` from `centre`.
pub fn around(centre: Point, reach: i32) -> impl Iterator<Item = Point> {
    let span = |middle: i32| middle - reach..middle + reach + 1;
    tiles(span(centre.x), span(centre.y))
}

pub fn widened(range: &Range<i32>, by: i32) -> Range<i32> {
    range.start - by..range.end + by
}

/// What a tile is, as far as play cannot change it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Land {
    /// Off the map.
    #[default]
    Beyond,
    Wall,
    Floor,
    Water,
    Gateway,
}

/// The land of part of one floor.
pub struct Terrain(Patch<Land>);

impl Terrain {
    pub fn of(map: &Map, floor: u8, columns: Range<i32>, rows: Range<i32>) -> Self {
        let land_at = |Point { x, y }| {
            let (column, row) = (x.try_into().ok()?, y.try_into().ok()?);
            let pos = Pos { floor, row, column };
            map.index(pos)?;
            Some(match map.tile(pos) {
                Tile::Wall => Land::Wall,
                Tile::Water => Land::Water,
                Tile::Gateway => Land::Gateway,
                _ => Land::Floor,
            })
        };
        Self(Patch::new(columns, rows, |tile| {
            land_at(tile).unwrap_or_default()
        }))
    }

    pub fn land(&self, tile: Point) -> Land {
        self.0.get(tile)
    }

    pub fn is_open(&self, tile: Point) -> bool {
        !matches!(self.land(tile), Land::Beyond | Land::Wall)
    }

    /// Whether it is stone that touches open ground. Off the map, that makes a rim round it.
    pub fn is_masonry(&self, tile: Point) -> bool {
        !self.is_open(tile) && around(tile, 1).any(|near| self.is_open(near))
    }

    /// Whether the front of a wall is seen.
    pub fn has_a_face(&self, tile: Point) -> bool {
        !self.is_open(tile) && self.is_open(tile.moved(0, 1))
    }

    /// Each face draws a lot, and gets a torch if no face near it draws a higher one.
    pub fn has_a_torch(&self, tile: Point) -> bool {
        let beats_it = |rival| self.has_a_face(rival) && lot(rival) > lot(tile);
        self.has_a_face(tile) && !around(tile, TORCH_SPACING).any(beats_it)
    }
}

/// A number that seems random, and is always the same for a tile.
pub fn lot(Point { x, y }: Point) -> u32 {
    let mixed = (x as u32).wrapping_mul(0x9e37_79b1) ^ (y as u32).wrapping_mul(0x85eb_ca6b);
    let mixed = (mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d);
    mixed ^ mixed >> 13
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::drawn::crawl;

    #[test]
    fn torches_hang_on_walls_over_open_ground_and_keep_apart() {
        let crawl = crawl("S...........\n.####..####.\n...........G");
        let terrain = Terrain::of(crawl.map(), 0, -5..17, -5..8);
        let torches: Vec<Point> = tiles(-2..14, -2..5)
            .filter(|&tile| terrain.has_a_torch(tile))
            .collect();
        assert!(torches.len() >= 2, "{torches:?}");
        for &torch in &torches {
            assert!(!terrain.is_open(torch) && terrain.is_open(torch.moved(0, 1)));
            let near = around(torch, TORCH_SPACING).filter(|tile| torches.contains(tile));
            assert_eq!(near.count(), 1);
        }
    }
}
