//! The app behind a stack of screens: input goes in, and frames come out.

mod drawing;
mod handling;
mod state;
mod tasks;
#[cfg_attr(not(feature = "web"), allow(dead_code))]
mod web;

pub use state::Ui;
