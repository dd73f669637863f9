//! Choosing an ally's action in a battle.

use super::Style;
use crate::rules::battle::{
    Ability, Aim, Amount, Command, Effect, Field, Fighter, Profile, Seat, Team,
};
use crate::rules::dice::Dice;
use crate::rules::points::Points;

// How `smart` weighs things. They were tuned on the classic battle, which is not sensitive to any of them.
const WOUND: f64 = 0.8;
const HEALING: f64 = 3.0;
const LATER: f64 = 0.8;
const ITEM: f64 = 0.6;
const BUFFED: f64 = 1.8;
const THREAT_OF_SKILLS: f64 = 4.0;

pub fn choose(field: &Field, style: Style, dice: &mut Dice) -> Command {
    match style {
        Style::Random => random(field, dice),
        Style::Focus => field
            .living(Team::Enemies)
            .next()
            .map_or(Command::Wait, Command::Attack),
        Style::Casual => casual(field),
        Style::Spam | Style::Smart => smart(field),
    }
}

fn affordable_skills(field: &Field) -> impl Iterator<Item = (usize, &Ability)> + Clone {
    let actor = &field.fighters[field.actor()];
    actor
        .profile
        .skills
        .iter()
        .enumerate()
        .filter(|(_, skill)| actor.pays_for(skill))
}

fn random(field: &Field, dice: &mut Dice) -> Command {
    let choice = dice.index(2 + affordable_skills(field).count());
    match affordable_skills(field).nth(choice.wrapping_sub(2)) {
        Some((place, skill)) => Command::Skill(
            place,
            dice.pick(field.living(field.aimed_at(skill.aim)))
                .filter(|_| skill.aim.is_chosen()),
        ),
        None if choice == 0 => dice
            .pick(field.living(Team::Enemies))
            .map_or(Command::Wait, Command::Attack),
        None => Command::Rest,
    }
}

fn casual(field: &Field) -> Command {
    let Some(enemy) = field.living(Team::Enemies).next() else {
        return Command::Wait;
    };
    let share = |seat: &Seat| field.fighters[*seat].health.fraction();
    let patient = field
        .living(Team::Allies)
        .min_by(|a, b| share(a).total_cmp(&share(b)))
        .filter(|seat| share(seat) < 0.5);
    let mend = affordable_skills(field)
        .find(|(_, skill)| !skill.aim.is_hostile())
        .zip(patient);
    let harm = affordable_skills(field)
        .find(|(_, skill)| skill.aim.is_hostile())
        .zip(Some(enemy));
    match mend.or(harm) {
        Some(((place, skill), target)) => {
            Command::Skill(place, skill.aim.is_chosen().then_some(target))
        }
        None => Command::Attack(enemy),
    }
}

/// Takes the action that is worth most, where worth is the enemy damage a round that it should prevent.
fn smart(field: &Field) -> Command {
    let actor = &field.fighters[field.actor()];
    let user = Some(&*actor.profile);
    let attack = |target: Seat| {
        let blows = actor
            .crits()
            .iter()
            .map(|&crit| actor.attack_on(&field.fighters[target], crit));
        (
            worth_of_harm(&field.fighters[target], blows),
            Command::Attack(target),
        )
    };
    let mut options: Vec<(f64, Command)> = field.living(Team::Enemies).map(attack).collect();
    let best_attack = options.iter().map(|&(worth, _)| worth).fold(0.0, f64::max);

    let mut worth_of_rest: f64 = 0.0;
    for (place, skill) in actor.profile.skills.iter().enumerate() {
        for (worth, target) in uses(field, skill, user) {
            if actor.pays_for(skill) {
                options.push((worth, Command::Skill(place, target)));
            } else if actor.mana.now() + actor.rest_gain() >= skill.mana {
                let casts = ((actor.mana.now() + actor.rest_gain()).approximate()
                    / skill.mana.approximate())
                .floor()
                .min(2.0);
                worth_of_rest = worth_of_rest.max((worth - best_attack) * casts * LATER);
            }
        }
    }
    options.push((worth_of_rest, Command::Rest));
    // An item is gone for good, so it has to be much the best choice.
    for (place, item) in field.items.iter().enumerate() {
        options.extend(
            uses(field, item, None)
                .into_iter()
                .map(|(worth, target)| (worth * ITEM, Command::Item(place, target))),
        );
    }
    options
        .into_iter()
        .rev()
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map_or(Command::Wait, |(_, command)| command)
}

