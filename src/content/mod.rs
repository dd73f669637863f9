//! Text in, validated values out. Only [`files`] touches the disk.

mod bestiary;
pub mod builtin;
pub mod cards;
mod catalog;
mod data;
mod duel;
mod encounters;
pub mod endless;
pub mod fields;
pub mod files;
mod level;
mod loot;
mod map;
pub mod moves;
pub mod pack;
mod party;
mod problem;
mod source;

#[cfg(test)]
pub mod drawn;
#[cfg(test)]
mod tests;

pub use catalog::{Catalog, capitalise, fold, name_in, nearest, suggest};
pub use data::Data;
pub use pack::{LevelSource, Loaded, Pack};
pub use party::ORDERS;
pub use problem::{Problem, Problems};
pub use source::{Source, clean};

pub const MOST_FILE_BYTES: u64 = 4 << 20;
pub const MOST_TILES_A_SIDE: usize = 1_000;
pub const LARGEST_NUMBER: u32 = 1_000_000;
pub const LONGEST_NAME: usize = 60;
