//! What can be asked of a crawl, and why it may be refused.

use super::Direction;
use crate::rules::Text;
use crate::rules::points::Points;

/// One move on the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Step(Direction),
    /// Along one line, or at the nearest enemy on any.
    Cast(Option<Direction>),
    Rest,
    Swap,
    Yield,
}

/// Why a command is not allowed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    NoHero,
    AlreadyWon,
    Wall,
    Edge,
    NeedsKey,
    BossLives,
    NoSpell,
    NotEnoughMana { has: Points, needs: Points },
    NothingInRange(u32),
    NothingAdjacent,
    Warded(Text),
    EndlessFight,
    ManaIsFull,
    StepsGiveNoMana,
    NoRoomToPace,
    NoSpellHere,
    NoLifeToSpare,
}
