//! The same game, a line at a time: for screen readers and pipes.
//!
//! `pipe` reads and prints. `words` gives each typed word its meaning, `dialogue` acts on it, and
//! `reporter` and `describe` make the answer.

mod describe;
mod dialogue;
mod pipe;
mod reporter;
mod why_not;
mod words;

#[cfg(test)]
mod tests;

pub use describe::belongings;
pub use describe::replay as tell_replay;
pub use pipe::run;
pub use why_not::how_to_edit;
