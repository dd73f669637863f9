//! Exact quantities.

use std::fmt;
use std::ops::{Add, AddAssign, Mul, Sub};

use super::{Impossible, require};

/// An amount of health, mana or damage: exact to the hundredth, and never below 0.
///
/// Any number converts into one. It is rounded to the hundredth, and NaN or a negative counts as 0.
/// It prints without trailing zeros.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Points(u64);

impl Points {
    /// Nothing.
    pub const ZERO: Self = Self(0);
    /// Sums stop here, which is far below where they would overflow or lose digits in JSON.
    pub(crate) const MAX: Self = Self(1_000_000_000_000_000);

    pub(crate) fn from_hundredths(hundredths: u64) -> Self {
        Self(hundredths.min(Self::MAX.0))
    }

    /// Refuses what `from_hundredths` would cut down.
    pub(crate) fn resume(hundredths: u64) -> Result<Self, Impossible> {
        require(hundredths <= Self::MAX.0, Impossible::Number)?;
        Ok(Self(hundredths))
    }

    /// The exact value, times 100.
    pub fn hundredths(self) -> u64 {
        self.0
    }

    pub(crate) fn is_zero(self) -> bool {
        self.0 == 0
    }

    /// Rounded down to a whole number.
    pub(crate) fn floor(self) -> Self {
        Self(self.0 - self.0 % 100)
    }

    /// `parts` in `of` of this, rounded down to the hundredth.
    pub(crate) fn share(self, parts: u32, of: u32) -> Self {
        Self::from_hundredths(self.0.saturating_mul(parts.into()) / u64::from(of))
    }

    /// For heuristics and JSON; no rule uses it.
    pub(crate) fn approximate(self) -> f64 {
        self.0 as f64 / 100.0
    }
}

impl From<f64> for Points {
    fn from(number: f64) -> Self {
        // The cast sends NaN and negatives to 0.
        Self::from_hundredths((number * 100.0).round() as u64)
    }
}

impl From<f32> for Points {
    fn from(number: f32) -> Self {
        f64::from(number).into()
    }
}

macro_rules! from_integers {
    ($($integer:ty),*) => {$(
        impl From<$integer> for Points {
            fn from(number: $integer) -> Self {
                Self::from_hundredths(u64::try_from(number).unwrap_or(0).saturating_mul(100))
            }
        }
    )*};
}
from_integers!(i32, i64, u32, u64, usize);

impl Add for Points {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::from_hundredths(self.0.saturating_add(other.0))
    }
}

impl AddAssign for Points {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

/// Stops at 0.
impl Sub for Points {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl Mul<u32> for Points {
    type Output = Self;

    fn mul(self, times: u32) -> Self {
        self.share(times, 1)
    }
}

impl std::iter::Sum for Points {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        amounts.fold(Self::ZERO, Add::add)
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let whole = self.0 / 100;
        let cents = self.0 % 100;
        f.pad(&match cents {
            0 => whole.to_string(),
            _ if cents.is_multiple_of(10) => format!("{whole}.{}", cents / 10),
            _ => format!("{whole}.{cents:02}"),
        })
    }
}

impl fmt::Debug for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Health or mana. Only `overfill` takes it past full, so no caller checks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pool {
    now: Points,
    full: Points,
}

impl Pool {
    pub fn new(full: Points) -> Self {
        Self { now: full, full }
    }

    pub fn resume(now: Points, full: Points) -> Result<Self, Impossible> {
        require(now <= full, Impossible::Number)?;
        Ok(Self { now, full })
    }

    pub fn now(self) -> Points {
        self.now
    }

    pub fn full(self) -> Points {
        self.full
    }

    pub fn missing(self) -> Points {
        self.full - self.now
    }

    pub fn is_empty(self) -> bool {
        self.now.is_zero()
    }

    /// From 0 to 1, for bars and heuristics.
    pub fn fraction(self) -> f64 {
        if self.is_empty() {
            0.0
        } else {
            (self.now.approximate() / self.full.approximate()).min(1.0)
        }
    }

    /// No higher than full, or than it is now.
    pub fn set(&mut self, amount: Points) {
        self.now = amount.min(self.full.max(self.now));
    }

    pub fn fill(&mut self) {
        self.now = self.full;
    }

    /// Gives how much was really gained.
    pub fn gain(&mut self, amount: Points) -> Points {
        let gained = amount.min(self.missing());
        self.now += gained;
        gained
    }

    /// Gains all of `amount`, even past full, and gives how much that was.
    pub fn overfill(&mut self, amount: Points) -> Points {
        let before = self.now;
        self.now += amount;
        self.now - before
    }

    /// Adds to what it holds and to what it can hold.
    pub fn grow(&mut self, amount: Points) {
        self.full += amount;
        self.now += amount;
    }

    /// With room for all that it holds, for rules that know nothing of overfilling.
    pub fn stretched(self) -> Self {
        Self {
            full: self.full.max(self.now),
            ..self
        }
    }

    /// Gives how much was really lost.
    pub fn lose(&mut self, amount: Points) -> Points {
        let lost = amount.min(self.now);
        self.now = self.now - lost;
        lost
    }
}

impl fmt::Display for Pool {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}/{}", self.now, self.full))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_round_to_the_hundredth_and_print_without_trailing_zeros() {
        let cases = [
            (99.5, "99.5"),
            (0.07, "0.07"),
            (1.239, "1.24"),
            (20.0, "20"),
            (-3.0, "0"),
            (f64::NAN, "0"),
        ];
        for (number, printed) in cases {
            assert_eq!(Points::from(number).to_string(), printed);
        }
        assert_eq!(Points::from(-1), Points::ZERO);
        assert_eq!(Points::from(0.1) + Points::from(0.2), Points::from(0.3));
    }

    #[test]
    fn huge_numbers_do_not_overflow() {
        assert_eq!(
            Points::from(f64::INFINITY) * u32::MAX + Points::from(u64::MAX),
            Points::MAX
        );
    }

    #[test]
    fn a_pool_stays_in_its_range() {
        let mut pool = Pool::new(10.into());
        assert_eq!(pool.lose(25.into()), 10.into());
        assert_eq!(pool.gain(99.into()), 10.into());
        assert_eq!(pool.to_string(), "10/10");
    }
}
