//! Every position that a layout can come to, whatever its numbers, and the ways between them.
//!
//! The search weighs thousands of sets of numbers on one layout, so walking is worked out once,
//! here. This is a model of the rules, with a hero who is always rested and opens every chest that
//! is free. Nothing is believed on its word: the floor that is kept is won by the real rules.

mod forks;
mod ground;
mod sweep;

pub use forks::{Arrival, Bout, Chart, Deed, Way};
pub use ground::Actor;
