//! What can be asked of a battle, and why it may be refused.

use super::Seat;
use crate::rules::points::Points;

/// What the fighter whose turn it is does.
/// A skill or item has a target only if its aim is chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

/// Why a command is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Over,
    OutOfTurn,
    NoSuchAbility,
    NotEnoughMana { needs: Points },
    BadTarget,
    NoEscape,
}
