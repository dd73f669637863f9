//! Words for what a choice in a battle or a duel would do.

use super::battle::{name, range};
use super::duel::{mark, round_end};
use super::{counted, listed};
use crate::content::capitalise;
use crate::rules::battle::{Fate, Field};
use crate::rules::duel::{Action, Duel, Effect, Event, MarkKind, Preview};
use crate::rules::player::Ending;

/// `Red Goblin: would have 0-8 health, 75% to fall.`, for each fighter.
pub fn fates(field: &Field, fates: &[Fate]) -> String {
    let sentences: Vec<String> = fates
        .iter()
        .map(|fate| format!("{}: {}.", name(field, fate.seat), fate_of(field, fate)))
        .collect();
    sentences.join(" ")
}

fn fate_of(field: &Field, fate: &Fate) -> String {
    let now = field.fighters[fate.seat].health.now();
    if fate.fall_chance == 100 {
        return "falls for certain".into();
    }
    let parts = [
        (fate.left != (now, now)).then(|| format!("would have {} health", range(fate.left))),
        (fate.fall_chance > 0).then(|| format!("{}% to fall", fate.fall_chance)),
        fate.is_poisoned.then(|| "poisoned".into()),
        fate.is_cured.then(|| "cured".into()),
        fate.is_buffed.then(|| "buffed".into()),
    ];
    let parts: Vec<String> = parts.into_iter().flatten().collect();
    if parts.is_empty() {
        return "no change".into();
    }
    parts.join(", ")
}

/// `, kills 75%`, to follow an amount. It is empty where nobody can fall.
pub fn kill_odds(fates: &[Fate]) -> String {
    match fates.iter().map(|fate| fate.fall_chance).max() {
        None | Some(0) => String::new(),
        Some(100) => ", kills".into(),
        Some(chance) => format!(", kills {chance}%"),
    }
}

/// The most telling thing that an action in a duel would do, in a word or two.
pub fn action_in_brief(preview: &Preview) -> String {
    if preview.events.is_empty() {
        return if wins(preview) {
            "not needed"
        } else {
            "too late"
        }
        .into();
    }
    if preview.is_reversed {
        return "is reversed".into();
    }
    if let Some(damage) = preview.damage() {
        let kills = preview.is_final && wins(preview);
        let verb = if kills { "kills," } else { "hits" };
        return format!("{verb} {damage}");
    }
    let is_a_miss = |event: &&Event| matches!(event, Event::Missed { .. });
    let event = preview.events.iter().find(is_a_miss);
    match *event.unwrap_or(&preview.events[0]) {
        Event::Missed { .. } => "misses".into(),
        Event::Moved { tiles: 0, .. } => "no room".into(),
        Event::Moved { distance, .. } => {
            format!("distance {}", last_distance(preview).unwrap_or(distance))
        }
        Event::Healed { amount, .. } => format!("heals {amount}"),
        Event::Marked { mark, .. } => match mark.kind {
            MarkKind::Mending => format!("mends {}×{}", mark.amount, mark.times),
            MarkKind::Poison => format!("poison {}×{}", mark.amount, mark.times),
            MarkKind::DamageUp => format!("damage +{}", mark.amount),
            MarkKind::DamageDown => format!("damage -{}", mark.amount),
            MarkKind::DefenceUp => format!("defence +{}", mark.amount),
            MarkKind::DefenceDown => format!("defence -{}", mark.amount),
        },
        Event::Undid { .. } => "reverses".into(),
        _ if preview.is_certain => "no effect".into(),
        _ => "if they act".into(),
    }
}

/// Where an action that moves anyone leaves the two.
fn last_distance(preview: &Preview) -> Option<u32> {
    preview.events.iter().rev().find_map(|event| match *event {
        Event::Moved { distance, .. } => Some(distance),
        _ => None,
    })
}

/// `If they stand still, they take 18 (82 left).` Against a plan, it goes on to the end of the round.
pub fn action_in_full(duel: &Duel, preview: &Preview) -> String {
    let mut parts = what_it_does(duel, preview);
    if preview.is_certain {
        let ending = round_end(&preview.after, preview.by);
        return format!("{}. {ending}", capitalise(&listed(parts)));
    }
    if preview.is_final && wins(preview) {
        parts.push("you win".into());
    }
    format!("If they stand still, {}.", listed(parts))
}

fn what_it_does(duel: &Duel, preview: &Preview) -> Vec<String> {
    if preview.events.is_empty() {
        return vec!["the duel is over before this".into()];
    }
    let part = |event: &Event| {
        let whom = |who| if who == preview.by { "you" } else { "they" };
        match *event {
            Event::Moved { who, tiles: 0, .. } => format!("{} have no room to move", whom(who)),
            Event::Moved { who, tiles, .. } => {
                let way = if tiles > 0 { "forward" } else { "back" };
                format!("{} go {} {way}", whom(who), counted(tiles.abs(), "tile"))
            }
            Event::Hit { damage, left, .. } => format!("they take {damage} ({left} left)"),
            Event::Missed { distance } => format!("it misses at distance {distance}"),
            Event::Healed { amount, .. } => format!("you heal {amount}"),
            Event::Marked { who, mark: given } => format!("{} gain {}", whom(who), mark(given)),
            Event::Undid { of, action } => {
                format!("you reverse their {}", duel.class(of).actions[action].name)
            }
            _ => "there is nothing to reverse".into(),
        }
    };
    let mut parts: Vec<String> = preview.events.iter().map(part).collect();
    parts.dedup();
    if preview.is_reversed {
        parts.push("they reverse it".into());
    }
    parts
}

/// Whether `action` is a plain move that goes its whole way, so that its preview leaves nothing to explain.
pub fn tells_it_all(preview: &Preview, action: &Action) -> bool {
    match (&action.effects[..], &preview.events[..]) {
        (
            [Effect::Move { tiles, .. }],
            [
                Event::Moved {
                    who, tiles: gone, ..
                },
            ],
        ) => *who == preview.by && tiles == gone,
        _ => false,
    }
}

fn wins(preview: &Preview) -> bool {
    preview.after.ending() == Some(Ending::Won(preview.by))
}
