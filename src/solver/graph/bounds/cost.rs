//! What getting somewhere costs, in health or in keys.

use std::ops::Add;

/// Something that is paid on the way. Its default is nothing.
pub trait Currency: Copy + Ord + Default + Add<Output = Self> {}

impl<T: Copy + Ord + Default + Add<Output = T>> Currency for T {}

/// Sorted cheapest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cost<T> {
    Of(T),
    /// No amount is enough.
    Never,
}

impl<T: Currency> Cost<T> {
    pub fn free() -> Self {
        Self::Of(T::default())
    }

    pub fn amount(self) -> Option<T> {
        match self {
            Self::Of(amount) => Some(amount),
            Self::Never => None,
        }
    }
}

impl<T: Currency> Add for Cost<T> {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        match (self, other) {
            (Self::Of(one), Self::Of(other)) => Self::Of(one + other),
            _ => Self::Never,
        }
    }
}
