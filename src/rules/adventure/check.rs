//! Which commands an adventure allows.

use super::{ActiveEncounter, Adventure, Command, EncounterKind, Refusal};
use crate::rules::{RuleSet, crawl, require};

impl Adventure {
    /// Whether `command` is allowed.
    pub fn check(&self, command: &Command) -> Result<(), Refusal> {
        match (command, self.active_encounter()) {
            (Command::Restart(_), _) => Ok(()),
            (Command::Crawl(command), None) => {
                self.crawl.check(*command).map_err(Refusal::Crawl)?;
                self.check_stake(*command)
            }
            (Command::Deck(edit), None) => match &self.company().collection {
                Some(collection) => collection.check(*edit),
                None => Err(Refusal::NoCards),
            },
            (Command::Crawl(_) | Command::Deck(_), Some(_)) => Err(Refusal::EncounterIsOpen),
            (Command::Contest(play), Some(ActiveEncounter::Contest { contest, .. })) => {
                contest.check(play)
            }
            (Command::Settle, Some(ActiveEncounter::Contest { contest, .. })) => {
                require(contest.ending().is_some(), Refusal::EncounterIsOpen)
            }
            (Command::Dismiss(who), Some(ActiveEncounter::Recruit(_))) => {
                require(*who <= self.company().party.len(), Refusal::NothingToDo)
            }
            _ => Err(Refusal::NothingToDo),
        }
    }

    /// A hero may sit down at a table only if losing would not kill him.
    fn check_stake(&self, command: crawl::Command) -> Result<(), Refusal> {
        if let crawl::Command::Step(towards) = command
            && let Some(encounter) = self.encounter_at(self.crawl.at().step(towards))
            && let EncounterKind::Table(table) = &encounter.kind
        {
            let can_cover = self.crawl.hero().health() > table.stake;
            require(can_cover, Refusal::CannotCoverStake(table.stake))?;
        }
        Ok(())
    }
}
