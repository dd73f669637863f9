//! Duels: two fighters on a line, each planning a round in secret, unless a level lays one plan open.

mod action;
mod check;
mod command;
mod effects;
mod event;
mod line;
mod play;
mod preview;
mod round;
mod state;
mod terms;
mod validate;
mod view;

#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use action::{Action, Class, Effect, Mark, MarkKind, Plan, Whom};
pub use command::{Command, Refusal};
pub use event::Event;
pub use line::{Change, Duellist, Entrant, LENGTH, Line};
pub use preview::Preview;
pub use round::Round;
pub use state::{DuelState, Phase, ROUND_LIMIT};
pub use terms::Terms;
pub use validate::{MOST_ENERGY, validate_entry};
pub use view::View;

use super::player::Player;
use super::points::Points;
use super::{Impossible, Text};

/// A duel being played.
#[derive(Clone, Debug, PartialEq)]
pub struct Duel {
    state: DuelState,
}

impl Duel {
    /// `classes` must not be empty.
    pub fn new(classes: Arc<[Class]>, entrants: [Entrant; 2]) -> Self {
        Self::on_terms(Terms::default(), classes, entrants)
    }

    /// A routine in `terms` must be one that player two's class can play.
    pub fn on_terms(terms: Terms, classes: Arc<[Class]>, entrants: [Entrant; 2]) -> Self {
        Self {
            state: DuelState::new(terms, classes, entrants),
        }
    }

    /// Picks up where `state` left off, if play could have led there.
    pub fn resume(state: DuelState) -> Result<Self, Impossible> {
        state.validate()?;
        Ok(Self { state })
    }

    pub fn state(&self) -> &DuelState {
        &self.state
    }

    /// The damage that `player` would have on picking `class`, with any bonus that he brings.
    pub fn damage_as(&self, player: Player, class: usize) -> Points {
        self.state.entrants[player].damage_as(&self.state.classes[class])
    }

    pub fn phase(&self) -> Phase {
        self.state.phase
    }

    pub fn round(&self) -> u32 {
        self.state.round
    }

    pub fn line(&self) -> &Line {
        &self.state.line
    }

    pub fn name(&self, player: Player) -> &Text {
        &self.state.entrants[player].name
    }

    pub fn classes(&self) -> &[Class] {
        &self.state.classes
    }

    /// The places of the classes to pick from. If all are withheld, none is.
    pub fn offered_classes(&self) -> Vec<usize> {
        let all = 0..self.classes().len();
        let is_offered = |class: &usize| !self.terms().withheld.contains(class);
        let offered: Vec<usize> = all.clone().filter(is_offered).collect();
        if offered.is_empty() {
            return all.collect();
        }
        offered
    }

    pub fn terms(&self) -> &Terms {
        &self.state.terms
    }

    /// What `player` will do this round, if that is no secret.
    pub fn foretold(&self, player: Player) -> Option<&[usize]> {
        match player {
            Player::One => None,
            Player::Two => self.terms().foretold(self.round()),
        }
    }

    pub fn has_class(&self, player: Player) -> bool {
        self.state.entrants[player].class.is_some()
    }

    /// The first class stands in until one is picked.
    pub fn class(&self, player: Player) -> &Class {
        self.state.class(player)
    }

    pub fn plan(&self, player: Player) -> &[usize] {
        &self.state.plans[player]
    }

    pub fn last_plan(&self, player: Player) -> &[usize] {
        &self.state.last_plans[player]
    }
}
