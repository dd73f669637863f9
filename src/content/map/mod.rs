//! The map of a level file, as people really save it.
//!
//! `parts` splits off the TOML, `rows` tells the map's rows from notes, `seams` checks that they
//! are one map, `cells` splits a row into tiles, and `grid` gives each tile its glyph.

mod cells;
mod glyphs;
mod grid;
mod line;
mod looks;
mod parts;
mod reach;
mod rows;
mod seams;
mod unknown;

pub use glyphs::{GlyphSet, Glyphs, can_be_defined, is_built_in, other_case};
pub use grid::Grid;
pub use parts::Parts;
pub use reach::warn_of_the_unreachable;
