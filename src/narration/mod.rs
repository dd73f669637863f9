//! Events into sentences: the one place that words the log.

pub mod battle;
pub mod bestiary;
pub mod cards;
pub mod crawl;
pub mod duel;
mod english;
mod fight;
pub mod hint;
mod line;
pub mod look;
pub mod places;
pub mod proof;
mod refusal;
mod run;
mod symbols;
mod terrain;
mod traits;
pub mod verdict;

#[cfg(test)]
mod tests;

pub use english::{counted, listed};
pub use line::{Line, Tone};
pub use refusal::InWords;
pub use run::{arrival, tell};
pub use symbols::{ascii, stars};
