//! What can be asked of a crawl, and its two kinds of answer.

use serde::{Deserialize, Serialize};

use super::{Blow, Direction, EncounterId, Enemy, Hero, PickupResult, Pos, Spell, Treasure};
use crate::rules::Text;
use crate::rules::points::Points;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Command {
    Step(Direction),
    /// Along one line, or at the nearest enemy on any.
    Cast(Option<Direction>),
    Rest,
    Swap,
    Yield,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Spawned {
        hero: Box<Hero>,
        lives_left: usize,
        again: bool,
    },
    Read(Text),
    FoundKey {
        keys: u32,
    },
    OpenedDoor {
        keys: u32,
    },
    /// `hero` is as the treasure left him.
    Found {
        treasure: Treasure,
        result: PickupResult,
        hero: Box<Hero>,
    },
    FoundNothing,
    SteppedOnSpell(Spell),
    Swapped {
        learned: Spell,
        left: Option<Spell>,
    },
    Rested {
        steps: u64,
        mana: Points,
    },
    /// `hero` and `enemy` are as they went in; `towards` is from him to it.
    Fought {
        hero: Box<Hero>,
        enemy: Box<Enemy>,
        at: Pos,
        towards: Direction,
        distance: u32,
        blows: Vec<Blow>,
    },
    Met {
        encounter: EncounterId,
        at: Pos,
    },
    GatewayUnsealed,
    Yielded,
    OutOfLives,
    Won,
}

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
