//! Words for duels.

use super::english::{Name, thing};
use super::{Ink, Line, Tone, counted};
use crate::content::capitalise;
use crate::rules::RuleSet;
use crate::rules::duel::{Action, Duel, Duellist, Effect, Event, LENGTH, Mark, MarkKind, Whom};
use crate::rules::player::{Ending, Player};
use crate::rules::points::Points;

/// `poison 3×4`
pub fn mark(mark: Mark) -> String {
    let Mark {
        kind,
        amount,
        times,
    } = mark;
    let what = match kind {
        MarkKind::Mending => "mending ",
        MarkKind::Poison => "poison ",
        MarkKind::DamageUp => "damage +",
        MarkKind::DamageDown => "damage -",
        MarkKind::DefenceUp => "defence +",
        MarkKind::DefenceDown => "defence -",
    };
    format!("{what}{amount}×{times}")
}

pub fn marks(fighter: &Duellist) -> String {
    fighter
        .marks()
        .map(|&held| mark(held))
        .collect::<Vec<_>>()
        .join(", ")
}

/// Everything that `action` does, with the damage that `by` would deal at each distance.
pub fn explain(duel: &Duel, by: Player, action: &Action) -> String {
    let mut parts = Vec::new();
    for repeats in action.effects.chunk_by(PartialEq::eq) {
        let once = effect(duel, by, &repeats[0]);
        parts.push(match repeats.len() {
            1 => once,
            times => format!("{times} times, {once}"),
        });
    }
    capitalise(&parts.join("; ")) + "."
}

fn effect(duel: &Duel, by: Player, effect: &Effect) -> String {
    match effect {
        Effect::Move {
            whom: Whom::Oneself,
            tiles,
            ..
        } => {
            let way = if *tiles < 0 { "back" } else { "forward" };
            format!("{way} {}", tiles.abs())
        }
        Effect::Move {
            whom: Whom::Opponent,
            tiles,
            reach,
        } => {
            let moves = if *tiles < 0 { "pushes" } else { "pulls" };
            format!("{moves} them {}{}", tiles.abs(), within(*reach))
        }
        Effect::Attack { percents, piercing } => attack(duel, by, percents, *piercing),
        Effect::Heal(amount) => format!("heals {amount}"),
        Effect::Mark { whom, mark, reach } => {
            format!("{}{}", in_full(*mark, *whom), within(*reach))
        }
        Effect::Undo => "reverses their latest action of this round".into(),
    }
}

fn attack(duel: &Duel, by: Player, percents: &[u32], piercing: bool) -> String {
    let at = |distance| match duel.line().damage(by, percents, piercing, distance) {
        Some(damage) => damage.to_string(),
        None => "-".into(),
    };
    let hits = if piercing { "pierces" } else { "hits" };
    let reach = percents.len() as u32;
    if reach == 1 {
        return format!("{hits} for {} when adjacent", at(1));
    }
    let damages: Vec<String> = (1..=reach).map(at).collect();
    format!("{hits} for {} at distance 1-{reach}", damages.join("/"))
}

fn within(reach: u32) -> String {
    match reach {
        1 => " if adjacent".into(),
        _ if reach < LENGTH as u32 - 1 => format!(" within {reach}"),
        _ => String::new(),
    }
}

fn in_full(mark: Mark, whom: Whom) -> String {
    let Mark {
        kind,
        amount,
        times,
    } = mark;
    let whose = if whom == Whom::Oneself {
        "your"
    } else {
        "their"
    };
    let (what, each) = match kind {
        MarkKind::Mending => (format!("heals {amount} on"), "action"),
        MarkKind::Poison => (format!("{amount} poison on"), "action"),
        MarkKind::DamageUp => (format!("+{amount} damage for"), "attack"),
        MarkKind::DamageDown => (format!("-{amount} damage for"), "attack"),
        MarkKind::DefenceUp => (format!("+{amount} defence for"), "wound"),
        MarkKind::DefenceDown => (format!("-{amount} defence for"), "wound"),
    };
    format!("{what} {whose} next {}", counted(times, each))
}

