//! Words for party battles.

use super::{Line, Tone, counted, listed};
use crate::rules::battle::{
    Ability, Aim, Effect, Event, Field, Fighter, Outcome, Profile, ROUND_LIMIT, Seat, Team,
};
use crate::rules::points::Points;

/// Namesakes are numbered.
pub fn name(field: &Field, seat: Seat) -> String {
    let name = &field.fighters[seat].profile.name;
    let namesakes = |fighters: &[Fighter]| {
        fighters
            .iter()
            .filter(|other| other.profile.name == *name)
            .count()
    };
    if namesakes(&field.fighters) > 1 {
        format!("{name} {}", namesakes(&field.fighters[..=seat]))
    } else {
        name.to_string()
    }
}

pub fn stats(fighter: &Fighter) -> String {
    let Profile {
        armour,
        damage,
        initiative,
        crits,
        skills,
        ..
    } = &*fighter.profile;
    let crits = if *crits { " with crits" } else { "" };
    let skills = if skills.is_empty() {
        String::new()
    } else {
        format!(" Knows {}.", listed(skills.iter().map(|skill| &skill.name)))
    };
    format!(
        "Health {}, mana {}, damage {damage}{crits}, armour {armour}, initiative {initiative}.{skills}",
        fighter.health, fighter.mana
    )
}

pub fn conditions(fighter: &Fighter) -> String {
    let mut conditions = Vec::new();
    if !fighter.is_alive() {
        conditions.push("fallen".into());
    }
    if fighter.poison_turns > 0 {
        conditions.push(format!(
            "poison {}×{}",
            fighter.poison_damage, fighter.poison_turns
        ));
    }
    if fighter.buffed {
        conditions.push("buffed".into());
    }
    conditions.join(", ")
}

pub fn range((least, most): (Points, Points)) -> String {
    if least == most {
        least.to_string()
    } else {
        format!("{least}-{most}")
    }
}

/// What `ability` does, with the numbers for `target` if there is one.
pub fn effects(ability: &Ability, user: Option<&Profile>, target: Option<&Fighter>) -> String {
    let effect = |effect: &Effect| match *effect {
        Effect::Damage { amount, piercing } => {
            let (least, most) = amount.range(user);
            let dealt =
                |damage| target.map_or(damage, |target| target.after_armour(damage, piercing));
            format!("{} damage", range((dealt(least), dealt(most))))
        }
        Effect::Heal(amount) => format!("heals {}", range(amount.range(user))),
        Effect::Poison {
            least_turns,
            most_turns,
            ..
        } => {
            format!(
                "{} turns of poison",
                range((least_turns.into(), most_turns.into()))
            )
        }
        Effect::Cure => "cures poison".into(),
        Effect::Buff => "doubles the next attack".into(),
    };
    ability
        .effects
        .iter()
        .map(effect)
        .collect::<Vec<_>>()
        .join(", ")
}

/// A sentence on whom `ability` falls on and how.
pub fn explain(ability: &Ability, user: Option<&Profile>) -> String {
    let whom = match ability.aim {
        Aim::Enemy => "One enemy",
        Aim::RandomEnemy => "A random enemy",
        Aim::AllEnemies => "Every enemy",
        Aim::Ally => "One ally",
        Aim::AllAllies => "Every ally",
    };
    let armour = ability.effects.iter().find_map(|effect| match effect {
        Effect::Damage { piercing, .. } => Some(if *piercing {
            ", ignoring armour"
        } else {
            ", less armour"
        }),
        _ => None,
    });
    let fails = if ability.fails_one_in > 0 {
        format!(" Fails 1 time in {}.", ability.fails_one_in)
    } else {
        String::new()
    };
    format!(
        "{whom}: {}{}.{fails}",
        effects(ability, user, None),
        armour.unwrap_or_default()
    )
}

pub fn tell(field: &Field, event: &Event) -> Line {
    let name = |seat| name(field, seat);
    let is_ally = |seat| field.team(seat) == Team::Allies;
    let wound = |seat| {
        if is_ally(seat) {
            Tone::Bad
        } else {
            Tone::Plain
        }
    };
    match *event {
        Event::Attacked {
            by,
            target,
            crit,
            buffed,
            damage,
            left,
        } => {
            let crit =
                (crit != 100).then(|| format!("crit ×{}", Points::from_hundredths(crit.into())));
            let notes: Vec<String> = crit
                .into_iter()
                .chain(buffed.then(|| "buffed".into()))
                .collect();
            let notes = if notes.is_empty() {
                String::new()
            } else {
                format!(" ({})", notes.join(", "))
            };
            wound(target).says(format!(
                "{} hits {} for {damage}{notes}: {left} left.",
                name(by),
                name(target)
            ))
        }
        Event::UsedSkill { by, skill } => Tone::Plain.says(format!(
            "{} uses {}.",
            name(by),
            field.fighters[by].profile.skills[skill].name
        )),
        Event::UsedItem { by, ref item } => {
            Tone::Plain.says(format!("{} uses {item} from the pack.", name(by)))
        }
        Event::Hurt {
            target,
            damage,
            left,
        } => wound(target).says(format!("{} takes {damage}: {left} left.", name(target))),
        Event::Healed {
            target,
            amount,
            now,
        } => Tone::for_us(is_ally(target))
            .says(format!("{} heals {amount}, to {now}.", name(target))),
        Event::Poisoned { target, turns } => wound(target).says(format!(
            "{} is poisoned for {}.",
            name(target),
            counted(turns, "turn")
        )),
        Event::Cured(target) => Tone::Plain.says(format!("{} is free of poison.", name(target))),
        Event::Buffed(target) => {
            Tone::Plain.says(format!("{}'s next attack is doubled.", name(target)))
        }
        Event::Fizzled => Tone::Plain.says("It fizzles."),
        Event::PoisonBit {
            target,
            damage,
            left,
        } => wound(target).says(format!(
            "Poison costs {} {damage}: {left} left.",
            name(target)
        )),
        Event::Fell(seat) => Tone::for_us(!is_ally(seat)).says(format!("{} falls.", name(seat))),
        Event::Rested { by, mana } => {
            Tone::Plain.says(format!("{} rests, and regains {mana} mana.", name(by)))
        }
        Event::Waited(by) => Tone::Plain.says(format!("{} waits.", name(by))),
        Event::FailedToEscape(by) => {
            Tone::Bad.says(format!("{} fails to find a way to escape.", name(by)))
        }
        Event::Ended(Outcome::Won) => Tone::Good.says("Victory! The battle is won."),
        Event::Ended(Outcome::Lost) => Tone::Bad.says("Defeat. The battle is lost."),
        Event::Ended(Outcome::Escaped) if field.round() > ROUND_LIMIT => {
            Tone::Notice.says("Neither side can finish it, and they part.")
        }
        Event::Ended(Outcome::Escaped) => Tone::Notice.says("The party escapes."),
    }
}
