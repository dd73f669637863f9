//! How large anything in a level can be. The rules' arithmetic is safe within these limits.
//!
//! Saved files are held to them, so a limit may be raised but never lowered.

use std::ops::RangeBounds;

use super::points::Points;
use super::{Impossible, require};

pub const LARGEST_NUMBER: u32 = 1_000_000;
pub const MOST_TILES_A_SIDE: usize = 1_000;
/// On all the floors of a level together.
pub const MOST_TILES: usize = MOST_TILES_A_SIDE * MOST_TILES_A_SIDE;
pub const MOST_FLOORS: usize = 100;
/// In one shop: a digit picks each.
pub const MOST_WARES: usize = 9;
/// In characters, as it is typed.
pub const LONGEST_NAME: usize = 60;
/// For what goes up by one at a time, such as games and attempts.
pub const MOST_TIMES: u32 = 1_000_000_000;
/// For a whole run. One rest can take a hundred million.
pub const MOST_STEPS: u64 = 1 << 52;

pub(super) fn within<T: PartialOrd>(
    number: T,
    range: impl RangeBounds<T>,
) -> Result<(), Impossible> {
    require(range.contains(&number), Impossible::Number)
}

pub(super) fn count(number: u32) -> Result<(), Impossible> {
    within(number, ..=LARGEST_NUMBER)
}

pub(super) fn amount(points: Points) -> Result<(), Impossible> {
    within(points, ..=Points::from(LARGEST_NUMBER))
}

/// An amount that is not 0.
pub(super) fn health(points: Points) -> Result<(), Impossible> {
    require(!points.is_zero(), Impossible::Number)?;
    amount(points)
}

pub(super) fn length<T>(list: &[T], lengths: impl RangeBounds<usize>) -> Result<(), Impossible> {
    require(lengths.contains(&list.len()), Impossible::Length)
}

pub(super) fn name(name: &str) -> Result<(), Impossible> {
    // A name that is made from a key is capitalised, which can turn one letter into three.
    require(name.chars().count() <= 3 * LONGEST_NAME, Impossible::Length)
}

pub(super) fn index<T>(index: usize, list: &[T]) -> Result<(), Impossible> {
    require(index < list.len(), Impossible::Reference)
}

pub(super) fn consistent(holds: bool) -> Result<(), Impossible> {
    require(holds, Impossible::Contradiction)
}
