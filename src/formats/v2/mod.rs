//! Version 2 of the saved formats.

mod changes;
pub(super) mod files;
mod level;
mod scenery;

pub use level::Level;
