//! The rules of the game. They know no terminal, file, clock or English.
//!
//! Each rule set takes a `Command` and gives `Event`s or a `Refusal`, and a refusal changes nothing.

pub mod adventure;
pub mod battle;
pub mod cards;
pub mod crawl;
pub mod dice;
pub mod duel;
pub mod fingerprint;
mod impossible;
pub mod limits;
pub mod player;
pub mod points;
mod rule_set;

pub use impossible::Impossible;
pub use rule_set::RuleSet;
use rule_set::require;

/// Words that came from a level or data file. The rules carry them and never read them.
pub type Text = std::sync::Arc<str>;
