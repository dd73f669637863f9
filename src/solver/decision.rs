//! One move of a search, and what playing it is charged.

use super::budget::Budget;
use crate::players::close_encounter;
use crate::rules::adventure::{self, Adventure, Contest, Refusal};
use crate::rules::crawl::{Command, Event, Pos};

/// In parts of a state.
const MOVE_CHARGE: u64 = 100;

/// Walk to `from`, and play `command` there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decision {
    pub from: Pos,
    pub command: Command,
}

/// Whether the hero rests between the walk and the command of each decision.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resting {
    BeforeEachDecision,
    /// A rest is then a decision like any other.
    OnlyWhenTold,
}

impl Decision {
    /// Plays it without the walk, and lets `auto` finish any encounter that it opens.
    pub fn apply(
        self,
        adventure: &mut Adventure,
        resting: Resting,
        budget: &Budget,
    ) -> Result<(), Refusal> {
        adventure.skip_walk_to(self.from);
        if resting == Resting::BeforeEachDecision {
            // Refused whenever it would do nothing.
            _ = adventure.play(&adventure::Command::Crawl(Command::Rest));
        }
        play_and_charge(adventure, self.command, budget)?;
        close_encounter(adventure);
        Ok(())
    }
}

/// Charges for the move, for its fight, and for playing out the encounter that it leaves open.
pub fn play_and_charge(
    adventure: &mut Adventure,
    command: Command,
    budget: &Budget,
) -> Result<(), Refusal> {
    for event in adventure.play(&adventure::Command::Crawl(command))? {
        if let adventure::Event::Crawl(Event::Fought { blows, .. }) = event {
            budget.charge_parts(blows.len() as u64);
        }
    }
    budget.charge_parts(MOVE_CHARGE);
    budget.charge_states(match adventure.contest() {
        None => 0,
        Some(Contest::Battle(_)) => 20,
        Some(Contest::Cards(_)) => 200,
        Some(Contest::Duel(_)) => 1_000,
    });
    Ok(())
}
