//! What can be asked of a duel, and why it may be refused.

use super::Plan;

/// One step of a duel: picking a class, planning a round, or playing it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Pick(usize),
    /// Replaces the planner's queue, so adding, trimming and reordering all refund in full.
    Plan(Plan),
    Commit,
    /// Plays the next action of the round, or ends the round after its last.
    Next,
}

/// Why a command is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Over,
    OutOfTurn,
    NoSuchChoice,
    NotEnoughEnergy,
}
