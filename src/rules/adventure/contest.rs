//! A battle, a duel or a card match as one type. The hero's side is always player one.

use std::sync::Arc;

use super::{Event, Move, Refusal};
use crate::rules::RuleSet;
use crate::rules::battle::{self, Battle};
use crate::rules::cards::{self, Deck, Edition, Match, Terms, Titles};
use crate::rules::dice::Dice;
use crate::rules::duel::{Class, Duel, Entrant};
use crate::rules::fingerprint::Fingerprint;
use crate::rules::player::{Ending, Player};

const TABLE_ROUND_LIMIT: u32 = 40;

/// A battle, a duel or a card match being played.
#[derive(Clone, Debug, PartialEq)]
pub enum Contest {
    Battle(Battle),
    Duel(Duel),
    Cards(Match),
}

impl Contest {
    /// A card match as it is played at a table.
    pub fn at_table(mut decks: [Deck; 2], terms: Terms, starter: Player, dice: &mut Dice) -> Self {
        // The match shuffles both decks from one seed, so like decks would draw alike without this.
        for deck in &mut decks {
            dice.shuffle(&mut deck.cards);
        }
        Self::Cards(Match::new(cards::Setup {
            decks,
            shuffle_seed: dice.seed() as i32,
            starter,
            edition: Edition::Of2022,
            round_limit: Some(TABLE_ROUND_LIMIT),
            terms,
        }))
    }

    pub fn ending(&self) -> Option<Ending> {
        match self {
            Self::Battle(battle) => battle.ending(),
            Self::Duel(duel) => duel.ending(),
            Self::Cards(table) => table.ending(),
        }
    }

    pub fn chooser(&self) -> Option<Player> {
        match self {
            Self::Battle(battle) => battle.chooser(),
            Self::Duel(duel) => duel.chooser(),
            Self::Cards(table) => table.chooser(),
        }
    }

    pub fn round(&self) -> u32 {
        match self {
            Self::Battle(battle) => battle.field().round(),
            Self::Duel(duel) => duel.round(),
            Self::Cards(game) => game.round(),
        }
    }

    pub fn check(&self, play: &Move) -> Result<(), Refusal> {
        match (self, play) {
            (Self::Battle(battle), Move::Battle(command)) => {
                battle.check(*command).map_err(Refusal::Battle)
            }
            (Self::Duel(duel), Move::Duel(command)) => {
                duel.check(command.clone()).map_err(Refusal::Duel)
            }
            (Self::Cards(game), Move::Cards(command)) => {
                game.check(*command).map_err(Refusal::Cards)
            }
            _ => Err(Refusal::NothingToDo),
        }
    }

    pub fn play(&mut self, play: &Move) -> Result<Vec<Event>, Refusal> {
        fn lift<E, R>(
            result: Result<Vec<E>, R>,
            event: fn(E) -> Event,
            refusal: fn(R) -> Refusal,
        ) -> Result<Vec<Event>, Refusal> {
            result
                .map(|events| events.into_iter().map(event).collect())
                .map_err(refusal)
        }
        match (self, play) {
            (Self::Battle(battle), Move::Battle(command)) => {
                lift(battle.play(*command), Event::Battle, Refusal::Battle)
            }
            (Self::Duel(duel), Move::Duel(command)) => {
                lift(duel.play(command.clone()), Event::Duel, Refusal::Duel)
            }
            (Self::Cards(game), Move::Cards(command)) => {
                lift(game.play(*command), Event::Cards, Refusal::Cards)
            }
            _ => Err(Refusal::NothingToDo),
        }
    }

    pub fn fingerprint(&self, print: Fingerprint) -> Fingerprint {
        match self {
            Self::Battle(battle) => battle.fingerprint(print),
            Self::Duel(duel) => duel.fingerprint(print),
            Self::Cards(game) => game.fingerprint(print),
        }
    }
}

/// A contest before its dice are rolled.
#[derive(Clone, Debug, PartialEq)]
pub enum ContestSetup {
    Battle(battle::Setup),
    Duel {
        classes: Arc<[Class]>,
        entrants: [Entrant; 2],
    },
    Cards(Pairing),
}

/// What each match of a series begins from.
#[derive(Clone, Debug, PartialEq)]
pub struct Pairing {
    pub decks: [Deck; 2],
    pub terms: Terms,
    pub titles: Titles,
}

impl ContestSetup {
    /// Game `number` of a series, from 0. At cards, the players take turns to start.
    pub fn begin(&self, number: u64, dice: &mut Dice) -> Contest {
        match self {
            Self::Battle(setup) => {
                Contest::Battle(Battle::new(setup.clone(), Dice::new(dice.seed())))
            }
            Self::Duel { classes, entrants } => {
                Contest::Duel(Duel::new(classes.clone(), entrants.clone()))
            }
            Self::Cards(Pairing { decks, terms, .. }) => Contest::at_table(
                decks.clone(),
                *terms,
                Player::BOTH[(number % 2) as usize],
                dice,
            ),
        }
    }
}
