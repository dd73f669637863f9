//! The rules of the game. They know no terminal, file or clock, and no English beyond what the
//! library's public types print.
//!
//! Each rule set takes a `Command` and gives `Event`s or a `Refusal`, and a refusal changes nothing.
//! Each has the same files: `command.rs` and `event.rs` for what goes in and out, `state.rs` for
//! what changes, `check.rs` and `play.rs` for the rules, and `validate.rs` for what is read back.

pub mod adventure;
mod appearance;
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

pub use appearance::Appearance;
pub use impossible::Impossible;
pub use rule_set::RuleSet;
use rule_set::require;

/// Words that came from a level or data file. The rules carry them and never read them.
pub type Text = std::sync::Arc<str>;
