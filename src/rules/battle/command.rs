//! What can be asked of a battle, and its two kinds of answer.

use serde::{Deserialize, Serialize};

use super::{Outcome, Seat};
use crate::rules::Text;
use crate::rules::points::Points;

/// A skill or item has a target only if its aim is chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Command {
    Attack(Seat),
    Skill(usize, Option<Seat>),
    Item(usize, Option<Seat>),
    Rest,
    Wait,
    Escape,
    /// An enemy takes its turn, as its kind does.
    Instinct,
}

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
    FailedToEscape(Seat),
    Ended(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Over,
    OutOfTurn,
    NoSuchAbility,
    NotEnoughMana { needs: Points },
    BadTarget,
    NoEscape,
}
