//! Text in, validated values out: levels, loot, data and moves, with each mistake as a [`Problem`].
//!
//! `level` puts a level together from its `map` and its TOML, whose keys `fields` reads. Nothing
//! here touches the disk: `files` asks whoever calls it.

pub mod art;
mod bestiary;
pub mod builtin;
mod card_table;
pub mod cards;
mod catalog;
mod colours;
mod cover;
mod data;
mod decode;
pub mod draft;
mod duel;
mod encoding;
mod encounters;
pub mod endless;
pub mod fields;
pub mod files;
pub mod floors;
pub mod gifts;
mod lazy_pack;
pub mod level;
mod limits;
mod loot;
mod map;
pub mod moves;
mod names;
mod pack;
mod pack_file;
mod party;
mod problem;
mod proof;
mod rival;
pub mod schema;
mod source;
mod text;
mod traits;

#[cfg(test)]
pub mod drawn;
#[cfg(test)]
pub mod mutation;
#[cfg(test)]
pub mod tangled;
#[cfg(test)]
mod tests;

pub use bestiary::DEFAULT_ENEMY;
pub use catalog::Catalog;
pub use cover::{Chapter, Cover};
pub use data::Data;
pub use encoding::Encoding;
pub use encounters::is_a_usual_name;
pub use lazy_pack::LazyPack;
pub use limits::{LARGEST_NUMBER, LONGEST_NAME, MOST_FILE_BYTES, MOST_TILES_A_SIDE};
pub use names::{fold, name_in, nearest, suggest};
pub use pack::{LevelSource, LoadedPack, Pack, PackLevel};
pub use pack_file::{PACK_FILE, place_in_a_pack_file};
pub use problem::{Problem, Problems, Severity};
pub use proof::{PROOF_EXTENSION, Proof};
pub use schema::{ORDERS, STRENGTHS, TACTICS};
pub use source::Source;
pub use text::{capitalise, clean, shortened};
