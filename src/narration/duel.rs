//! Words for duels.

use super::english::{Name, thing};
use super::{Line, Tone, counted};
use crate::content::capitalise;
use crate::rules::RuleSet;
use crate::rules::duel::{Action, Duel, Duellist, Effect, Event, LENGTH, Mark, MarkKind, Whom};
use crate::rules::player::{Ending, Player};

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
        Event::Acted { .. } | Event::Ended(Ending::Drawn) => Tone::Notice,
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
    tone.says(sentence(duel, event))
}

fn sentence(duel: &Duel, event: &Event) -> String {
    let name = |player| Name::new(duel.name(player));
    let action_name = |player, action: usize| &duel.class(player).actions[action].name;
    match *event {
        Event::Picked(player) => {
            let class = thing(&duel.class(player).name);
            format!("{} as {class}.", name(player).does("fight"))
        }
        Event::RoundBegan(round) => format!("Round {round}."),
        Event::Acted { by, action } => {
            format!("{}: {}.", name(by).first(), action_name(by, action))
        }
        Event::Moved { who, tiles: 0, .. } => {
            format!("{} no room to move.", name(who).does("have"))
        }
        Event::Moved {
            who,
            tiles,
            distance,
        } => {
            let goes = name(who).does("go");
            let way = if tiles > 0 { "forward" } else { "back" };
            let tiles = counted(tiles.abs(), "tile");
            format!("{goes} {tiles} {way}, to distance {distance}.")
        }
        Event::Hit {
            target,
            damage,
            left,
        } => format!("{} {damage}: {left} left.", name(target).does("take")),
        Event::Missed { distance } => format!("It misses at distance {distance}."),
        Event::Healed { who, amount, now } => {
            format!("{} {amount}, to {now}.", name(who).does("heal"))
        }
        Event::Marked { who, mark: given } => {
            format!("{} {}.", name(who).does("gain"), mark(given))
        }
        Event::Ticked {
            who,
            kind: MarkKind::Poison,
            amount,
            now,
        } => format!("Poison costs {} {amount}: {now} left.", name(who)),
        Event::Ticked {
            who, amount, now, ..
        } => format!("{} {amount}, to {now}.", name(who).does("mend")),
        Event::Undid { of, action } => {
            let action = action_name(of, action);
            format!("{} {action} is reversed.", name(of).possessive())
        }
        Event::NothingToUndo => "There is nothing to reverse.".into(),
        Event::Ended(Ending::Won(winner)) => format!("{} the duel.", name(winner).does("win")),
        Event::Ended(Ending::Drawn) => "The duel is drawn.".into(),
    }
}
