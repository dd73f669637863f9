//! The levels, loot and data that are compiled into the binary.

mod campaign;
mod files;

#[cfg(test)]
mod tests;

pub use campaign::campaign;
pub use files::{
    FIRST_MAP, STARTER_LEVEL, art_text, data, default_loot, everything, file, floors_file,
};
