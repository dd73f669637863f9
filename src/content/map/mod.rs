//! The map of a level file, as people really save it.
//!
//! `parts` splits off the TOML, `rows` tells the map's rows from notes, `floors` parts them at the
//! `==` lines, `seams` checks that each floor is one map, `cells` splits a row into tiles,
//! and `grid` gives each tile its glyph.

mod cells;
mod floors;
mod glyphs;
mod grid;
mod layout;
mod line;
mod looks;
mod notes;
mod parts;
mod reach;
mod rows;
mod seams;
mod stairs;
mod unknown;

pub use glyphs::{GlyphSet, Glyphs, Reading, can_be_defined, is_a_mark, is_built_in, other_case};
pub use grid::Grid;
pub use layout::{FloorLayout, TileLayout, lay_out, name_in_heading};
pub use looks::might_hold_a_map;
pub use parts::Parts;
pub use reach::warn_of_the_unreachable;
pub use stairs::{check_stairs, warn_of_stairs_with_no_way_off};
