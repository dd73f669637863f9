//! Whatever is being played, behind one door.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{ActiveEncounter, Adventure, Arena, Command, Contest, Event, Level, Progress, Refusal};
use crate::rules::RuleSet;
use crate::rules::crawl::{Crawl, CrawlState};
use crate::rules::fingerprint::Fingerprint;

#[derive(Clone, Debug, PartialEq)]
pub enum Run {
    Adventure(Box<Adventure>),
    Arena(Box<Arena>),
}

/// A run without its level, which is saved once rather than with every move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Saved {
    Adventure {
        changes: Box<CrawlState>,
        progress: Progress,
    },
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

    pub fn save(&self) -> Saved {
        match self {
            Self::Adventure(adventure) => Saved::Adventure {
                changes: Box::new(adventure.crawl.state().clone()),
                progress: adventure.progress.clone(),
            },
            Self::Arena(arena) => Saved::Arena(arena.clone()),
        }
    }

    /// Puts a saved run back on its level, which `level_at` gives from its depth.
    pub fn resume<E>(
        saved: Saved,
        level_at: impl FnOnce(usize) -> Result<Arc<Level>, E>,
    ) -> Result<Self, E> {
        Ok(match saved {
            Saved::Adventure { changes, progress } => {
                let level = level_at(progress.arrival.depth)?;
                let crawl = Crawl::resume(
                    level.map.clone(),
                    progress.arrival.seed.for_level(&level),
                    *changes,
                );
                Self::Adventure(Box::new(Adventure {
                    level,
                    crawl,
                    progress,
                }))
            }
            Saved::Arena(arena) => Self::Arena(arena),
        })
    }
}

impl Adventure {
    pub fn contest(&self) -> Option<&Contest> {
        match self.active_encounter()? {
            ActiveEncounter::Contest { contest, .. } => Some(contest),
            ActiveEncounter::Recruit(_) => None,
        }
    }

    pub fn contest_seed(&self) -> u64 {
        match self.active_encounter() {
            Some(ActiveEncounter::Contest { at, .. }) => self.encounter_seed(*at),
            _ => self.seed(),
        }
    }
}
