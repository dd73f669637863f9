//! Every key of a level and of a pack: its type, a value to start with, and what it means.
//!
//! The loader opens each table with its form from here, and the editor shows the same form. So a
//! key that has no row cannot be read, and a row that nothing reads is caught by the first load.

mod creatures;
mod encounters;
mod level;
mod literal;
mod looks;
mod pack;
mod path;
mod section;
mod tiles;
mod treasures;
mod typed;
mod types;

pub use creatures::HERO;
pub use encounters::{
    AIMS, FIGHTER, ITEM, MOST_EFFECTS, MOST_ROUNDS, MOST_SKILLS, ORDERS, SKILL, STRENGTHS, TACTICS,
};
pub use level::{LEVEL, TOP};
pub use literal::{Literal, written_key};
pub use pack::{CHAPTER_TITLE, PACK};
pub use path::{KeyPath, Step};
pub use section::Section;
pub use tiles::{DIRECTIONS, TILE, kind_of_mark};
pub use treasures::{LOOT, TREASURE};
pub use types::{Form, Key, Kind, Names, Type};
