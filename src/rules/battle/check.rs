//! Which commands a battle allows.

use super::{Aim, Command, Field, Refusal, Seat, Team};
use crate::rules::require;

impl Field {
    /// Whether `command` is allowed. It reveals no roll, so menus and bots can ask too.
    pub fn check(&self, command: Command) -> Result<(), Refusal> {
        require(self.ending().is_none(), Refusal::Over)?;
        let enemy_turn = self.team(self.actor()) == Team::Enemies;
        require(
            enemy_turn == (command == Command::Instinct),
            Refusal::OutOfTurn,
        )?;
        let actor = &self.fighters[self.actor()];
        match command {
            Command::Attack(target) => self.check_target(Aim::Enemy, Some(target)),
            Command::Skill(skill, target) => {
                let skill = actor
                    .profile
                    .skills
                    .get(skill)
                    .ok_or(Refusal::NoSuchAbility)?;
                require(
                    actor.pays_for(skill),
                    Refusal::NotEnoughMana { needs: skill.mana },
                )?;
                self.check_target(skill.aim, target)
            }
            Command::Item(item, target) => {
                let item = self.items.get(item).ok_or(Refusal::NoSuchAbility)?;
                self.check_target(item.aim, target)
            }
            Command::Escape => require(self.may_escape, Refusal::NoEscape),
            Command::Rest | Command::Wait | Command::Instinct => Ok(()),
        }
    }

    fn check_target(&self, aim: Aim, target: Option<Seat>) -> Result<(), Refusal> {
        let fits = match target {
            Some(target) => {
                aim.is_chosen() && self.living(self.aimed_at(aim)).any(|seat| seat == target)
            }
            None => !aim.is_chosen(),
        };
        require(fits, Refusal::BadTarget)
    }
}
