//! Whether a level can be won, and how. A verdict is never wrong.
//!
//! A win is believed only after it is replayed through the real rules, so any shortcut may be used
//! to find one. A loss is declared only when a search has run dry and every shortcut that it took is
//! sound for that level.
//!
//! A proof of a loss rests on these files, which a new rule must be checked against:
//! - [`graph`] and [`region`]: where the hero can go;
//! - [`choices`]: what he can do there;
//! - [`shortcuts`]: what a search leaves out, and when that is sound;
//! - [`state_key`]: which states count as the same;
//! - [`bounds`]: which states are hopeless;
//! - [`search`] and [`verdict`]: how these are put together.

mod bounds;
mod budget;
mod ceiling;
mod choices;
mod decision;
mod explain;
mod graph;
mod instructions;
mod limits;
mod naive_players;
mod region;
mod search;
mod shortcuts;
mod solution;
mod state_key;
mod tidy;
mod trail;
mod verdict;
mod walker;

#[cfg(test)]
mod tests;

pub use budget::{Budget, DEFAULT_BUDGET};
pub use ceiling::proven_best_finish;
pub use explain::{Explanation, best_finish, explain};
pub use instructions::{Instruction, Thing, next_instructions};
pub use naive_players::rush;
pub use solution::{AutoResult, PlanAction, Solution};
pub use verdict::{Reason, Verdict, solve};
pub use walker::{play_auto, replay};
