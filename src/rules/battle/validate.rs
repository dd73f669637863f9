//! Whether a battle, and those in it, could have come about.

use super::order::{clock, round_at};
use super::{
    Ability, Aim, Amount, Command, Effect, Field, Fighter, Intent, MAX_PER_SIDE, Outcome, Profile,
    Queue, ROUND_LIMIT, Seat, Setup, Team, Turn,
};
use crate::rules::Impossible;
use crate::rules::limits::{self, LARGEST_NUMBER, consistent};

const MOST_SKILLS: usize = 8;
const MOST_EFFECTS: usize = 8;

impl Setup {
    pub fn validate(&self) -> Result<(), Impossible> {
        validate_side(&self.allies)?;
        validate_side(&self.enemies)?;
        self.items.iter().try_for_each(Ability::validate)
    }
}

/// For those who are about to go into a battle together.
pub fn validate_side(side: &[Fighter]) -> Result<(), Impossible> {
    limits::length(side, 1..=MAX_PER_SIDE)?;
    side.iter().try_for_each(Fighter::validate_between_battles)
}

impl Field {
    /// Whether this is the battle that began as `start`.
    pub fn follows_from(&self, start: &Self) -> bool {
        let ours = self.fighters.iter().map(|fighter| &fighter.profile);
        let theirs = start.fighters.iter().map(|fighter| &fighter.profile);
        let mut brought = start.items.iter();
        ours.eq(theirs)
            && self.allies == start.allies
            && self.may_escape == start.may_escape
            && self.tactics() == start.tactics()
            && self.order() == start.order()
            && self
                .items
                .iter()
                .all(|left| brought.any(|item| item == left))
    }

    pub(super) fn validate(&self) -> Result<(), Impossible> {
        limits::within(self.allies, 1..=MAX_PER_SIDE)?;
        limits::length(&self.fighters, self.allies + 1..=self.allies + MAX_PER_SIDE)?;
        self.fighters.iter().try_for_each(Fighter::validate)?;
        self.items.iter().try_for_each(Ability::validate)?;
        // The first turn past the limit is still played.
        limits::within(self.round(), 1..=ROUND_LIMIT + 1)?;
        limits::index(self.actor(), &self.fighters)?;
        self.validate_outcome()?;
        if let Some(intents) = &self.intents {
            consistent(intents.len() == self.seats(Team::Enemies).len())?;
            for (seat, &intent) in self.seats(Team::Enemies).zip(intents) {
                self.validate_intent(&self.fighters[seat], intent)?;
            }
        }
        match &self.turns.queue {
            Queue::Initiative { ranking, begun } => self.validate_ranking(ranking, *begun),
            Queue::Alternating {
                side,
                first_side,
                next,
            } => {
                limits::within(*first_side, 0..2)?;
                self.validate_alternation(*side, *next)
            }
            Queue::Speed { had } => self.validate_clocks(had),
        }
    }

    fn validate_intent(&self, enemy: &Fighter, intent: Intent) -> Result<(), Impossible> {
        let Intent {
            step,
            mark,
            command,
        } = intent;
        let skills = &enemy.profile.skills;
        limits::within(step, ..=skills.len())?;
        limits::within(mark, ..self.allies)?;
        consistent(match (skills.get(step), command) {
            (None, _) => command == Command::Attack(mark),
            (Some(skill), _) if !enemy.pays_for(skill) => command == Command::Rest,
            (Some(skill), Command::Skill(place, target)) if place == step => match skill.aim {
                Aim::Enemy => target == Some(mark),
                Aim::Ally => target.is_some_and(|seat| self.seats(Team::Enemies).contains(&seat)),
                Aim::RandomEnemy | Aim::AllEnemies | Aim::AllAllies => target.is_none(),
            },
            (Some(_), _) => false,
        })
    }

    fn validate_outcome(&self) -> Result<(), Impossible> {
        let allies_stand = self.living(Team::Allies).next().is_some();
        let enemies_stand = self.living(Team::Enemies).next().is_some();
        let both_stand = allies_stand && enemies_stand;
        consistent(match self.outcome {
            None => both_stand && self.fighters[self.actor()].is_alive(),
            Some(Outcome::Won) => !enemies_stand,
            Some(Outcome::Lost) => enemies_stand && !allies_stand,
            Some(Outcome::Escaped) => both_stand && (self.may_escape || self.round() > ROUND_LIMIT),
        })
    }

