//! Whatever is being played: an adventure, or the arena.

use super::{Adventure, Arena, Command, Contest, Event, Refusal};
use crate::rules::RuleSet;
use crate::rules::fingerprint::Fingerprint;

/// An adventure, or a series of games in the arena.
#[derive(Clone, Debug, PartialEq)]
pub enum Run {
    Adventure(Box<Adventure>),
    Arena(Box<Arena>),
}

impl Run {
    pub fn check(&self, command: &Command) -> Result<(), Refusal> {
        match self {
            Self::Adventure(adventure) => adventure.check(command),
            Self::Arena(arena) => arena.check(command),
        }
    }

    pub fn play(&mut self, command: &Command) -> Result<Vec<Event>, Refusal> {
        match self {
            Self::Adventure(adventure) => adventure.play(command),
            Self::Arena(arena) => arena.play(command),
        }
    }

    pub fn adventure(&self) -> Option<&Adventure> {
        match self {
            Self::Adventure(adventure) => Some(adventure),
            Self::Arena(_) => None,
        }
    }

    pub fn arena(&self) -> Option<&Arena> {
        match self {
            Self::Adventure(_) => None,
            Self::Arena(arena) => Some(arena),
        }
    }

    pub fn contest(&self) -> Option<&Contest> {
        match self {
            Self::Adventure(adventure) => adventure.contest(),
            Self::Arena(arena) => Some(&arena.contest),
        }
    }

    /// What computer players in the open contest draw their choices from.
    pub fn contest_seed(&self) -> u64 {
        match self {
            Self::Adventure(adventure) => adventure.contest_seed(),
            Self::Arena(arena) => arena.game_seed(),
        }
    }

    /// The check that a replay keeps for each move. It covers chosen numbers rather than the whole
    /// state, so that it stays the same when a later version adds to the state.
    pub fn fingerprint(&self) -> Fingerprint {
        let mut print = Fingerprint::EMPTY;
        if let Self::Adventure(adventure) = self {
            let company = adventure.company();
            let allies = company
                .party
                .iter()
                .map(|ally| ally.health.now().hundredths());
            print = adventure.crawl.fingerprint(print).numbers(allies);
            print = print.numbers([adventure.depth() as u64, company.items.len() as u64]);
        }
        self.contest()
            .map_or(print, |contest| contest.fingerprint(print))
    }
}
