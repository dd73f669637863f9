//! What can be seen through fog.

use super::{Crawl, Pos, Tile, TileSet};

/// How far sight carries, in tiles.
const SIGHT: i32 = 7;

impl Crawl {
    /// Whether there is a clear view between two tiles. It is symmetric: the line is tried from both ends.
    pub fn sees(&self, from: Pos, to: Pos) -> bool {
        let (down, across) = offset(from, to);
        from.floor == to.floor
            && down * down + across * across <= SIGHT * (SIGHT + 1)
            && (self.clear_view(from, to) || self.clear_view(to, from))
    }

    /// Adds what the hero sees now to `known`.
    pub fn reveal(&self, known: &mut TileSet) {
        let is_on_the_map = |pos: &Pos| self.map.index(*pos).is_some();
        for pos in around(self.at(), SIGHT).filter(is_on_the_map) {
            if !self.sees(self.at(), pos) {
                continue;
            }
            known.insert(pos);
            if self.blocks_sight(pos) {
                continue;
            }
            // A line of sight only grazes the walls of a corridor, so they are shown with its floor.
            for beside in around(pos, 1).filter(is_on_the_map) {
                if self.tile(beside) == Tile::Wall {
                    known.insert(beside);
                }
            }
        }
    }

    fn blocks_sight(&self, pos: Pos) -> bool {
        matches!(self.tile(pos), Tile::Wall | Tile::Door(_))
    }

    fn clear_view(&self, from: Pos, to: Pos) -> bool {
        let (down, across) = offset(from, to);
        let length = down.abs().max(across.abs());
        let along = |distance: i32, step: i32| {
            (2 * distance * step + length * distance.signum()) / (2 * length)
        };
        (1..length)
            .all(|step| !self.blocks_sight(moved(from, along(down, step), along(across, step))))
    }
}

fn offset(from: Pos, to: Pos) -> (i32, i32) {
    (
        i32::from(to.row) - i32::from(from.row),
        i32::from(to.column) - i32::from(from.column),
    )
}

fn moved(pos: Pos, down: i32, across: i32) -> Pos {
    Pos {
        floor: pos.floor,
        row: pos.row.wrapping_add_signed(down as i16),
        column: pos.column.wrapping_add_signed(across as i16),
    }
}

fn around(centre: Pos, radius: i32) -> impl Iterator<Item = Pos> {
    (-radius..=radius)
        .flat_map(move |down| (-radius..=radius).map(move |across| moved(centre, down, across)))
}