    fn validate_ranking(&self, ranking: &[Turn], begun: usize) -> Result<(), Impossible> {
        limits::within(begun, 1..=ranking.len())?;
        consistent(ranking[begun - 1] == self.turns.current)?;
        for turn in ranking {
            limits::index(turn.seat, &self.fighters)?;
            let initiative = self.fighters[turn.seat].profile.initiative;
            limits::within(turn.roll, Some(initiative + 1)..=Some(initiative + 20))?;
        }
        for (seat, fighter) in self.fighters.iter().enumerate() {
            let turns = ranking.iter().filter(|turn| turn.seat == seat).count();
            consistent(turns == 1 || (turns == 0 && !fighter.is_alive()))?;
        }
        Ok(())
    }

    fn validate_alternation(&self, side: usize, next: [Option<Seat>; 2]) -> Result<(), Impossible> {
        limits::within(side, 0..2)?;
        for (team, next) in [Team::Allies, Team::Enemies].into_iter().zip(next) {
            if let Some(next) = next {
                let seats = self.seats(team);
                limits::within(next, seats.start + 1..=seats.end)?;
            }
        }
        consistent(next[1 - side] == Some(self.actor() + 1))?;
        consistent(self.turns.current.roll.is_none())
    }

    /// Every turn that has been had came before now, and every one still to come is after it.
    fn validate_clocks(&self, had: &[u32]) -> Result<(), Impossible> {
        consistent(had.len() == self.fighters.len())?;
        let now = self.turns.current.roll.ok_or(Impossible::Contradiction)?;
        consistent(self.round() == round_at(now))?;
        for (fighter, &turns) in self.fighters.iter().zip(had) {
            consistent(clock(fighter, turns.saturating_sub(1)) <= now.into())?;
            consistent(!fighter.is_alive() || clock(fighter, turns) >= now.into())?;
        }
        Ok(())
    }
}

impl Fighter {
    /// Only wounds outlast a battle.
    pub fn validate_between_battles(&self) -> Result<(), Impossible> {
        self.validate()?;
        consistent(self.is_alive())?;
        let mut healed = self.clone();
        healed.health.fill();
        consistent(healed == Self::new(Profile::clone(&self.profile)))
    }

    fn validate(&self) -> Result<(), Impossible> {
        self.profile.validate()?;
        consistent(self.health.full() == self.profile.health)?;
        consistent(self.mana.full() == self.profile.mana)?;
        consistent(self.is_alive() || (self.poison_turns == 0 && !self.buffed))
    }
}

impl Profile {
    /// Health, armour and damage have no limit, because levels and whetstones raise them.
    fn validate(&self) -> Result<(), Impossible> {
        limits::name(&self.name)?;
        limits::within(self.level, 1..=LARGEST_NUMBER)?;
        limits::within(self.health.hundredths(), 1..)?;
        limits::amount(self.mana)?;
        limits::count(self.initiative)?;
        limits::within(self.attack_chance, ..=100)?;
        limits::length(&self.skills, ..=MOST_SKILLS)?;
        self.skills.iter().try_for_each(Ability::validate)
    }
}

impl Ability {
    pub fn validate(&self) -> Result<(), Impossible> {
        limits::name(&self.name)?;
        limits::amount(self.mana)?;
        limits::count(self.fails_one_in)?;
        limits::length(&self.effects, 1..=MOST_EFFECTS)?;
        self.effects.iter().try_for_each(Effect::validate)
    }
}

impl Effect {
    fn validate(&self) -> Result<(), Impossible> {
        match *self {
            Self::Damage { amount, .. } | Self::Heal(amount) => amount.validate(),
            Self::Poison {
                damage,
                least_turns,
                most_turns,
            } => {
                limits::amount(damage)?;
                limits::count(most_turns)?;
                limits::within(least_turns, 1..=most_turns)
            }
            Self::Cure | Self::Buff => Ok(()),
        }
    }
}

impl Amount {
    /// The fixed part has no limit, because tomes add to the hero's spell.
    fn validate(self) -> Result<(), Impossible> {
        limits::count(self.percent_of_damage)?;
        limits::count(self.sides)?;
        limits::count(self.times)
    }
}
