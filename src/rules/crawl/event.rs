//! What happens on a map.

use super::{Blow, Direction, EncounterId, Enemy, Hero, PickupResult, Pos, Spell, Treasure};
use crate::rules::Text;
use crate::rules::points::Points;

/// One thing that a command brought about. `at` is the tile on which it happened.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// `again` after a lost life.
    Spawned {
        at: Pos,
        hero: Box<Hero>,
        lives_left: usize,
        again: bool,
    },
    /// It comes before whatever the step sets off.
    Stepped {
        from: Pos,
        to: Pos,
    },
    Read {
        at: Pos,
        text: Text,
    },
    FoundKey {
        at: Pos,
        keys: u32,
    },
    OpenedDoor {
        at: Pos,
        keys: u32,
    },
    /// `hero` is as the treasure left him.
    Found {
        at: Pos,
        treasure: Treasure,
        result: PickupResult,
        hero: Box<Hero>,
    },
    FoundNothing {
        at: Pos,
    },
    SteppedOnSpell {
        at: Pos,
        spell: Spell,
    },
    Swapped {
        at: Pos,
        learned: Spell,
        left: Option<Spell>,
    },
    Rested {
        at: Pos,
        steps: u64,
        mana: Points,
    },
    /// `hero` and `enemy` are as they went in. He stood on `from`, and `towards` is from him to it.
    /// A win at `distance` 0 leaves him on its tile, which is not a step.
    Fought {
        hero: Box<Hero>,
        enemy: Box<Enemy>,
        from: Pos,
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
    Yielded {
        at: Pos,
    },
    OutOfLives {
        at: Pos,
    },
    Won {
        at: Pos,
    },
}
