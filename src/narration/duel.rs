//! Words for duels.

use super::english::{Name, thing};
use super::{Ink, Line, Tone, counted};
use crate::content::capitalise;
use crate::rules::RuleSet;
use crate::rules::adventure::Rival;
use crate::rules::duel::{
    self, Action, Class, Duel, Duellist, Effect, Event, LENGTH, Mark, MarkKind, ROUND_LIMIT, Whom,
};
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

/// Everything that `action` does, with the damage that `by` would deal at each distance, as told `to` a player.
pub fn explain(duel: &Duel, to: Player, by: Player, action: &Action) -> String {
    let mut parts = Vec::new();
    for repeats in action.effects.chunk_by(PartialEq::eq) {
        let once = effect(duel, to, by, &repeats[0]);
        parts.push(match repeats.len() {
            1 => once,
            times => format!("{times} times, {once}"),
        });
    }
    capitalise(&parts.join("; ")) + "."
}

fn effect(duel: &Duel, to: Player, by: Player, effect: &Effect) -> String {
    let is_on_you = |whom| (whom == Whom::Oneself) == (by == to);
    let whose = |whom| if is_on_you(whom) { "your" } else { "their" };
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
            let whom = if is_on_you(Whom::Opponent) {
                "you"
            } else {
                "them"
            };
            format!("{moves} {whom} {}{}", tiles.abs(), within(*reach))
        }
        Effect::Attack { percents, piercing } => attack(duel, by, percents, *piercing),
        Effect::Heal(amount) => format!("heals {amount}"),
        Effect::Mark { whom, mark, reach } => {
            format!("{}{}", in_full(*mark, whose(*whom)), within(*reach))
        }
        Effect::Undo => format!(
            "reverses {} latest action of this round",
            whose(Whom::Opponent)
        ),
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

fn in_full(mark: Mark, whose: &str) -> String {
    let Mark {
        kind,
        amount,
        times,
    } = mark;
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

/// `Advance 3 at 3, Cleave at 9`
pub fn timed(class: &Class, plan: &[usize]) -> String {
    let actions = class.timed(plan);
    in_turn(actions.map(|(action, time)| format!("{} at {time}", action.name)))
}

/// `Advance 3, Cleave`
pub fn untimed(class: &Class, plan: &[usize]) -> String {
    in_turn(
        plan.iter()
            .map(|&action| class.actions[action].name.to_string()),
    )
}

fn in_turn(actions: impl Iterator<Item = String>) -> String {
    let actions: Vec<String> = actions.collect();
    if actions.is_empty() {
        return "waits".into();
    }
    actions.join(", ")
}

/// What can be known of a rival from the map: his plan, or else what his class is like.
pub(super) fn terms_of(rival: &Rival) -> String {
    let class = &rival.classes[rival.class];
    let routine = rival.terms.routine.iter();
    let rounds: Vec<String> = routine.map(|plan| untimed(class, plan)).collect();
    let his_way = match rounds.is_empty() {
        true => class.description.to_string(),
        false => format!("The plan, over and over: {}.", rounds.join("; then ")),
    };
    match rival.hero_class.map(|place| &rival.classes[place].name) {
        Some(name) => format!("You fight as {}. {his_way}", thing(name)),
        None => his_way,
    }
}

/// `Sable's plan`
pub fn whose_plan(duel: &Duel) -> String {
    let whose = Name::new(duel.name(Player::Two)).possessive();
    format!("{} plan", capitalise(&whose))
}

/// Each round of player two's routine once, from this one on, with its number.
pub fn coming_rounds(duel: &Duel) -> impl Iterator<Item = (u32, &[usize])> {
    let rounds = (duel.round()..=ROUND_LIMIT).take(duel.terms().routine.len());
    rounds.filter_map(|round| Some((round, duel.terms().foretold(round)?)))
}

/// What follows the [`coming_rounds`].
pub fn after_the_coming_rounds(duel: &Duel) -> String {
    match duel.terms().routine.len() as u32 {
        rounds if duel.round() + rounds > ROUND_LIMIT => {
            format!("The duel is drawn after round {ROUND_LIMIT}.")
        }
        1 => "Every round is the same.".into(),
        _ => "Then the same again.".into(),
    }
}

/// `Round 2: Advance 3 at 3, Cleave at 9.`, for each of the [`coming_rounds`], and what follows them.
pub fn routine(duel: &Duel) -> Vec<String> {
    let class = duel.class(Player::Two);
    coming_rounds(duel)
        .map(|(round, plan)| format!("Round {round}: {}.", timed(class, plan)))
        .chain([after_the_coming_rounds(duel)])
        .collect()
}

/// How a round that is known in full would leave `me`.
pub(super) fn round_end(line: &duel::Line, me: Player) -> String {
    let [mine, theirs] = [me, me.other()].map(|player| line.fighters[player].health.now());
    match line.ending() {
        Some(Ending::Won(winner)) if winner == me => format!("You win, with {mine} left."),
        Some(Ending::Won(_)) => "You fall this round.".into(),
        Some(Ending::Drawn) => "You both fall this round.".into(),
        None => format!(
            "The round ends {mine} to {theirs}, at distance {}.",
            line.distance()
        ),
    }
}

/// What the queue of `me` would do: against a plan that is foretold, or to an opponent who stands
/// still. With neither queue to go on, it is what they did last.
pub fn outlook(duel: &Duel, me: Player) -> String {
    let them = me.other();
    let after = duel.view(me).foresee(duel.plan(me));
    if duel.foretold(them).is_some() {
        return round_end(&after, me);
    }
    if duel.plan(me).is_empty() {
        return last_plan(duel, them);
    }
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
    format!("Their last plan: {}.", untimed(duel.class(them), plan))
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
