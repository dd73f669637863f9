//! Text in, validated values out. Only [`files`] touches the disk.

mod bestiary;
mod book;
pub mod builtin;
pub mod cards;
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
mod party;
mod problem;
pub mod script;
mod shelf;
mod source;

#[cfg(test)]
pub mod drawn;
#[cfg(test)]
mod tests;

pub use book::{Book, Chapter, Loaded};
pub use data::Data;
pub use party::ORDERS;
pub use problem::{Problem, Problems};
pub use shelf::{Shelf, capitalise, fold, name_in, nearest, suggest};
pub use source::{Source, clean};

pub const MOST_FILE_BYTES: u64 = 4 << 20;
pub const MOST_TILES_A_SIDE: usize = 1_000;
pub const LARGEST_NUMBER: u32 = 1_000_000;
pub const LONGEST_NAME: usize = 60;
