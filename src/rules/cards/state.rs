//! A match at one moment, as plain data.

use std::collections::VecDeque;
use std::sync::Arc;

use super::{Card, Hero, MinionKind, Terms};
use crate::rules::player::{Ending, Player};

pub const ROWS: usize = 4;
pub const ROW_LENGTH: usize = 5;
pub const HERO_HEALTH: u64 = 30;
pub const LARGEST_RIDDLE_HAND: usize = 20;
const MOST_MANA_A_ROUND: u32 = 10;

/// Everything that a match is.
#[derive(Clone, Debug, PartialEq)]
pub struct MatchState {
    pub sides: [Side; 2],
    pub rows: [Vec<Minion>; ROWS],
    pub turn: Player,
    pub starter: Player,
    pub round: u32,
    pub edition: Edition,
    pub round_limit: Option<u32>,
    pub terms: Terms,
    /// The riddle that it began as, if it is one.
    pub riddle: Option<Arc<Riddle>>,
    pub ending: Option<Ending>,
}

impl MatchState {
    pub(super) fn begin_round(&mut self) {
        self.round += 1;
        for side in &mut self.sides {
            side.mana += mana_for(self.round);
            side.hand.extend(side.deck.pop_front());
        }
    }
}

/// Player one must take all of player two's `health` before he ends his turn.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Riddle {
    pub mana: u64,
    pub health: u64,
    /// The minions on the table. Each stands in the row of its kind, from the left in this order.
    pub yours: Vec<Card>,
    pub theirs: Vec<Card>,
    pub hand: Vec<Card>,
    pub hero: Option<Hero>,
}

/// Which printing of the rules is played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Edition {
    #[default]
    Of2022,
    /// No environment cards, and Lord Royce freezes a whole row.
    Lite,
}

/// A card on the table, with its current attack and health.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Minion {
    pub card: Card,
    pub frozen: bool,
    pub acted: bool,
}

impl Minion {
    pub fn ready(card: Card) -> Self {
        Self {
            card,
            frozen: false,
            acted: false,
        }
    }
}

/// What one player has off the table.
#[derive(Clone, Debug, PartialEq)]
pub struct Side {
    /// Only in a riddle can there be none.
    pub hero: Option<Hero>,
    pub health: u64,
    pub hero_acted: bool,
    pub mana: u64,
    pub hand: Vec<Card>,
    /// Top first.
    pub deck: VecDeque<Card>,
}

/// Whose row `row` is: player 2 has the top two.
pub fn owner(row: usize) -> Player {
    if row < ROWS / 2 {
        Player::Two
    } else {
        Player::One
    }
}

/// The same line on the other side.
pub fn mirror(row: usize) -> usize {
    ROWS - 1 - row
}

/// The row in which `player` places a minion of this kind.
pub fn home_row(player: Player, kind: MinionKind) -> usize {
    let row = usize::from(kind.stands_in_front());
    if player == Player::Two {
        row
    } else {
        mirror(row)
    }
}

/// What each player gains as `round` begins.
pub fn mana_for(round: u32) -> u64 {
    round.min(MOST_MANA_A_ROUND).into()
}
