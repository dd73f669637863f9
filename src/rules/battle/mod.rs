//! Party battles: up to four a side, one turn at a time.

mod ability;
mod check;
mod command;
mod effects;
mod event;
mod fighter;
mod foresight;
mod intent;
mod middle;
mod order;
mod play;
mod preview;
mod rolls;
mod state;
mod validate;

#[cfg(test)]
mod open_tests;
#[cfg(test)]
mod tests;

pub use ability::{Ability, Aim, Amount, Effect};
pub use command::{Command, Refusal};
pub use event::Event;
pub use fighter::{Fighter, Profile, Seat};
pub use order::{Order, Queue, Turn, Turns};
pub use preview::Fate;
pub use rolls::Tactics;
pub use state::{BattleState, Field, Intent, MAX_PER_SIDE, Outcome, ROUND_LIMIT, Team};
pub use validate::validate_side;

use super::Impossible;
use super::dice::Dice;
use rolls::Rolls;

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
    pub tactics: Tactics,
}

impl Battle {
    /// Each side must have someone alive.
    pub fn new(setup: Setup, mut dice: Dice) -> Self {
        let allies = setup.allies.len();
        let mut fighters = setup.allies;
        fighters.extend(setup.enemies);
        let mut items = setup.items;
        let is_open = setup.tactics == Tactics::Open;
        if is_open {
            fighters = fighters.into_iter().map(Fighter::without_dice).collect();
            items = items.iter().map(|item| item.without_dice(None)).collect();
            // Nothing reads them now, and so two such battles are equal whatever the seed.
            dice = Dice::new(0);
        }
        let rolls = Rolls::of(setup.tactics, &mut dice);
        let mut field = Field {
            turns: Turns::new(setup.order, &fighters, allies, rolls),
            fighters,
            items,
            allies,
            may_escape: setup.may_escape,
            intents: None,
            outcome: None,
        };
        field.intents = is_open.then(|| field.first_intents());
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
