//! GwentStone: two heroes, four rows of minions, and a deck each.

mod card;
mod command;
mod moves;
mod shuffle;

#[cfg(test)]
mod tests;

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

pub use card::{Card, Deck, Environment, Hero, HeroKind, Kind, MinionKind};
pub use command::{Command, Event, Refusal, Slot};

use super::player::{Ending, Player};

pub const ROWS: usize = 4;
pub const ROW_LENGTH: usize = 5;
pub const HERO_HEALTH: u64 = 30;
const MOST_MANA_A_ROUND: u32 = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Edition {
    #[default]
    Of2022,
    /// No environment cards, and Lord Royce freezes a whole row.
    Lite,
}

/// A card on the table, with its current attack and health.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Minion {
    pub card: Card,
    pub frozen: bool,
    pub acted: bool,
}

/// What one player has off the table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Side {
    pub hero: Hero,
    pub health: u64,
    pub hero_acted: bool,
    pub mana: u64,
    pub hand: Vec<Card>,
    /// Top first.
    pub deck: VecDeque<Card>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub decks: [Deck; 2],
    pub shuffle_seed: i32,
    pub starter: Player,
    pub edition: Edition,
    /// The match is drawn after this many rounds.
    pub round_limit: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Match {
    sides: [Side; 2],
    rows: [Vec<Minion>; ROWS],
    turn: Player,
    starter: Player,
    round: u32,
    edition: Edition,
    round_limit: Option<u32>,
    ending: Option<Ending>,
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

impl Match {
    pub fn new(setup: Setup) -> Self {
        let Setup {
            decks,
            shuffle_seed,
            starter,
            edition,
            round_limit,
        } = setup;
        let sides = decks.map(|Deck { hero, mut cards }| {
            shuffle::like_java(&mut cards, shuffle_seed);
            Side {
                hero,
                health: HERO_HEALTH,
                hero_acted: false,
                mana: 0,
                hand: Vec::new(),
                deck: cards.into(),
            }
        });
        let rows = Default::default();
        let mut game = Self {
            sides,
            rows,
            turn: starter,
            starter,
            round: 0,
            edition,
            round_limit,
            ending: None,
        };
        game.begin_round();
        game
    }

    pub fn side(&self, player: Player) -> &Side {
        &self.sides[player]
    }

    pub fn rows(&self) -> &[Vec<Minion>; ROWS] {
        &self.rows
    }

    pub fn minion(&self, slot: Slot) -> Option<&Minion> {
        self.rows.get(slot.row)?.get(slot.place)
    }

    pub fn minions(&self, player: Player) -> impl Iterator<Item = (Slot, &Minion)> {
        let own = self
            .rows
            .iter()
            .enumerate()
            .filter(move |&(row, _)| owner(row) == player);
        own.flat_map(|(row, minions)| {
            minions
                .iter()
                .enumerate()
                .map(move |(place, minion)| (Slot { row, place }, minion))
        })
    }

    pub fn turn(&self) -> Player {
        self.turn
    }

    pub fn round(&self) -> u32 {
        self.round
    }

    fn begin_round(&mut self) {
        self.round += 1;
        for side in &mut self.sides {
            side.mana += u64::from(self.round.min(MOST_MANA_A_ROUND));
            side.hand.extend(side.deck.pop_front());
        }
    }
}
