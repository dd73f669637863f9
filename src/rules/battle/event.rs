//! What happens in a battle.

use super::{Outcome, Seat};
use crate::rules::Text;
use crate::rules::points::Points;

/// One thing that a turn brought about. `left` and `now` are the health that it leaves.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// `crit` is in percent.
    Attacked {
        by: Seat,
        target: Seat,
        crit: u32,
        buffed: bool,
        damage: Points,
        left: Points,
    },
    UsedSkill {
        by: Seat,
        skill: usize,
    },
    UsedItem {
        by: Seat,
        item: Text,
    },
    Hurt {
        target: Seat,
        damage: Points,
        left: Points,
    },
    Healed {
        target: Seat,
        amount: Points,
        now: Points,
    },
    Poisoned {
        target: Seat,
        turns: u32,
    },
    Cured(Seat),
    Buffed(Seat),
    Fizzled,
    PoisonBit {
        target: Seat,
        damage: Points,
        left: Points,
    },
    Fell(Seat),
    Rested {
        by: Seat,
        mana: Points,
    },
    Waited(Seat),
    /// An enemy loses its turn, since the target that it showed has fallen.
    Thwarted(Seat),
    FailedToEscape(Seat),
    Ended(Outcome),
}
