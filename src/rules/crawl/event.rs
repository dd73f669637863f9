//! What happens on a map.

use super::{
    Blow, Colour, Direction, EncounterId, Enemy, Hero, PickupResult, Pos, Purse, Spell, Treasure,
};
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
    /// `keys` are those of its colour that are left.
    OpenedDoor {
        at: Pos,
        colour: Colour,
        keys: u32,
    },
    /// `hero` and `purse` are as the treasure left them.
    Found {
        at: Pos,
        treasure: Treasure,
        result: PickupResult,
        hero: Box<Hero>,
        purse: Purse,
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
    /// `hero` and `enemy` are as they went in, auras included. He stood on `from`, and `towards` is from him to it.
    /// A win at `distance` 0 leaves him on its tile, which is not a step, unless it becomes another.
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
    /// It follows the step onto `from`.
    TookStairs {
        from: Pos,
        to: Pos,
    },
    /// `left` is his health afterwards, as it is for a gaze.
    Spiked {
        at: Pos,
        damage: Points,
        left: Points,
    },
    /// All the gazes on `at`, together. `by` are the enemies that they come from.
    Gazed {
        at: Pos,
        by: Vec<Pos>,
        damage: Points,
        left: Points,
    },
    PulledLever {
        at: Pos,
        colour: Colour,
        opened: usize,
        shut: usize,
    },
    /// Its last guard has died.
    GateOpened {
        at: Pos,
    },
    /// By the enemy on `at`. `gold` is what he has now.
    Paid {
        at: Pos,
        amount: Points,
        gold: Points,
    },
    /// The enemy on `at` has died, and this one stands there.
    Became {
        at: Pos,
        enemy: Box<Enemy>,
    },
    /// `gold` is what is left. The ware follows as `Found`.
    Bought {
        at: Pos,
        price: Points,
        gold: Points,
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
