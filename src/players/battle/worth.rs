//! What a blow or an effect is worth: the enemy damage a round that it should prevent.

use crate::rules::battle::{Amount, Effect, Fighter, Profile};
use crate::rules::points::Points;

// These were tuned on the classic battle, which is not sensitive to any of them.
const WOUND: f64 = 0.8;
const HEALING: f64 = 3.0;
const BUFF: f64 = 0.25;
const THREAT_WHEN_BUFFED: f64 = 1.8;
const THREAT_OF_SKILLS: f64 = 4.0;
/// So that even a harmless enemy is worth killing.
const LEAST_THREAT: f64 = 0.01;

/// A die with more sides than this is only sampled.
const MOST_FACES: usize = 16;

pub fn worth_of_effect(effect: Effect, target: &Fighter, user: Option<&Profile>) -> f64 {
    let health = target.health;
    match effect {
        Effect::Damage { amount, piercing } => {
            let blows = rolls(amount, user).map(|damage| target.after_armour(damage, piercing));
            worth_of_harm(target, blows)
        }
        Effect::Heal(amount) => {
            let healed =
                mean(rolls(amount, user).map(|roll| roll.min(health.missing()).approximate()));
            let threat_saved = threat(target) * healed / health.full().approximate();
            let hurt = 1.0 - health.fraction();
            threat_saved * HEALING * hurt * hurt
        }
        Effect::Poison {
            damage,
            least_turns,
            ..
        } => {
            let level = user.map_or(1, |user| user.level);
            worth_of_harm(target, std::iter::once(damage * least_turns * level))
        }
        Effect::Cure => {
            let poison_left = target.poison_damage * target.poison_turns;
            let share = poison_left.approximate() / health.now().approximate();
            threat(target) * share.min(1.0)
        }
        Effect::Buff if target.buffed => 0.0,
        Effect::Buff => BUFF * target.profile.damage.approximate(),
    }
}

/// Of one of `blows`, each as likely. A kill removes the whole threat; a wound counts for part of the share that it takes.
pub fn worth_of_harm(target: &Fighter, blows: impl Iterator<Item = Points> + Clone) -> f64 {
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

/// What `amount` can come to: every face of a small die, and an even spread of a large one.
fn rolls(amount: Amount, user: Option<&Profile>) -> impl Iterator<Item = Points> + Clone {
    let faces = amount.sides.min(1)..=amount.sides;
    faces
        .step_by(amount.sides as usize / MOST_FACES + 1)
        .map(move |roll| amount.with(roll, user))
}

/// Roughly the harm that a fighter does in a turn.
fn threat(fighter: &Fighter) -> f64 {
    let profile = &fighter.profile;
    let mean_crit = mean(fighter.crits().iter().map(|&crit| f64::from(crit) / 100.0));
    let mut threat = profile.damage.approximate() * mean_crit;
    if fighter.buffed {
        threat *= THREAT_WHEN_BUFFED;
    }
    if !profile.skills.is_empty() {
        threat += THREAT_OF_SKILLS * f64::from(profile.level);
    }
    threat + LEAST_THREAT
}

fn mean(values: impl Iterator<Item = f64> + Clone) -> f64 {
    values.clone().sum::<f64>() / values.count() as f64
}