/// What `ability` is worth on each target that can be chosen for it.
fn uses(field: &Field, ability: &Ability, user: Option<&Profile>) -> Vec<(f64, Option<Seat>)> {
    let on = |seat: Seat| {
        ability
            .effects
            .iter()
            .map(|&effect| worth_of(effect, &field.fighters[seat], user))
            .sum::<f64>()
    };
    let targets = field.living(field.aimed_at(ability.aim));
    match ability.aim {
        Aim::Enemy | Aim::Ally => targets.map(|seat| (on(seat), Some(seat))).collect(),
        Aim::RandomEnemy => vec![(
            targets.clone().map(on).sum::<f64>() / targets.count() as f64,
            None,
        )],
        Aim::AllEnemies | Aim::AllAllies => vec![(targets.map(on).sum(), None)],
    }
}

fn worth_of(effect: Effect, target: &Fighter, user: Option<&Profile>) -> f64 {
    match effect {
        Effect::Damage { amount, piercing } => worth_of_harm(
            target,
            rolls(amount, user).map(|damage| target.after_armour(damage, piercing)),
        ),
        Effect::Heal(amount) => {
            let healed = mean(
                rolls(amount, user).map(|amount| amount.min(target.health.missing()).approximate()),
            );
            threat(target) * healed / target.health.full().approximate()
                * HEALING
                * (1.0 - target.health.fraction())
                * (1.0 - target.health.fraction())
        }
        Effect::Poison {
            damage,
            least_turns,
            ..
        } => worth_of_harm(
            target,
            [damage * least_turns * user.map_or(1, |user| user.level)].into_iter(),
        ),
        Effect::Cure => {
            threat(target)
                * ((target.poison_damage * target.poison_turns).approximate()
                    / target.health.now().approximate())
                .min(1.0)
        }
        Effect::Buff if target.buffed => 0.0,
        Effect::Buff => 0.25 * target.profile.damage.approximate(),
    }
}

/// What `amount` can come to: every face of a small die, and an even spread of a large one.
fn rolls(amount: Amount, user: Option<&Profile>) -> impl Iterator<Item = Points> + Clone {
    (amount.sides.min(1)..=amount.sides)
        .step_by(amount.sides as usize / 16 + 1)
        .map(move |roll| amount.with(roll, user))
}

/// A kill removes the whole threat; a wound counts for part of the share that it takes.
fn worth_of_harm(target: &Fighter, blows: impl Iterator<Item = Points> + Clone) -> f64 {
    let health = target.health.now();
    let share = |blow: Points| {
        if blow >= health {
            1.0
        } else {
            WOUND * blow.approximate() / health.approximate()
        }
    };
    threat(target) * mean(blows.map(share))
}

/// Roughly the harm that a fighter does in a turn.
fn threat(fighter: &Fighter) -> f64 {
    let profile = &fighter.profile;
    let attack = profile.damage.approximate()
        * mean(fighter.crits().iter().map(|&crit| f64::from(crit) / 100.0));
    let skills = if profile.skills.is_empty() {
        0.0
    } else {
        THREAT_OF_SKILLS * f64::from(profile.level)
    };
    attack * if fighter.buffed { BUFFED } else { 1.0 } + skills + 0.01
}

fn mean(values: impl Iterator<Item = f64> + Clone) -> f64 {
    values.clone().sum::<f64>() / values.count() as f64
}
