//! A script that has been checked: its decks, and the games to play with them.

use serde::Serialize;

use super::Action;
use crate::content::Problems;
use crate::rules::cards::{Card, Deck, Edition, Hero, Setup, Terms};
use crate::rules::player::Player;

/// A script with no errors in it, ready to run.
#[derive(Debug)]
pub struct Script {
    /// By a card's `print`.
    pub faces: Vec<Face>,
    /// All that each player can choose from.
    pub(super) decks: [Vec<Vec<Card>>; 2],
    pub(super) edition: Edition,
    pub games: Vec<Game>,
    pub warnings: Problems,
}

/// How one game begins, and what is done in it.
#[derive(Debug)]
pub struct Game {
    pub(super) deck_places: [usize; 2],
    pub heroes: [Hero; 2],
    pub hero_faces: [Face; 2],
    pub(super) shuffle_seed: i32,
    pub(super) starter: Player,
    pub actions: Vec<Action>,
}

/// The words printed on a card, which are only echoed.
#[derive(Debug, Serialize)]
pub struct Face {
    pub(super) description: String,
    pub(super) colors: Vec<String>,
}

impl Script {
    /// How `game` begins, with fresh copies of its decks.
    pub fn setup(&self, game: &Game) -> Setup {
        let deck = |player: Player| Deck {
            hero: game.heroes[player],
            cards: self.decks[player][game.deck_places[player]].clone(),
        };
        Setup {
            decks: Player::BOTH.map(deck),
            shuffle_seed: game.shuffle_seed,
            starter: game.starter,
            edition: self.edition,
            round_limit: None,
            terms: Terms::default(),
        }
    }
}
