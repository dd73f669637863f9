//! Party battles: up to four a side, one turn at a time.

mod ability;
mod check;
mod command;
mod effects;
mod event;
mod fighter;
mod order;
mod play;
mod preview;
mod state;
mod validate;

#[cfg(test)]
mod tests;

pub use ability::{Ability, Aim, Amount, Effect};
pub use command::{Command, Refusal};
pub use event::Event;
pub use fighter::{Fighter, Profile, Seat};
pub use order::{Order, Queue, Turn, Turns};
pub use preview::Fate;
pub use state::{BattleState, Field, MAX_PER_SIDE, Outcome, ROUND_LIMIT, Team};
pub use validate::validate_side;

use super::Impossible;
use super::dice::Dice;

/// A party battle being played.
#[derive(Clone, Debug, PartialEq)]
pub struct Battle {
    state: BattleState,
}

/// A battle before its dice are rolled.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub allies: Vec<Fighter>,
    pub enemies: Vec<Fighter>,
    pub items: Vec<Ability>,
    pub order: Order,
    pub may_escape: bool,
}

impl Battle {
    /// Each side must have someone alive.
    pub fn new(setup: Setup, mut dice: Dice) -> Self {
        let allies = setup.allies.len();
        let mut fighters = setup.allies;
        fighters.extend(setup.enemies);
        let turns = Turns::new(setup.order, &fighters, allies, &mut dice);
        let field = Field {
            fighters,
            items: setup.items,
            allies,
            may_escape: setup.may_escape,
            turns,
            outcome: None,
        };
        Self {
            state: BattleState { field, dice },
        }
    }

    /// Picks up where `state` left off, if play could have led there.
    pub fn resume(state: BattleState) -> Result<Self, Impossible> {
        state.field.validate()?;
        Ok(Self { state })
    }

    pub fn state(&self) -> &BattleState {
        &self.state
    }

    pub fn field(&self) -> &Field {
        &self.state.field
    }
}
