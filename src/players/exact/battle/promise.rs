//! A guess at how well a battle will end. It only decides what a narrow beam keeps.

use crate::rules::battle::{Ability, Effect, Field, Fighter, Team};

/// A point of an ally's health, beside one of the hero's.
const ALLY: f64 = 0.6;
const MANA: f64 = 0.15;
/// In health. It keeps a beam from emptying the pack for nothing.
const ITEM: f64 = 3.0;
/// So that even a harmless enemy is worth killing, and one that cannot be hurt is only very slow.
const LEAST: f64 = 0.1;

/// The party's health, less what the enemies should deal if they are killed in the best order.
pub fn promise(field: &Field) -> f64 {
    let party = || field.living(Team::Allies).map(|seat| &field.fighters[seat]);
    let mut promise = ITEM * field.items.len() as f64;
    for seat in field.living(Team::Allies) {
        let ally = &field.fighters[seat];
        let weight = if seat == 0 { 1.0 } else { ALLY };
        promise += weight * (health_after_poison(ally) + buff(ally));
        promise += MANA * ally.mana.now().approximate();
    }
    let mut foes: Vec<(f64, f64)> = field
        .living(Team::Enemies)
        .map(|seat| {
            let enemy = &field.fighters[seat];
            let taken: f64 = party().map(|ally| harm(ally, enemy)).sum();
            let dealt: f64 = party().map(|ally| harm(enemy, ally)).sum();
            let rounds = health_after_poison(enemy) / taken.max(LEAST);
            (rounds + 0.5, dealt / party().count() as f64 + LEAST)
        })
        .collect();
    foes.sort_by(|(rounds, threat), (others, other)| {
        (rounds * other).total_cmp(&(others * threat))
    });
    let mut elapsed = 0.0;
    for (rounds, threat) in foes {
        elapsed += rounds;
        promise -= elapsed * threat;
    }
    promise
}

fn health_after_poison(fighter: &Fighter) -> f64 {
    (fighter.health.now() - fighter.poison_damage * fighter.poison_turns).approximate()
}

fn buff(fighter: &Fighter) -> f64 {
    f64::from(fighter.buffed) * fighter.profile.damage.approximate()
}

/// In one turn: an attack, or half way to the best skill if that is better.
fn harm(by: &Fighter, target: &Fighter) -> f64 {
    let attack = target.after_armour(by.profile.damage, false).approximate();
    let of_skill = |skill: &Ability| -> f64 {
        let of_effect = |effect: &Effect| match *effect {
            Effect::Damage { amount, piercing } => target.after_armour(amount.fixed, piercing),
            Effect::Heal(amount) => amount.fixed,
            Effect::Poison {
                damage,
                least_turns,
                ..
            } => damage * least_turns * by.profile.level,
            Effect::Cure | Effect::Buff => by.profile.damage,
        };
        skill
            .effects
            .iter()
            .map(|effect| of_effect(effect).approximate())
            .sum()
    };
    let best = by
        .profile
        .skills
        .iter()
        .map(of_skill)
        .fold(attack, f64::max);
    attack.midpoint(best)
}
