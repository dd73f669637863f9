//! Events into sentences: the one place that words the log.

pub mod advice;
pub mod battle;
pub mod bestiary;
pub mod cards;
pub mod crawl;
pub mod duel;
mod encounter;
mod english;
pub mod explanation;
mod fight;
mod fight_summary;
pub mod gifts;
mod groups;
pub mod hint;
pub mod intents;
mod line;
pub mod look;
mod obstacle;
mod passage;
pub mod places;
pub mod previews;
pub mod prices;
pub mod proof;
mod refusal;
mod run;
mod sight;
mod symbols;
mod terrain;
mod traits;
pub mod verdict;

#[cfg(test)]
mod tests;

pub use english::{counted, listed};
pub use groups::{Group, grouped};
pub use line::{Ink, Line, Tone};
pub use passage::{Account, Passage, story};
pub use refusal::InWords;
pub use run::{arrival, contest_name, go_together, left_contest, loan, tell};
pub use symbols::{MEDAL, ascii, stars};
