//! What is written down: each version's own types, and the way from them to the game's.
//!
//! A released version's types never change. Every version is read, validated as it is turned into
//! the game's types, and only the current one is written.

mod descent_score;
mod json;
mod record;
mod replay;
mod save;
mod scores;
pub mod sent;
#[cfg(test)]
mod tests;
pub mod v1;
pub mod v2;

pub use descent_score::DescentScore;
pub use json::{CURRENT, Unreadable};
pub use record::{CheckedEntry, Entry, Origin, PlayerKnowledge, Snapshot, Timestamp};
pub use replay::{Replay, ReplayEnd, ReplayText};
pub use save::{LevelsFile, SaveFile};
pub use scores::{EndlessScore, LevelScore, Scores};
