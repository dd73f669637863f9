//! A level file that is being edited, with nothing of it lost.
//!
//! A [`Draft`] is a `sheet` and its history. A sheet is the file's own text, cut where the loader
//! cuts it: into `floor`s of `row`s, and the `definitions`. An edit replaces only the bytes that it must,
//! and a sheet shares all the rest with the one before it. A [`PackDraft`] changes a
//! `pack.toml` with the same `splices`.

mod choices;
mod definitions;
mod floor;
mod forms;
mod history;
mod lines;
mod misreading;
mod outline;
mod pack_draft;
mod painting;
mod palette;
mod places;
mod refusal;
mod row;
mod setting;
mod sheet;
mod splices;
mod values;
mod wrapping;

#[cfg(test)]
mod tests;

pub use forms::Field;
pub use history::Draft;
pub use pack_draft::{ChapterDraft, PackDraft};
pub use palette::{Brush, Shelf};
pub use refusal::Refusal;
pub use setting::Setting;
