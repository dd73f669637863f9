//! Places on a map, and the ways between them.

use std::fmt;

/// One of the four ways to step or cast.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Towards the first row.
    Up,
    /// Towards the last row.
    Down,
    /// Towards the first column.
    Left,
    /// Towards the last column.
    Right,
}

impl Direction {
    /// In the order that breaks ties.
    pub(crate) const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    pub(crate) fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Up => "up",
            Self::Down => "down",
            Self::Left => "left",
            Self::Right => "right",
        })
    }
}

/// A tile's place: its floor, and its row and column there, all counted from 0. Places sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pos {
    pub floor: u8,
    pub row: u16,
    pub column: u16,
}

impl Pos {
    /// The next place that way. Past the top or left edge it wraps to one far off any map, which is wall.
    #[inline]
    pub fn step(mut self, towards: Direction) -> Self {
        match towards {
            Direction::Up => self.row = self.row.wrapping_sub(1),
            Direction::Down => self.row = self.row.wrapping_add(1),
            Direction::Left => self.column = self.column.wrapping_sub(1),
            Direction::Right => self.column = self.column.wrapping_add(1),
        }
        self
    }

    /// As one number, for seeds and checks. Saved files depend on it.
    pub fn number(self) -> u64 {
        u64::from(self.floor) << 32 | u64::from(self.row) << 16 | u64::from(self.column)
    }

    pub fn neighbours(self) -> [Self; 4] {
        Direction::ALL.map(|towards| self.step(towards))
    }

    /// The places in a straight line from here, each with its distance: next door is 1.
    pub fn line(self, towards: Direction) -> impl Iterator<Item = (u32, Self)> {
        let next = move |pos: &Self| Some(pos.step(towards));
        (1..).zip(std::iter::successors(next(&self), next))
    }

    /// Rows apart plus columns apart. It takes no account of walls or floors.
    pub fn distance(self, other: Self) -> u32 {
        u32::from(self.row.abs_diff(other.row)) + u32::from(self.column.abs_diff(other.column))
    }
}