/// What the queue of `me` would do to an opponent who stands still; or, with none yet, what they did last.
pub fn outlook(duel: &Duel, me: Player) -> String {
    let them = me.other();
    if duel.plan(me).is_empty() {
        return last_plan(duel, them);
    }
    let after = duel.view(me).imagine(duel.plan(me), &[]);
    let dealt = duel.line().fighters[them].health.now() - after.fighters[them].health.now();
    format!(
        "If they stand still: they take {dealt}, you have {}, at distance {}.",
        after.fighters[me].health.now(),
        after.distance()
    )
}

fn last_plan(duel: &Duel, them: Player) -> String {
    let plan = duel.last_plan(them);
    if plan.is_empty() {
        return "Queue actions, then fight. Low priorities (prio) act first.".into();
    }
    let actions = &duel.class(them).actions;
    let names: Vec<&str> = plan.iter().map(|&action| &*actions[action].name).collect();
    format!("Their last plan: {}.", names.join(", "))
}

pub fn tell(duel: &Duel, event: &Event) -> Line {
    let tone = match *event {
        Event::RoundBegan(_) => Tone::Heading,
        Event::Ended(Ending::Drawn) => Tone::Notice,
        Event::Hit {
            target: Player::One,
            ..
        }
        | Event::Ticked {
            who: Player::One,
            kind: MarkKind::Poison,
            ..
        }
        | Event::Undid {
            of: Player::One, ..
        } => Tone::Bad,
        Event::Ended(Ending::Won(winner)) => Tone::for_us(winner == Player::One),
        _ => Tone::Plain,
    };
    tone.of(sentence(duel, event))
}

fn sentence(duel: &Duel, event: &Event) -> Line {
    let ink = |player| [Ink::Friend, Ink::Foe][player];
    let name = |player| Name::new(duel.name(player));
    let does = |player, verb| name(player).inked_does(ink(player), verb);
    let action_name =
        |player, action: usize| Ink::Thing.on(&duel.class(player).actions[action].name);
    let wound = |player: Player, damage: Points, left: Points| {
        [Ink::Harm, Ink::Thing][player].on(damage) + Ink::Aside.on(format!(": {left} left."))
    };
    let rise = |amount: Points, now: Points| Ink::Gain.on(amount) + format!(", to {now}.");
    match *event {
        Event::Picked(player) => {
            does(player, "fight") + format!(" as {}.", thing(&duel.class(player).name))
        }
        Event::RoundBegan(round) => Tone::Plain.says(format!("Round {round}.")),
        Event::Acted { by, action } => {
            ink(by).on(name(by).first()) + ": " + action_name(by, action) + "."
        }
        Event::Moved { who, tiles: 0, .. } => does(who, "have") + " no room to move.",
        Event::Moved {
            who,
            tiles,
            distance,
        } => {
            let way = if tiles > 0 { "forward" } else { "back" };
            let tiles = counted(tiles.abs(), "tile");
            does(who, "go") + format!(" {tiles} {way}, to distance {distance}.")
        }
        Event::Hit {
            target,
            damage,
            left,
        } => does(target, "take") + " " + wound(target, damage, left),
        Event::Missed { distance } => {
            Tone::Plain.says(format!("It misses at distance {distance}."))
        }
        Event::Healed { who, amount, now } => does(who, "heal") + " " + rise(amount, now),
        Event::Marked { who, mark: given } => {
            does(who, "gain") + " " + Ink::Mana.on(mark(given)) + "."
        }
        Event::Ticked {
            who,
            kind: MarkKind::Poison,
            amount,
            now,
        } => {
            Tone::Plain.says("Poison costs ")
                + ink(who).on(name(who))
                + " "
                + wound(who, amount, now)
        }
        Event::Ticked {
            who, amount, now, ..
        } => does(who, "mend") + " " + rise(amount, now),
        Event::Undid { of, action } => {
            ink(of).on(name(of).possessive()) + " " + action_name(of, action) + " is reversed."
        }
        Event::NothingToUndo => Tone::Plain.says("There is nothing to reverse."),
        Event::Ended(Ending::Won(winner)) => does(winner, "win") + " the duel.",
        Event::Ended(Ending::Drawn) => Tone::Plain.says("The duel is drawn."),
    }
}
