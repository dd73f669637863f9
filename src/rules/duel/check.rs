//! Which commands a duel allows.

use super::{Class, Command, Duel, Phase, Refusal};
use crate::rules::require;

impl Duel {
    pub(super) fn check_command(&self, command: &Command) -> Result<(), Refusal> {
        match (self.phase(), command) {
            (Phase::Over(_), _) => Err(Refusal::Over),
            (Phase::Picking(_), Command::Pick(class)) => {
                require(*class < self.classes().len(), Refusal::NoSuchChoice)
            }
            (Phase::Planning(player), Command::Plan(plan)) => check_plan(self.class(player), plan),
            (Phase::Planning(_), Command::Commit) | (Phase::Playing(_), Command::Next) => Ok(()),
            _ => Err(Refusal::OutOfTurn),
        }
    }
}

pub(super) fn check_plan(class: &Class, plan: &[usize]) -> Result<(), Refusal> {
    let has_them_all = plan.iter().all(|&action| action < class.actions.len());
    require(has_them_all, Refusal::NoSuchChoice)?;
    require(class.cost(plan) <= class.energy, Refusal::NotEnoughEnergy)
}
