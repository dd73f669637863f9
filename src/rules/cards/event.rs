//! What happens in a match.

use super::{Card, HeroKind, Slot};
use crate::rules::player::{Ending, Player};

/// A minion, and where it stood. The dead leave last of all, so slots hold for a whole command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OnTable {
    pub slot: Slot,
    pub card: Card,
}

/// One thing that a command brought about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Placed {
        by: Player,
        minion: OnTable,
    },
    UsedEnvironment {
        by: Player,
        card: Card,
        row: usize,
    },
    UsedHero {
        by: Player,
        hero: HeroKind,
        row: usize,
    },
    Attacked {
        by: OnTable,
        target: OnTable,
    },
    UsedAbility {
        by: OnTable,
        target: OnTable,
    },
    HeroHit {
        by: OnTable,
        whose: Player,
        left: u64,
    },
    Changed {
        slot: Slot,
        from: Card,
        to: Card,
    },
    Froze(OnTable),
    Stolen {
        card: Card,
        from: Slot,
        to: Slot,
    },
    Destroyed(OnTable),
    TurnBegan {
        player: Player,
        round: u32,
    },
    /// A riddle's turn has ended with this much of the other hero's health left.
    FellShort(u64),
    Conceded(Player),
    Ended(Ending),
}
