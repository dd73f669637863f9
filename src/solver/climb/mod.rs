//! Finds wins in levels that are too large to search. It proves nothing.
//!
//! - [`model`] is the level as a small graph, with a list of the deeds that can be done in it.
//! - An [`order`] ranks the deeds, and an [`ascent`] plays it on the model: always the first deed
//!   that can be done, on borrowed health if need be.
//! - [`anneal`] changes the order until nothing is borrowed.
//! - [`moves`] plays that route on the real rules, so the model is free to be rough.
//!
//! It never gives up a life, and never challenges a band, a rival or a table.

mod anneal;
mod ascent;
mod chart;
mod fights;
mod model;
mod moves;
mod order;
mod plan;
mod position;

pub use anneal::{find_win, improve};
