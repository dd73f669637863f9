//! What can be asked of a crawl, and why it may be refused.

use super::{Colour, Direction, Opener};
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
    /// A ware of the shop underfoot, by its place from 0.
    Buy(u8),
}

/// Why a command is not allowed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    NoHero,
    AlreadyWon,
    Wall,
    Edge,
    Water,
    /// Against a slope, onto it or off it.
    Uphill,
    GateIsShut(Opener),
    /// The lever would shut the gate that he stands in.
    StandsInGate,
    NeedsKey(Colour),
    BossLives,
    NoSpell,
    NotEnoughMana {
        has: Points,
        needs: Points,
    },
    NothingInRange(u32),
    NothingAdjacent,
    Warded(Text),
    EndlessFight,
    ManaIsFull,
    StepsGiveNoMana,
    NoRoomToPace,
    NoSpellHere,
    NoLifeToSpare,
    NoShopHere,
    NoSuchWare,
    SoldOut,
    NotEnoughGold {
        has: Points,
        needs: Points,
    },
    /// It would change none of his numbers.
    UselessWare,
}
