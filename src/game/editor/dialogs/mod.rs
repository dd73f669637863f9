//! The `Panel` of each dialog.

mod build;
mod forms;
mod lists;
mod questions;
mod tuning;
