//! Which commands a crawl allows.

use super::fight::fight_out;
use super::{Command, Crawl, Direction, Outcome, Pos, Refusal, Tile};
use crate::rules::require;

impl Crawl {
    /// Whether there is floor next to the hero to rest on.
    pub fn can_pace(&self) -> bool {
        self.at()
            .neighbours()
            .into_iter()
            .any(|pos| self.tile(pos).is_floor())
    }

    pub(super) fn check_command(&self, command: Command) -> Result<(), Refusal> {
        require(self.state.outcome != Outcome::Dead, Refusal::NoHero)?;
        require(self.state.outcome != Outcome::Won, Refusal::AlreadyWon)?;
        match command {
            Command::Step(towards) => self.check_step(self.at().step(towards))?,
            Command::Cast(line) => self.check_cast(line)?,
            Command::Rest => self.check_rest()?,
            Command::Swap => require(self.lying().contains_key(&self.at()), Refusal::NoSpellHere)?,
            Command::Yield => require(!self.spare_spawns().is_empty(), Refusal::NoLifeToSpare)?,
        }
        if let Some(target) = self.target(command)
            && let Some(enemy) = self.enemy(target.at)
        {
            let fight = fight_out(self.hero(), enemy, target.distance, drop);
            require(fight.is_ok(), Refusal::EndlessFight)?;
        }
        Ok(())
    }

    fn check_step(&self, to: Pos) -> Result<(), Refusal> {
        match self.tile(to) {
            Tile::Wall if self.map.index(to).is_none() => Err(Refusal::Edge),
            Tile::Wall => Err(Refusal::Wall),
            Tile::Door => require(self.state.keys > 0, Refusal::NeedsKey),
            Tile::Gateway => require(self.living_bosses().next().is_none(), Refusal::BossLives),
            _ => Ok(()),
        }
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
            .and_then(|target| self.enemy(target.at));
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
