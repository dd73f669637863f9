//! Battle players who follow a rule of thumb.

use crate::rules::battle::{Aim, Command, Field, Seat, Team};
use crate::rules::dice::Dice;

/// `casual` mends an ally who has less than this share of his health.
const BADLY_HURT: f64 = 0.5;

/// One of the actor's skills that he has the mana for.
#[derive(Clone, Copy)]
struct Skill {
    place: usize,
    aim: Aim,
}

impl Skill {
    fn used_on(self, target: Option<Seat>) -> Command {
        if self.aim.is_chosen() {
            Command::Skill(self.place, target)
        } else {
            Command::Skill(self.place, None)
        }
    }
}

/// Attacks, rests, or uses any one skill, each as often.
pub fn random(field: &Field, dice: &mut Dice) -> Command {
    let skills = affordable_skills(field);
    match dice.index(2 + skills.len()) {
        0 => attack(dice.pick(field.living(Team::Enemies))),
        1 => Command::Rest,
        choice => {
            let skill = skills[choice - 2];
            skill.used_on(dice.pick(field.living(field.aimed_at(skill.aim))))
        }
    }
}

/// Attacks the first enemy.
pub fn focus(field: &Field) -> Command {
    attack(field.living(Team::Enemies).next())
}

/// Mends a badly hurt ally, or else does what harm he can to the first enemy.
pub fn casual(field: &Field) -> Command {
    let Some(enemy) = field.living(Team::Enemies).next() else {
        return Command::Wait;
    };
    let skills = affordable_skills(field);
    if let Some(patient) = worst_hurt_ally(field)
        && let Some(mend) = skills.iter().find(|skill| !skill.aim.is_hostile())
    {
        return mend.used_on(Some(patient));
    }
    match skills.iter().find(|skill| skill.aim.is_hostile()) {
        Some(harm) => harm.used_on(Some(enemy)),
        None => Command::Attack(enemy),
    }
}

fn attack(target: Option<Seat>) -> Command {
    target.map_or(Command::Wait, Command::Attack)
}

fn worst_hurt_ally(field: &Field) -> Option<Seat> {
    let share = |seat: Seat| field.fighters[seat].health.fraction();
    field
        .living(Team::Allies)
        .filter(|&seat| share(seat) < BADLY_HURT)
        .min_by(|&a, &b| share(a).total_cmp(&share(b)))
}

fn affordable_skills(field: &Field) -> Vec<Skill> {
    let actor = &field.fighters[field.actor()];
    let mut skills = Vec::new();
    for (place, skill) in actor.profile.skills.iter().enumerate() {
        if actor.pays_for(skill) {
            skills.push(Skill {
                place,
                aim: skill.aim,
            });
        }
    }
    skills
}
