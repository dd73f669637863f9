//! The battle player who takes the action that is worth most.

use super::worth::{worth_of_effect, worth_of_harm};
use crate::rules::battle::{Ability, Aim, Command, Field, Profile, Seat, Team};

/// What a skill is worth after a rest, beside one used now.
const LATER: f64 = 0.8;
/// A rest is credited with at most this many uses of a skill.
const MOST_USES: f64 = 2.0;
/// An item is gone for good, so it has to be much the best choice.
const ITEM: f64 = 0.6;

/// Something that the actor could do.
struct Candidate {
    worth: f64,
    command: Command,
}

/// One way to aim an ability.
struct Use {
    worth: f64,
    target: Option<Seat>,
}

/// Of equals, the first of attack, skill, rest and item.
pub fn choose(field: &Field) -> Command {
    let mut candidates = attacks(field);
    let best_attack = candidates
        .iter()
        .map(|attack| attack.worth)
        .fold(0.0, f64::max);
    candidates.extend(skills(field));
    candidates.push(rest(field, best_attack));
    candidates.extend(items(field));

    let last_first = candidates.into_iter().rev();
    let best = last_first.max_by(|a, b| a.worth.total_cmp(&b.worth));
    best.map_or(Command::Wait, |best| best.command)
}

fn attacks(field: &Field) -> Vec<Candidate> {
    let actor = &field.fighters[field.actor()];
    let attack = |seat: Seat| {
        let target = &field.fighters[seat];
        let blows = actor
            .crits()
            .iter()
            .map(|&crit| actor.attack_on(target, crit));
        Candidate {
            worth: worth_of_harm(target, blows),
            command: Command::Attack(seat),
        }
    };
    field.living(Team::Enemies).map(attack).collect()
}

fn skills(field: &Field) -> Vec<Candidate> {
    let actor = &field.fighters[field.actor()];
    let mut candidates = Vec::new();
    for (place, skill) in actor.profile.skills.iter().enumerate() {
        if !actor.pays_for(skill) {
            continue;
        }
        for Use { worth, target } in uses(field, skill, Some(&actor.profile)) {
            let command = Command::Skill(place, target);
            candidates.push(Candidate { worth, command });
        }
    }
    candidates
}

/// A rest is worth what the skill that it pays for would gain over attacking.
fn rest(field: &Field, best_attack: f64) -> Candidate {
    let actor = &field.fighters[field.actor()];
    let mana_after = actor.mana.now() + actor.rest_gain();
    let mut worth: f64 = 0.0;
    for skill in &actor.profile.skills {
        if actor.pays_for(skill) || mana_after < skill.mana {
            continue;
        }
        let paid_for = (mana_after.approximate() / skill.mana.approximate()).floor();
        for one in uses(field, skill, Some(&actor.profile)) {
            worth = worth.max((one.worth - best_attack) * paid_for.min(MOST_USES) * LATER);
        }
    }
    Candidate {
        worth,
        command: Command::Rest,
    }
}

fn items(field: &Field) -> Vec<Candidate> {
    let mut candidates = Vec::new();
    for (place, item) in field.items.iter().enumerate() {
        for Use { worth, target } in uses(field, item, None) {
            candidates.push(Candidate {
                worth: worth * ITEM,
                command: Command::Item(place, target),
            });
        }
    }
    candidates
}

/// What `ability` is worth on each target that can be chosen for it.
fn uses(field: &Field, ability: &Ability, user: Option<&Profile>) -> Vec<Use> {
    let worth_on = |seat: Seat| {
        let target = &field.fighters[seat];
        let effects = ability.effects.iter();
        effects
            .map(|&effect| worth_of_effect(effect, target, user))
            .sum::<f64>()
    };
    let targets = field.living(field.aimed_at(ability.aim));
    let worth = match ability.aim {
        Aim::Enemy | Aim::Ally => {
            let aimed = |seat| Use {
                worth: worth_on(seat),
                target: Some(seat),
            };
            return targets.map(aimed).collect();
        }
        Aim::RandomEnemy => targets.clone().map(worth_on).sum::<f64>() / targets.count() as f64,
        Aim::AllEnemies | Aim::AllAllies => targets.map(worth_on).sum(),
    };
    vec![Use {
        worth,
        target: None,
    }]
}
