//! Whether a level can be won, and how. A verdict is never wrong.
//!
//! A win is believed only after it is replayed through the real rules, so any shortcut may be used
//! to find one. A loss is declared only when a search has run dry and every shortcut that it took is
//! sound for that level.
//!
//! A level gets one of two searches, as [`method`] finds from the [`assumptions`] that it keeps. The
//! [`exhaustive`] one suits any level, and the one over a [`graph`] is much faster. Either keeps a
//! [`record`], which says what it has proven, and [`verdict`] says which are tried in what order.
//!
//! An exact contest is searched by itself, in `players::exact`, and each way that it can end is a move.
//! Only the exhaustive search tries them all, so only it can prove a loss on a level with [`contests`].
//!
//! Where a short search settles nothing, [`climb`] looks for a win before a long one is tried.

mod assumptions;
mod budget;
mod ceiling;
mod climb;
mod closing;
mod contests;
mod decision;
mod errands;
mod exhaustive;
mod explain;
mod glean;
mod graph;
mod guide;
mod instructions;
mod itinerary;
mod limits;
mod luck;
mod method;
mod naive_players;
mod paths;
mod proof;
mod reason;
mod record;
mod rejoin;
mod retrace;
mod solution;
mod trail;
mod verdict;
mod walker;
mod walks;

#[cfg(test)]
mod tests;

pub use budget::{Budget, DEFAULT_BUDGET};
pub use ceiling::proven_best_finish;
#[cfg(any(test, feature = "harness"))]
pub use climb::towers;
pub use explain::{
    Explanation, Milestone, Obstacle, Roles, Stage, best_finish, explain, what_stops_him,
};
pub use glean::glean;
pub use guide::next_instructions;
pub use instructions::{Instruction, Thing};
pub use itinerary::{Stop, follow_itinerary};
pub use luck::Luck;
#[cfg(any(test, feature = "harness"))]
pub use luck::luck;
#[cfg(any(test, feature = "harness"))]
pub use naive_players::cheapest_fight_wins;
#[cfg(test)]
pub use naive_players::rush;
pub use proof::{Fault, Flaw, replay_proof};
pub use reason::Reason;
pub use rejoin::rejoin;
pub use retrace::{play_word, played, replay};
pub use solution::{AutoResult, Crossing, Ground, PlanAction, PlanStep, Solution};
pub use verdict::{Verdict, prove, solve};
pub use walker::play_auto;
