//! What can be asked of a match, and why it may be refused.

/// A place on the table, counted from 0: rows from the top, places from the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    pub row: usize,
    pub place: usize,
}

/// One move by the player whose turn it is. `hand` is the place of a card in the hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

/// Why a command is not allowed.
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
    NoHero,
}
