//! A level file, from text to a [`Level`](crate::rules::adventure::Level).
//!
//! Its TOML gives the `header` and the `meanings` of the glyphs, and then the map is read with them.

mod billing;
mod guards;
mod header;
mod meanings;
mod plain;
mod read;
mod shops;
mod stages;
mod tiles;
mod warnings;

pub use billing::Billing;
pub use header::place_of_value;
pub use read::{own_glyphs, read_level, reading_of};
