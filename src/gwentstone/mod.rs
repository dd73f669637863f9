//! The runner of GwentStone JSON scripts.
//!
//! [`Script::read`] checks the whole of a script, and [`run()`] then plays it and writes the answers.

mod answer;
mod ask;
mod official;
mod run;
mod script;

#[cfg(test)]
mod tests;

pub use run::run;
pub use script::{MOST_SCRIPT_BYTES, Script};
