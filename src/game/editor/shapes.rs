//! The tiles of a line, a rectangle and a fill.

use std::ops::RangeInclusive;

use crate::content::draft::Draft;
use crate::rules::crawl::Pos;

/// The tiles between two corners of one floor.
#[derive(Clone, Debug)]
pub struct Rectangle {
    floor: u8,
    pub rows: RangeInclusive<u16>,
    pub columns: RangeInclusive<u16>,
}

impl Rectangle {
    pub fn between(one: Pos, other: Pos) -> Self {
        Self {
            floor: one.floor,
            rows: one.row.min(other.row)..=one.row.max(other.row),
            columns: one.column.min(other.column)..=one.column.max(other.column),
        }
    }

    pub fn contains(&self, pos: Pos) -> bool {
        self.rows.contains(&pos.row) && self.columns.contains(&pos.column)
    }

    pub fn has_on_its_edge(&self, pos: Pos) -> bool {
        let is_an_end =
            |range: &RangeInclusive<u16>, at| at == *range.start() || at == *range.end();
        self.contains(pos)
            && (is_an_end(&self.rows, pos.row) || is_an_end(&self.columns, pos.column))
    }

    /// In reading order.
    pub fn places(&self) -> impl Iterator<Item = Pos> + use<> {
        let (floor, columns) = (self.floor, self.columns.clone());
        let row_of = move |row| {
            columns
                .clone()
                .map(move |column| Pos { floor, row, column })
        };
        self.rows.clone().flat_map(row_of)
    }
}

/// Each tile shares a side with the one before, so that a line of floor can be walked.
pub fn line(from: Pos, to: Pos) -> Vec<Pos> {
    let across = u32::from(from.column.abs_diff(to.column));
    let down = u32::from(from.row.abs_diff(to.row));
    let nearer = |at: u16, goal: u16| if goal > at { at + 1 } else { at - 1 };
    let (mut gone_across, mut gone_down) = (0, 0);
    let mut at = from;
    let mut places = vec![at];
    for _ in 0..across + down {
        // Whichever way is the further behind, measured to the middle of the next tile.
        if (2 * gone_across + 1) * down < (2 * gone_down + 1) * across {
            gone_across += 1;
            at.column = nearer(at.column, to.column);
        } else {
            gone_down += 1;
            at.row = nearer(at.row, to.row);
        }
        places.push(at);
    }
    places
}

/// `start`, and every tile of its glyph that is joined to it.
pub fn region(draft: &Draft, start: Pos) -> Vec<Pos> {
    let (width, height) = draft.size(start.floor.into());
    let index = |pos: Pos| usize::from(pos.row) * usize::from(width) + usize::from(pos.column);
    let Some(glyph) = draft.glyph_at(start) else {
        return Vec::new();
    };
    let mut is_found = vec![false; usize::from(width) * usize::from(height)];
    is_found[index(start)] = true;
    let mut places = vec![start];
    let mut next = 0;
    while let Some(&pos) = places.get(next) {
        next += 1;
        for beside in pos.neighbours() {
            if draft.glyph_at(beside) == Some(glyph) && !is_found[index(beside)] {
                is_found[index(beside)] = true;
                places.push(beside);
            }
        }
    }
    places
}

#[test]
fn a_line_joins_its_ends_by_steps() {
    let at = |row, column| Pos {
        floor: 0,
        row,
        column,
    };
    for to in Rectangle::between(at(0, 0), at(6, 9)).places() {
        let places = line(at(3, 4), to);
        assert_eq!((places[0], places[places.len() - 1]), (at(3, 4), to));
        assert!(places.windows(2).all(|pair| pair[0].distance(pair[1]) == 1));
    }
}
