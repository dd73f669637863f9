//! The levels, loot and data that are compiled into the binary.

mod campaign;
mod files;

pub use campaign::campaign;
pub use files::{STARTER_LEVEL, data, default_loot, everything, file};
