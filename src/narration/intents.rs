//! Words for what the enemies of an open battle mean to do.

use super::battle::{effects, effects_in_brief, name};
use crate::rules::battle::{Ability, Aim, Effect, Field, Seat};

/// An enemy's next action, in the pieces that a narrow place can choose from.
pub struct Shown {
    /// `Attack`, `Rest`, or the name of a skill.
    pub action: String,
    /// The damage or healing, where that is one number.
    pub amount: Option<String>,
    pub target: Option<String>,
}

/// `None` where dice decide, and for the party and the fallen.
pub fn shown(field: &Field, seat: Seat) -> Option<Shown> {
    field.intent(seat)?;
    let target = field.intended_target(seat);
    if target.is_some_and(|target| !field.fighters[target].is_alive()) {
        return Some(Shown::only("No target"));
    }
    let one = target.map(|target| name(field, target));
    if let Some(damage) = field.intended_blow(seat) {
        return Some(Shown {
            action: "Attack".into(),
            amount: Some(damage.to_string()),
            target: one,
        });
    }
    let Some(skill) = field.intended_skill(seat) else {
        return Some(Shown::only("Rest"));
    };
    let side = match skill.aim {
        Aim::AllAllies => "the band",
        _ => "the party",
    };
    Some(Shown {
        action: skill.name.to_string(),
        amount: amount(field, seat, skill),
        target: one.or(Some(side.into())),
    })
}

/// Damage to a whole side is given before armour.
fn amount(field: &Field, seat: Seat, skill: &Ability) -> Option<String> {
    let user = Some(&*field.fighters[seat].profile);
    let target = field
        .intended_target(seat)
        .map(|seat| &field.fighters[seat]);
    match skill.effects[..] {
        [Effect::Damage { .. }] => Some(effects_in_brief(skill, user, target)),
        [Effect::Heal(amount)] => Some(format!("+{}", amount.range(user).0)),
        _ => None,
    }
}

impl Shown {
    fn only(action: &str) -> Self {
        Self {
            action: action.into(),
            amount: None,
            target: None,
        }
    }
}

/// `Red Goblin will attack Priest for 7.`
pub fn in_full(field: &Field, seat: Seat) -> Option<String> {
    let Shown { amount, target, .. } = shown(field, seat)?;
    let deed = match (target, field.intended_skill(seat)) {
        (None, _) if field.intended_target(seat).is_some() => {
            "lose a turn: the target has fallen".into()
        }
        (None, _) => "rest".into(),
        (Some(target), None) => format!("attack {target} for {}", amount?),
        (Some(target), Some(skill)) => {
            let user = Some(&*field.fighters[seat].profile);
            let one = field
                .intended_target(seat)
                .map(|seat| &field.fighters[seat]);
            let meets_armour = |effect: &Effect| {
                matches!(
                    effect,
                    Effect::Damage {
                        piercing: false,
                        ..
                    }
                )
            };
            let is_before_armour = one.is_none() && skill.effects.iter().any(meets_armour);
            let armour = if is_before_armour {
                ", less armour"
            } else {
                ""
            };
            format!(
                "use {} on {target}: {}{armour}",
                skill.name,
                effects(skill, user, one)
            )
        }
    };
    Some(format!("{} will {deed}.", name(field, seat)))
}
