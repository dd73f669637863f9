//! What changes in an adventure beyond its crawl, and in the arena, as plain data.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Company, Contest, ContestSetup, Level};
use crate::rules::Text;
use crate::rules::battle::Fighter;
use crate::rules::crawl::{Hero, Pos};
use crate::rules::player::Tally;
use crate::rules::points::Points;

/// What an adventure adds to its crawl.
#[derive(Clone, Debug, PartialEq)]
pub struct Progress {
    pub arrival: Arc<Arrival>,
    /// Whether the level has lent its own hero in place of the one who arrived.
    pub on_loan: bool,
    pub company: Arc<Company>,
    pub open: Option<Box<ActiveEncounter>>,
    /// How often each challenger has been tried without being beaten.
    pub attempts: Arc<BTreeMap<Pos, u32>>,
}

/// How the hero came to this level. It does not change until he leaves.
#[derive(Clone, Debug, PartialEq)]
pub struct Arrival {
    pub seed: Seed,
    /// The level's place in the run's list, from 0.
    pub depth: usize,
    /// `None` if the run began here.
    pub hero: Option<Hero>,
    pub company: Arc<Company>,
    pub victories: Vec<Victory>,
    /// In the Descent, the key of the gift that he took at each gateway.
    pub gifts: Vec<Text>,
}

impl Arrival {
    /// Whether the hero comes as he left the last level, neither refilled nor raised, as in the Descent.
    pub(super) fn keeps_wounds(&self) -> bool {
        !self.gifts.is_empty()
    }
}

/// An encounter that has begun and not ended.
#[derive(Clone, Debug, PartialEq)]
pub enum ActiveEncounter {
    /// An ally wants to join a party that is full.
    Recruit(Fighter),
    Contest {
        at: Pos,
        contest: Box<Contest>,
    },
}

/// Where a run's luck comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seed {
    /// Asked for by name, so it outranks a level's own.
    Chosen(u64),
    /// Used by levels that have none of their own.
    Fallback(u64),
}

impl Seed {
    /// Whatever a level may say.
    pub fn number(self) -> u64 {
        let (Self::Chosen(number) | Self::Fallback(number)) = self;
        number
    }

    pub fn for_level(self, level: &Level) -> u64 {
        match (self, level.seed) {
            (Self::Fallback(_), Some(own)) => own,
            _ => self.number(),
        }
    }
}

/// How a level was won.
#[derive(Clone, Debug, PartialEq)]
pub struct Victory {
    pub title: Text,
    pub unscathed: bool,
    pub made_par: bool,
    pub health: Points,
    pub steps: u64,
}

impl Victory {
    pub fn stars(&self) -> u8 {
        1 + u8::from(self.unscathed) + u8::from(self.made_par)
    }
}

/// Everything that the arena is.
#[derive(Clone, Debug, PartialEq)]
pub struct ArenaState {
    pub setup: Arc<ContestSetup>,
    pub seed: u64,
    /// Whether player two is a person at the same keyboard.
    pub two_players: bool,
    pub contest: Contest,
    /// Of the games before this one.
    pub earlier: Tally,
}
