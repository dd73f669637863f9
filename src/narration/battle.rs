//! Words for party battles.

use super::english::{Name, thing};
use super::{Line, Tone, counted, listed};
use crate::rules::battle::{
    Ability, Aim, Effect, Event, Field, Fighter, Outcome, Profile, ROUND_LIMIT, Seat, Team,
};
use crate::rules::points::Points;

/// For a label. Namesakes are numbered.
pub fn name(field: &Field, seat: Seat) -> String {
    let name = &field.fighters[seat].profile.name;
    match number_among_namesakes(field, seat) {
        Some(number) => format!("{name} {number}"),
        None => name.to_string(),
    }
}

fn in_a_sentence(field: &Field, seat: Seat) -> Name {
    let name = Name::new(&field.fighters[seat].profile.name);
    match number_among_namesakes(field, seat) {
        Some(number) => name.numbered(number),
        None => name,
    }
}

/// `None` for a fighter whose name is its own.
fn number_among_namesakes(field: &Field, seat: Seat) -> Option<usize> {
    let name = &field.fighters[seat].profile.name;
    let namesakes = |fighters: &[Fighter]| {
        fighters
            .iter()
            .filter(|other| other.profile.name == *name)
            .count()
    };
    (namesakes(&field.fighters) > 1).then(|| namesakes(&field.fighters[..=seat]))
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
        format!(
            " Knows {}.",
            listed(skills.iter().map(|skill| thing(&skill.name)))
        )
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
    worded_effects(ability, user, target, " damage")
}

/// The same for a narrow menu, where damage is a bare number.
pub fn effects_in_brief(ability: &Ability, user: &Profile) -> String {
    worded_effects(ability, Some(user), None, "")
}

fn worded_effects(
    ability: &Ability,
    user: Option<&Profile>,
    target: Option<&Fighter>,
    damage_unit: &str,
) -> String {
    let effect = |effect: &Effect| match *effect {
        Effect::Damage { amount, piercing } => {
            let (least, most) = amount.range(user);
            let dealt =
                |damage| target.map_or(damage, |target| target.after_armour(damage, piercing));
            range((dealt(least), dealt(most))) + damage_unit
        }
        Effect::Heal(amount) => format!("heals {}", range(amount.range(user))),
        Effect::Poison {
            least_turns,
            most_turns,
            ..
        } => {
            let turns = range((least_turns.into(), most_turns.into()));
            format!("{} of poison", counted(turns, "turn"))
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

/// ` (crit ×2, buffed)`, or nothing for an ordinary blow. `crit` is in percent.
fn notes_on_a_blow(crit: u32, buffed: bool) -> String {
    let times = Points::from_hundredths(crit.into());
    let mut notes = Vec::new();
    match crit {
        ..100 => notes.push(format!("glancing ×{times}")),
        100 => {}
        _ => notes.push(format!("crit ×{times}")),
    }
    if buffed {
        notes.push("buffed".into());
    }
    if notes.is_empty() {
        return String::new();
    }
    format!(" ({})", notes.join(", "))
}

pub fn tell(field: &Field, event: &Event) -> Line {
    tone(field, event).says(sentence(field, event))
}

fn tone(field: &Field, event: &Event) -> Tone {
    let is_ally = |seat| field.team(seat) == Team::Allies;
    match *event {
        Event::Attacked { target, .. }
        | Event::Hurt { target, .. }
        | Event::Poisoned { target, .. }
        | Event::PoisonBit { target, .. }
            if is_ally(target) =>
        {
            Tone::Bad
        }
        Event::Healed { target, .. } => Tone::for_us(is_ally(target)),
        Event::Fell(seat) => Tone::for_us(!is_ally(seat)),
        Event::FailedToEscape(_) | Event::Ended(Outcome::Lost) => Tone::Bad,
        Event::Ended(Outcome::Won) => Tone::Good,
        Event::Ended(Outcome::Escaped) => Tone::Notice,
        _ => Tone::Plain,
    }
}

fn sentence(field: &Field, event: &Event) -> String {
    let name = |seat| in_a_sentence(field, seat);
    match *event {
        Event::Attacked {
            by,
            target,
            crit,
            buffed,
            damage,
            left,
        } => {
            let hits = name(by).does("hit");
            let notes = notes_on_a_blow(crit, buffed);
            format!("{hits} {} for {damage}{notes}: {left} left.", name(target))
        }
        Event::UsedSkill { by, skill } => {
            let skill = &field.fighters[by].profile.skills[skill];
            format!("{} {}.", name(by).does("use"), thing(&skill.name))
        }
        Event::UsedItem { by, ref item } => {
            format!("{} {} from the pack.", name(by).does("use"), thing(item))
        }
        Event::Hurt {
            target,
            damage,
            left,
        } => format!("{} {damage}: {left} left.", name(target).does("take")),
        Event::Healed {
            target,
            amount,
            now,
        } => format!("{} {amount}, to {now}.", name(target).does("heal")),
        Event::Poisoned { target, turns } => {
            let turns = counted(turns, "turn");
            format!("{} poisoned for {turns}.", name(target).does("be"))
        }
        Event::Cured(target) => format!("{} free of poison.", name(target).does("be")),
        Event::Buffed(target) => format!("{} next attack is doubled.", name(target).possessive()),
        Event::Fizzled => "It fizzles.".into(),
        Event::PoisonBit {
            target,
            damage,
            left,
        } => format!("Poison costs {} {damage}: {left} left.", name(target)),
        Event::Fell(seat) => format!("{}.", name(seat).does("fall")),
        Event::Rested { by, mana } => {
            let regains = name(by).verb("regain");
            format!("{}, and {regains} {mana} mana.", name(by).does("rest"))
        }
        Event::Waited(by) => format!("{}.", name(by).does("wait")),
        Event::FailedToEscape(by) => format!("{} to find a way to escape.", name(by).does("fail")),
        Event::Ended(Outcome::Won) => "Victory! The battle is won.".into(),
        Event::Ended(Outcome::Lost) => "Defeat. The battle is lost.".into(),
        Event::Ended(Outcome::Escaped) if field.round() > ROUND_LIMIT => {
            "Neither side can finish it, and they part.".into()
        }
        Event::Ended(Outcome::Escaped) => "The party escapes.".into(),
    }
}
