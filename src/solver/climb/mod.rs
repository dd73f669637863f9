//! Finds wins in levels that are too large to search. It proves nothing.
//!
//! - The [`model`] is the level as a small graph, with the deeds that can be done in it. [`chart`] makes it.
//! - An [`ascent`] plays a list of deeds on the model, with borrowed health and keys if need be,
//!   and that makes a [`route`].
//! - [`anneal`] tries one [`change`] after another on the route, until nothing is borrowed.
//! - [`moves`] plays that route on the real rules, so the model is free to be rough.
//!
//! It never gives up a life, and enters only the contests that are exact.

mod act;
mod agenda;
mod anneal;
mod ascent;
mod change;
mod chart;
mod contest_costs;
mod cost;
mod detour;
mod draft;
mod fights;
mod model;
mod moves;
mod penalties;
mod plan;
mod position;
mod route;
mod walks;

#[cfg(test)]
mod tests;
#[cfg(any(test, feature = "harness"))]
pub mod towers;

pub use anneal::{find_win, improve};
