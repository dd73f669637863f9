//! What can be asked of a duel, and its two kinds of answer.

use serde::{Deserialize, Serialize};

use super::{Mark, MarkKind, Plan};
use crate::rules::player::{Ending, Player};
use crate::rules::points::Points;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Command {
    Pick(usize),
    /// Replaces the planner's queue, so adding, trimming and reordering all refund in full.
    Plan(Plan),
    Commit,
    /// Plays the next action of the round, or ends the round after its last.
    Next,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Picked(Player),
    RoundBegan(u32),
    Acted {
        by: Player,
        action: usize,
    },
    /// `tiles` is positive for forward.
    Moved {
        who: Player,
        tiles: i32,
        distance: u32,
    },
    Hit {
        target: Player,
        damage: Points,
        left: Points,
    },
    Missed {
        distance: u32,
    },
    Healed {
        who: Player,
        amount: Points,
        now: Points,
    },
    Marked {
        who: Player,
        mark: Mark,
    },
    Ticked {
        who: Player,
        kind: MarkKind,
        amount: Points,
        now: Points,
    },
    Undid {
        of: Player,
        action: usize,
    },
    NothingToUndo,
    Ended(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Over,
    OutOfTurn,
    NoSuchChoice,
    NotEnoughEnergy,
}
