//! Words for party battles.

use super::english::{Name, thing};
use super::{Ink, Line, Tone, counted, listed};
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
    let Fighter { health, mana, .. } = fighter;
    format!("Health {health}, mana {mana}, {}", lasting_numbers(fighter))
}

/// What a battle's screen does not show of a fighter.
pub fn strengths(fighter: &Fighter) -> String {
    format!("Has {}", lasting_numbers(fighter))
}

fn lasting_numbers(fighter: &Fighter) -> String {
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
    format!("damage {damage}{crits}, armour {armour}, initiative {initiative}.{skills}")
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
pub fn effects_in_brief(
    ability: &Ability,
    user: Option<&Profile>,
    target: Option<&Fighter>,
) -> String {
    worded_effects(ability, user, target, "")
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
    tone(field, event).of(sentence(field, event))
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

fn sentence(field: &Field, event: &Event) -> Line {
    let is_ally = |seat| field.team(seat) == Team::Allies;
    let ink = |seat| if is_ally(seat) { Ink::Friend } else { Ink::Foe };
    let name = |seat| in_a_sentence(field, seat);
    let does = |seat, verb| name(seat).inked_does(ink(seat), verb);
    let wound =
        |seat, damage: Points| if is_ally(seat) { Ink::Harm } else { Ink::Thing }.on(damage);
    let leaving = |left: Points| Ink::Aside.on(format!(": {left} left."));
    match *event {
        Event::Attacked {
            by,
            target,
            crit,
            buffed,
            damage,
            left,
        } => {
            does(by, "hit")
                + " "
                + ink(target).on(name(target))
                + " for "
                + wound(target, damage)
                + notes_on_a_blow(crit, buffed)
                + leaving(left)
        }
        Event::UsedSkill { by, skill } => {
            let skill = &field.fighters[by].profile.skills[skill];
            does(by, "use") + " " + Ink::Mana.on(thing(&skill.name)) + "."
        }
        Event::UsedItem { by, ref item } => {
            does(by, "use") + " " + Ink::Thing.on(thing(item)) + " from the pack."
        }
        Event::Hurt {
            target,
            damage,
            left,
        } => does(target, "take") + " " + wound(target, damage) + leaving(left),
        Event::Healed {
            target,
            amount,
            now,
        } => does(target, "heal") + " " + Ink::Gain.on(amount) + format!(", to {now}."),
        Event::Poisoned { target, turns } => {
            does(target, "be") + format!(" poisoned for {}.", counted(turns, "turn"))
        }
        Event::Cured(target) => does(target, "be") + " free of poison.",
        Event::Buffed(target) => {
            ink(target).on(name(target).possessive()) + " next attack is doubled."
        }
        Event::Fizzled => Tone::Plain.says("It fizzles."),
        Event::PoisonBit {
            target,
            damage,
            left,
        } => {
            Tone::Plain.says("Poison costs ")
                + ink(target).on(name(target))
                + " "
                + wound(target, damage)
                + leaving(left)
        }
        Event::Fell(seat) => does(seat, "fall") + ".",
        Event::Rested { by, mana } => {
            does(by, "rest")
                + format!(", and {} ", name(by).verb("regain"))
                + Ink::Mana.on(format!("{mana} mana"))
                + "."
        }
        Event::Waited(by) => does(by, "wait") + ".",
        Event::Thwarted(by) => does(by, "lose") + " a turn: the target has fallen.",
        Event::FailedToEscape(by) => does(by, "fail") + " to find a way to escape.",
        Event::Ended(outcome) => Tone::Plain.says(ending(field, outcome)),
    }
}

fn ending(field: &Field, outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Won => "Victory! The battle is won.",
        Outcome::Lost => "Defeat. The battle is lost.",
        Outcome::Escaped if field.round() > ROUND_LIMIT => {
            "Neither side can finish it, and they part."
        }
        Outcome::Escaped => "The party escapes.",
    }
}
