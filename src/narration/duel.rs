//! Words for duels.

use super::{Line, Tone, counted};
use crate::content::capitalise;
use crate::rules::RuleSet;
use crate::rules::duel::{Action, Duel, Duellist, Effect, Event, LENGTH, Mark, MarkKind, Whom};
use crate::rules::player::{Ending, Player};

/// `poison 3×4`
pub fn mark(
    Mark {
        kind,
        amount,
        times,
    }: Mark,
) -> String {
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
    let effect = |effect: &Effect| match effect {
        Effect::Move {
            whom: Whom::Oneself,
            tiles,
            ..
        } => {
            format!(
                "{} {}",
                if *tiles < 0 { "back" } else { "forward" },
                tiles.abs()
            )
        }
        Effect::Move {
            whom: Whom::Opponent,
            tiles,
            reach,
        } => {
            format!(
                "{} them {}{}",
                if *tiles < 0 { "pushes" } else { "pulls" },
                tiles.abs(),
                within(*reach)
            )
        }
        Effect::Attack { percents, piercing } => {
            let at = |distance| {
                duel.line()
                    .damage(by, percents, *piercing, distance)
                    .map_or("-".into(), |damage| damage.to_string())
            };
            let kind = if *piercing { "pierces" } else { "hits" };
            match percents.len() as u32 {
                1 => format!("{kind} for {} when adjacent", at(1)),
                reach => format!(
                    "{kind} for {} at distance 1-{reach}",
                    (1..=reach).map(at).collect::<Vec<_>>().join("/")
                ),
            }
        }
        Effect::Heal(amount) => format!("heals {amount}"),
        Effect::Mark { whom, mark, reach } => {
            format!("{}{}", in_full(*mark, *whom), within(*reach))
        }
        Effect::Undo => "reverses their latest action of this round".into(),
    };
    let part = |same: &[Effect]| {
        if same.len() == 1 {
            effect(&same[0])
        } else {
            format!("{} times, {}", same.len(), effect(&same[0]))
        }
    };
    let text = action
        .effects
        .chunk_by(PartialEq::eq)
        .map(part)
        .collect::<Vec<_>>()
        .join("; ");
    capitalise(&text) + "."
}

fn within(reach: u32) -> String {
    match reach {
        1 => " if adjacent".into(),
        _ if reach < LENGTH as u32 - 1 => format!(" within {reach}"),
        _ => String::new(),
    }
}

fn in_full(
    Mark {
        kind,
        amount,
        times,
    }: Mark,
    whom: Whom,
) -> String {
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
    if duel.plan(me).is_empty() {
        let theirs: Vec<&str> = duel
            .last_plan(me.other())
            .iter()
            .map(|&action| &*duel.class(me.other()).actions[action].name)
            .collect();
        return match theirs.is_empty() {
            true => "Queue actions, then fight. Low priorities (prio) act first.".into(),
            false => format!("Their last plan: {}.", theirs.join(", ")),
        };
    }
    let (before, after) = (duel.line(), duel.view(me).imagine(duel.plan(me), &[]));
    let dealt = before.fighters[me.other()].health.now() - after.fighters[me.other()].health.now();
    format!(
        "If they stand still: they take {dealt}, you have {}, at distance {}.",
        after.fighters[me].health.now(),
        after.distance()
    )
}

pub fn tell(duel: &Duel, event: &Event) -> Line {
    let name = |player| duel.name(player);
    let action = |player, action: usize| &duel.class(player).actions[action].name;
    let wound = |player| {
        if player == Player::One {
            Tone::Bad
        } else {
            Tone::Plain
        }
    };
    match *event {
        Event::Picked(player) => Tone::Plain.says(format!(
            "{} fights as {}.",
            name(player),
            duel.class(player).name
        )),
        Event::RoundBegan(round) => Tone::Heading.says(format!("Round {round}.")),
        Event::Acted { by, action: chosen } => {
            Tone::Notice.says(format!("{}: {}.", name(by), action(by, chosen)))
        }
        Event::Moved { who, tiles: 0, .. } => {
            Tone::Plain.says(format!("{} has no room to move.", name(who)))
        }
        Event::Moved {
            who,
            tiles,
            distance,
        } => {
            let way = if tiles > 0 { "forward" } else { "back" };
            Tone::Plain.says(format!(
                "{} goes {} {way}, to distance {distance}.",
                name(who),
                counted(tiles.abs(), "tile")
            ))
        }
        Event::Hit {
            target,
            damage,
            left,
        } => wound(target).says(format!("{} takes {damage}: {left} left.", name(target))),
        Event::Missed { distance } => {
            Tone::Plain.says(format!("It misses at distance {distance}."))
        }
        Event::Healed { who, amount, now } => {
            Tone::Plain.says(format!("{} heals {amount}, to {now}.", name(who)))
        }
        Event::Marked { who, mark: given } => {
            Tone::Plain.says(format!("{} gains {}.", name(who), mark(given)))
        }
        Event::Ticked {
            who,
            kind: MarkKind::Poison,
            amount,
            now,
        } => wound(who).says(format!("Poison costs {} {amount}: {now} left.", name(who))),
        Event::Ticked {
            who, amount, now, ..
        } => Tone::Plain.says(format!("{} mends {amount}, to {now}.", name(who))),
        Event::Undid { of, action: undone } => wound(of).says(format!(
            "{}'s {} is reversed.",
            name(of),
            action(of, undone)
        )),
        Event::NothingToUndo => Tone::Plain.says("There is nothing to reverse."),
        Event::Ended(Ending::Won(winner)) => {
            Tone::for_us(winner == Player::One).says(format!("{} wins the duel.", name(winner)))
        }
        Event::Ended(Ending::Drawn) => Tone::Notice.says("The duel is drawn."),
    }
}
