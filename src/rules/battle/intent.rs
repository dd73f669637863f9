//! What each enemy means to do under open tactics. It decides as its turn ends, and then keeps to that.

use std::cmp::Reverse;

use super::{Ability, Aim, Command, Field, Intent, Seat, Team};

impl Field {
    /// What the enemy in `seat` does on its next turn. `None` if dice decide, or it has no turn to come.
    pub fn intent(&self, seat: Seat) -> Option<Intent> {
        let intent = self.intents.as_ref()?.get(seat.checked_sub(self.allies)?)?;
        (self.fighters[seat].is_alive() && self.outcome.is_none()).then_some(*intent)
    }

    /// The skill that the enemy in `seat` means to use.
    pub fn intended_skill(&self, seat: Seat) -> Option<&Ability> {
        let Command::Skill(skill, _) = self.intent(seat)?.command else {
            return None;
        };
        self.fighters[seat].profile.skills.get(skill)
    }

    /// The one fighter on whom the enemy in `seat` means to act. He may have fallen since.
    pub fn intended_target(&self, seat: Seat) -> Option<Seat> {
        let intent = self.intent(seat)?;
        match intent.command {
            Command::Attack(target) | Command::Skill(_, Some(target)) => Some(target),
            _ => (self.intended_skill(seat)?.aim == Aim::RandomEnemy).then_some(intent.mark),
        }
    }

    /// The first enemy marks the first of the party, the second the second, and so on round.
    pub(super) fn first_intents(&self) -> Vec<Intent> {
        let enemies = self.seats(Team::Enemies).enumerate();
        enemies
            .map(|(place, seat)| self.decide(seat, 0, place % self.allies))
            .collect()
    }

    /// The enemy in `seat` has had its turn, and goes on to the next step of its routine.
    pub(super) fn move_on(&mut self, seat: Seat) {
        let Some(done) = self.intent(seat) else {
            return;
        };
        let steps = self.fighters[seat].profile.skills.len() + 1;
        let has_aimed = self.intended_target(seat) == Some(done.mark);
        let from = done.mark + usize::from(has_aimed);
        let mut round_from_there = (from..self.allies).chain(0..from);
        let living = round_from_there.find(|&ally| self.fighters[ally].is_alive());
        let mark = living.unwrap_or(done.mark);
        let next = self.decide(seat, (done.step + 1) % steps, mark);
        if let Some(intents) = &mut self.intents {
            intents[seat - self.allies] = next;
        }
    }

    /// Its routine is each of its skills, and then an attack. It rests in place of what it cannot pay for.
    fn decide(&self, seat: Seat, step: usize, mark: Seat) -> Intent {
        let enemy = &self.fighters[seat];
        let command = match enemy.profile.skills.get(step) {
            None => Command::Attack(mark),
            Some(skill) if !enemy.pays_for(skill) => Command::Rest,
            Some(skill) => match skill.aim {
                Aim::Enemy => Command::Skill(step, Some(mark)),
                Aim::Ally => Command::Skill(step, self.most_wounded_enemy()),
                Aim::RandomEnemy | Aim::AllEnemies | Aim::AllAllies => Command::Skill(step, None),
            },
        };
        Intent {
            step,
            mark,
            command,
        }
    }

    /// Of equals, the first.
    fn most_wounded_enemy(&self) -> Option<Seat> {
        self.living(Team::Enemies)
            .min_by_key(|&seat| Reverse(self.fighters[seat].health.missing()))
    }

    /// Whom the actor's random aim falls on under open tactics: an enemy's mark, or the middle enemy.
    pub(super) fn foregone_target(&self) -> Option<Seat> {
        self.intents.as_ref()?;
        if let Some(intent) = self.intent(self.actor()) {
            return Some(intent.mark);
        }
        let mut band = self.living(Team::Enemies);
        let last = band.clone().count().checked_sub(1)?;
        band.nth(last / 2)
    }
}
