//! One kind of contest by itself, as many times as the players like.

use std::sync::Arc;

use super::{ArenaState, Command, Contest, ContestSetup, Event, Refusal};
use crate::rules::dice::Dice;
use crate::rules::player::Tally;
use crate::rules::{Impossible, require};

/// A series of games from one setup.
#[derive(Clone, Debug, PartialEq)]
pub struct Arena {
    state: ArenaState,
}

/// The state can be read in place, but only the arena changes it.
impl std::ops::Deref for Arena {
    type Target = ArenaState;

    fn deref(&self) -> &ArenaState {
        &self.state
    }
}

impl Arena {
    pub fn new(setup: ContestSetup, seed: u64, two_players: bool) -> Self {
        let contest = game(&setup, seed, 0);
        let state = ArenaState {
            setup: Arc::new(setup),
            seed,
            two_players,
            contest,
            earlier: Tally::default(),
        };
        Self { state }
    }

    /// Picks up where `state` left off, if play could have led there.
    pub fn resume(state: ArenaState) -> Result<Self, Impossible> {
        state.validate()?;
        Ok(Self { state })
    }

    pub fn state(&self) -> &ArenaState {
        &self.state
    }

    /// With this game counted, if it is over.
    pub fn tally(&self) -> Tally {
        let mut tally = self.earlier;
        if let Some(ending) = self.contest.ending() {
            tally.count(ending);
        }
        tally
    }

    pub(super) fn game_seed(&self) -> u64 {
        self.seed.wrapping_add(self.earlier.games())
    }

    pub(super) fn check(&self, command: &Command) -> Result<(), Refusal> {
        match command {
            Command::Contest(play) => self.contest.check(play),
            Command::Again => require(self.contest.ending().is_some(), Refusal::EncounterIsOpen),
            _ => Err(Refusal::NothingToDo),
        }
    }

    pub(super) fn play(&mut self, command: &Command) -> Result<Vec<Event>, Refusal> {
        self.check(command)?;
        if let Command::Contest(play) = command {
            return self.state.contest.play(play);
        }
        self.state.earlier = self.tally();
        let number = self.earlier.games();
        self.state.contest = game(&self.setup, self.seed, number);
        Ok(vec![Event::NextGame(number + 1)])
    }
}

/// Game `number` of a series, from 0, on dice of its own.
fn game(setup: &ContestSetup, seed: u64, number: u64) -> Contest {
    setup.begin(number, &mut Dice::mixed([seed, number]))
}
