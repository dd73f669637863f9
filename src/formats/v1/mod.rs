//! A run as version 1 wrote it. These shapes are frozen: when a live type changes, only its
//! conversion does.
//!
//! They read all that version 1 wrote, but write no number above 2^53, and none that depends on
//! the size of a word.

pub(super) mod added;
pub(super) mod adventure;
pub(super) mod battle;
pub(super) mod cards;
pub(super) mod crawl;
pub(super) mod duel;
pub(super) mod files;
pub(super) mod scores;
pub(super) mod stored;
pub(super) mod values;

pub use adventure::{Command, Run};
pub use crawl::TileSet;
pub(crate) use stored::frozen;
pub use values::{Points, Wide};
