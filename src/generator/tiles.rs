//! Sets of tiles on a small floor, as the bits of one number.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use crate::rules::crawl::{Direction, Pos};

/// A floor is narrower than this, so that a step off its side lands on no tile of it.
const STRIDE: u8 = 16;
/// How many tiles a set has room for.
pub const MOST_SPOTS: usize = u128::BITS as usize;

/// One tile of a floor that is at most 15 by 8.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Spot(u8);

/// Any number of [`Spot`]s.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tiles(u128);

impl Spot {
    pub fn new(row: u8, column: u8) -> Self {
        Self(row * STRIDE + column)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn pos(self) -> Pos {
        Pos {
            floor: 0,
            row: (self.0 / STRIDE).into(),
            column: (self.0 % STRIDE).into(),
        }
    }

    /// So many rows down and columns right, if a set has room for that.
    pub fn moved(self, (rows, columns): (i8, i8)) -> Option<Self> {
        let row = (self.0 / STRIDE).checked_add_signed(rows)?;
        let column = (self.0 % STRIDE).checked_add_signed(columns)?;
        (row < MOST_SPOTS as u8 / STRIDE && column < STRIDE).then(|| Self::new(row, column))
    }
}

impl Tiles {
    pub const NONE: Self = Self(0);

    pub fn rectangle(width: u8, height: u8) -> Self {
        let one_row: u128 = (1 << width) - 1;
        Self((0..height).map(|row| one_row << (row * STRIDE)).sum())
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    pub fn has(self, spot: Spot) -> bool {
        self.meets(spot.into())
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// In reading order.
    pub fn first(self) -> Option<Spot> {
        (!self.is_empty()).then(|| Spot(self.0.trailing_zeros() as u8))
    }

    /// In reading order.
    pub fn spots(mut self) -> impl Iterator<Item = Spot> + Clone {
        std::iter::from_fn(move || {
            let first = self.first()?;
            self.0 &= self.0 - 1;
            Some(first)
        })
    }

    pub fn shifted(self, towards: Direction) -> Self {
        Self(match towards {
            Direction::Up => self.0 >> STRIDE,
            Direction::Down => self.0 << STRIDE,
            Direction::Left => self.0 >> 1,
            Direction::Right => self.0 << 1,
        })
    }

    /// Left for right, on a floor of this `width`.
    pub fn mirrored(self, width: u8) -> Self {
        let mirror = |Spot(it)| Spot::new(it / STRIDE, width - 1 - it % STRIDE);
        self.spots().map(mirror).collect()
    }

    /// The top left corner of each square of four.
    pub fn squares(self) -> Self {
        let pairs = self & self.shifted(Direction::Left);
        pairs & pairs.shifted(Direction::Up)
    }

    /// Every tile that is one step from one of these.
    pub fn beside(self) -> Self {
        Self(self.0 >> STRIDE | self.0 << STRIDE | self.0 >> 1 | self.0 << 1)
    }

    /// These, and every tile that touches one, if only at a corner.
    pub fn around(self) -> Self {
        let wide = self.0 | self.0 >> 1 | self.0 << 1;
        Self(wide | wide >> STRIDE | wide << STRIDE)
    }
}

impl From<Spot> for Tiles {
    fn from(spot: Spot) -> Self {
        Self(1 << spot.0)
    }
}

impl FromIterator<Spot> for Tiles {
    fn from_iter<I: IntoIterator<Item = Spot>>(spots: I) -> Self {
        let add = |tiles: Self, spot: Spot| tiles | spot.into();
        spots.into_iter().fold(Self::NONE, add)
    }
}

impl BitOr for Tiles {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Tiles {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitAnd for Tiles {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Tiles {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
