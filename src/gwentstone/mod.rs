//! The runner of GwentStone JSON scripts.
//!
//! [`script::Script::read`] checks the whole of a script, and [`run::run`] then plays it and writes
//! the answers. Nothing else is meant for the layers above.

mod answer;
mod ask;
mod official;
pub mod run;
pub mod script;

#[cfg(test)]
mod tests;
