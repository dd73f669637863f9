//! Which commands a crawl allows.

use super::fight::fight_out;
use super::{Command, Crawl, Direction, Outcome, Refusal};
use crate::rules::require;

impl Crawl {
    pub(super) fn check_command(&self, command: Command) -> Result<(), Refusal> {
        require(self.state.outcome != Outcome::Dead, Refusal::NoHero)?;
        require(self.state.outcome != Outcome::Won, Refusal::AlreadyWon)?;
        match command {
            Command::Step(towards) => _ = self.walk(self.at(), towards)?,
            Command::Cast(line) => self.check_cast(line)?,
            Command::Rest => self.check_rest()?,
            Command::Buy(ware) => _ = self.check_purchase(ware)?,
            Command::Swap => require(self.lying().contains_key(&self.at()), Refusal::NoSpellHere)?,
            Command::Yield => require(!self.spare_spawns().is_empty(), Refusal::NoLifeToSpare)?,
        }
        if let Some(target) = self.target(command)
            && let Some(enemy) = self.opponent(target.at)
        {
            let fight = fight_out(self.hero(), &enemy, target.gap(), drop);
            require(fight.is_ok(), Refusal::EndlessFight)?;
        }
        Ok(())
    }

    fn check_cast(&self, line: Option<Direction>) -> Result<(), Refusal> {
        let hero = self.hero();
        let spell = hero.fighter.spell.as_ref().ok_or(Refusal::NoSpell)?;
        require(
            hero.can_cast(),
            Refusal::NotEnoughMana {
                has: hero.mana(),
                needs: spell.mana_cost,
            },
        )?;
        let enemy = self
            .target(Command::Cast(line))
            .and_then(|target| self.opponent(target.at));
        let enemy = enemy.ok_or(Refusal::NothingInRange(spell.cast_range))?;
        require(
            spell.damage > enemy.fighter.ward,
            Refusal::Warded(enemy.name.clone()),
        )
    }

    fn check_rest(&self) -> Result<(), Refusal> {
        let hero = self.hero();
        require(!hero.fighter.mana.missing().is_zero(), Refusal::ManaIsFull)?;
        require(!hero.mana_per_step.is_zero(), Refusal::StepsGiveNoMana)?;
        require(self.can_pace(), Refusal::NoRoomToPace)
    }
}
