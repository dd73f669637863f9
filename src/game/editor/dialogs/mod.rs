//! The `Panel` of each dialog.

mod build;
mod forms;
mod lists;
mod packs;
mod questions;
mod tuning;
