//! Every key of the level format: its type, a value to start with, and what it means.
//!
//! The editor makes its forms from this. `draft/tests/schema.rs` holds it against the loader in
//! both directions, so a key that is added to one and not the other fails them.

mod creatures;
mod encounters;
mod level;
mod literal;
mod looks;
mod path;
mod section;
mod tiles;
mod treasures;
mod typed;
mod types;

pub use level::LEVEL;
pub use literal::{Literal, written_key};
pub use path::{KeyPath, Step};
pub use section::Section;
pub use tiles::{TILE, kind_of_mark};
pub use treasures::TREASURE;
pub use types::{Form, Key, Kind, Names, Type};
