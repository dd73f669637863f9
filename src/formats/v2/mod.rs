//! Version 2 of the saved formats.

mod changes;
pub(super) mod files;
mod level;
mod scenery;
mod scores;
mod table;
mod treasure;

pub use level::Level;
pub use scores::{DescentScore, LevelScore};
pub use treasure::Treasure;
