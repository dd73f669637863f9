//! One move of a search, and what playing it is charged.

use super::budget::Budget;
use super::closing::{Closed, close};
use crate::content::moves::Rank;
use crate::rules::adventure::{self, Adventure, Refusal};
use crate::rules::crawl::{Command, Event, Pos};

/// In parts of a state.
const MOVE_CHARGE: u64 = 100;

/// Walk to `from`, and play `command` there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decision {
    pub from: Pos,
    pub command: Command,
    /// How any encounter that it opens is finished.
    pub way: Rank,
}

/// Whether the hero rests between the walk and the command of each decision.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resting {
    BeforeEachDecision,
    /// A rest is then a decision like any other.
    OnlyWhenTold,
}

impl Decision {
    /// With `auto` finishing any encounter.
    pub fn new(from: Pos, command: Command) -> Self {
        Self {
            from,
            command,
            way: 0,
        }
    }

    pub fn by_way(self, way: Rank) -> Self {
        Self { way, ..self }
    }

    /// Plays it without the walk, and finishes any encounter that it opens.
    pub fn apply(self, adventure: &mut Adventure, resting: Resting, budget: &Budget) -> Closed {
        adventure.skip_walk_to(self.from);
        if resting == Resting::BeforeEachDecision {
            // Refused whenever it would do nothing.
            _ = adventure.play(&adventure::Command::Crawl(Command::Rest));
        }
        play_and_charge(adventure, self.command, budget)?;
        close(adventure, self.way, budget)
    }
}

/// Charges for the move, and for its fight.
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
    Ok(())
}
