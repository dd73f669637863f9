//! What can be asked of a match, and its two kinds of answer.

use serde::{Deserialize, Serialize};

use super::{Card, HeroKind};
use crate::rules::player::{Ending, Player};

/// A place on the table, counted from 0: rows from the top, places from the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Slot {
    pub row: usize,
    pub place: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Command {
    EndTurn,
    Place { hand: usize },
    Environment { hand: usize, row: usize },
    Attack { by: Slot, target: Slot },
    Ability { by: Slot, target: Slot },
    AttackHero { by: Slot },
    HeroAbility { row: usize },
    Concede,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Placed { by: Player, card: Card },
    UsedEnvironment { by: Player, card: Card },
    UsedHero { by: Player, hero: HeroKind },
    Attacked { by: Card, target: Card },
    UsedAbility { by: Card, target: Card },
    HeroHit { by: Card, hero: HeroKind, left: u64 },
    Changed { from: Card, to: Card },
    Froze(Card),
    Stolen(Card),
    Destroyed(Card),
    TurnBegan { player: Player, round: u32 },
    Conceded(Player),
    Ended(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Over,
    NoSuchCard,
    NoSuchRow,
    NoSuchMinion,
    NotYourMinion,
    NoAbility,
    NotAMinion,
    NotAnEnvironment,
    NotEnoughMana,
    RowIsFull,
    NoRoomToSteal,
    NotAnEnemyRow,
    NotYourRow,
    NotAnEnemy,
    NotAFriend,
    HasActed,
    Frozen,
    TankFirst,
    HeroHasActed,
}
