//! A duel at one moment, as plain data.

use std::sync::Arc;

use super::{Class, Duellist, Entrant, Line, Plan, Terms};
use crate::rules::player::{Ending, Player};

pub const ROUND_LIMIT: u32 = 30;

/// What a duel is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Picking(Player),
    Planning(Player),
    /// How many actions of each queue have been played.
    Playing([usize; 2]),
    Over(Ending),
}

/// Everything that a duel is.
#[derive(Clone, Debug, PartialEq)]
pub struct DuelState {
    pub terms: Terms,
    pub classes: Arc<[Class]>,
    pub entrants: [Entrant; 2],
    pub line: Line,
    pub plans: [Plan; 2],
    /// Those of the round before, which both have seen played.
    pub last_plans: [Plan; 2],
    pub phase: Phase,
    pub round: u32,
}

impl DuelState {
    /// Before the first round.
    pub(super) fn new(terms: Terms, classes: Arc<[Class]>, entrants: [Entrant; 2]) -> Self {
        let fighters =
            Player::BOTH.map(|player| Duellist::new(&entrants[player], &classes, player));
        let unpicked = Player::BOTH
            .into_iter()
            .find(|&player| entrants[player].class.is_none());
        Self {
            terms,
            classes,
            entrants,
            line: Line::new(fighters),
            plans: Default::default(),
            last_plans: Default::default(),
            phase: unpicked.map_or(Phase::Planning(Player::One), Phase::Picking),
            round: 1,
        }
    }

    pub(super) fn class(&self, player: Player) -> &Class {
        self.entrants[player].class_among(&self.classes)
    }
}
