//! What happens in a duel.

use super::{Mark, MarkKind};
use crate::rules::player::{Ending, Player};
use crate::rules::points::Points;

/// One thing that a command brought about. `left` and `now` are the health that it leaves.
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
