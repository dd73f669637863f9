//! GwentStone: two heroes, four rows of minions, and a deck each.

mod card;
mod check;
mod command;
mod event;
mod play;
mod preview;
mod riddle;
mod shuffle;
mod state;
mod terms;
mod validate;

#[cfg(test)]
mod tests;

pub use card::{Card, Deck, Environment, Hero, HeroKind, Kind, MinionKind, SMALLEST_DECK, Titles};
pub use command::{Command, Refusal, Slot};
pub use event::{Event, OnTable};
pub use preview::{Fate, Preview};
pub use state::{
    Edition, LARGEST_RIDDLE_HAND, MatchState, Minion, ROW_LENGTH, ROWS, Riddle, Side, home_row,
    mirror, owner,
};
pub use terms::{LARGEST_OPENING_HAND, Strength, Terms};

use super::Impossible;
use super::player::Player;
use state::HERO_HEALTH;

/// A match before its decks are shuffled.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub decks: [Deck; 2],
    pub shuffle_seed: i32,
    pub starter: Player,
    pub edition: Edition,
    /// The match is drawn after this many rounds.
    pub round_limit: Option<u32>,
    pub terms: Terms,
}

/// A card match being played.
#[derive(Clone, Debug, PartialEq)]
pub struct Match {
    state: MatchState,
}

impl Match {
    pub fn new(setup: Setup) -> Self {
        let Setup {
            decks,
            shuffle_seed,
            starter,
            edition,
            round_limit,
            terms,
        } = setup;
        let sides = decks.map(|Deck { hero, mut cards }| {
            shuffle::like_java(&mut cards, shuffle_seed);
            terms.assure_a_first_play(&mut cards);
            let deck = cards.split_off(terms.opening_hand.min(cards.len()));
            Side {
                hero: Some(hero),
                health: HERO_HEALTH,
                hero_acted: false,
                mana: 0,
                hand: cards,
                deck: deck.into(),
            }
        });
        let rows = Default::default();
        let mut state = MatchState {
            sides,
            rows,
            turn: starter,
            starter,
            round: 0,
            edition,
            round_limit,
            terms,
            riddle: None,
            ending: None,
        };
        state.begin_round();
        Self { state }
    }

    /// Picks up where `state` left off, if play at a table could have led there.
    pub fn resume(state: MatchState) -> Result<Self, Impossible> {
        state.validate()?;
        Ok(Self { state })
    }

    /// For a player who thinks ahead on his view of the match.
    pub fn suppose_in_hand(&mut self, player: Player, card: Card) {
        self.state.sides[player].hand.push(card);
    }

    pub fn state(&self) -> &MatchState {
        &self.state
    }

    pub fn side(&self, player: Player) -> &Side {
        &self.state.sides[player]
    }

    pub fn rows(&self) -> &[Vec<Minion>; ROWS] {
        &self.state.rows
    }

    pub fn minion(&self, slot: Slot) -> Option<&Minion> {
        self.state.rows.get(slot.row)?.get(slot.place)
    }

    pub fn minions(&self, player: Player) -> impl Iterator<Item = (Slot, &Minion)> {
        let own = self
            .state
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
        self.state.turn
    }

    pub fn round(&self) -> u32 {
        self.state.round
    }
}
