//! The lines that set up a battle in the arena.

use super::common::next_in_table;
use super::{Act, Choice, Page};
use crate::content::{Data, ORDERS, TACTICS, name_in};
use crate::game::{BattleLineup, Lineup};
use crate::narration::{battle, listed};
use crate::rules::battle::{MAX_PER_SIDE, Order, Tactics};
use crate::rules::player::Player;

/// The menu goes round these. A flag can give any level.
const HIGHEST_LEVEL: u32 = 9;
/// The fullest pack in the menu has this many of each item.
const MOST_OF_EACH: usize = 2;

pub fn battle_settings(data: &Data, lineup: &BattleLineup) -> Vec<Choice> {
    let mut choices = vec![
        turn_order(lineup),
        tactics(lineup),
        pack(data, lineup),
        escape(lineup),
    ];
    choices.push(level("Allies' level", Player::One, lineup));
    choices.extend(fighters("Ally", Player::One, data, lineup));
    choices.push(level("Enemies' level", Player::Two, lineup));
    choices.extend(fighters("Enemy", Player::Two, data, lineup));
    choices
}

/// A line that shows `value`. Choosing it shows the same page after the `change`.
fn setting(
    label: &str,
    value: &str,
    lineup: &BattleLineup,
    change: impl FnOnce(&mut BattleLineup),
) -> Choice {
    let mut next = lineup.clone();
    change(&mut next);
    Choice::new(label, Act::Revise(Page::Lineup(Lineup::Battle(next)))).note(value)
}

fn turn_order(lineup: &BattleLineup) -> Choice {
    let order = lineup.order;
    let rule = match order {
        Order::Initiative => "Each round, everyone rolls d20 + initiative; the highest goes first.",
        Order::Alternating => "The sides take turns, each cycling through its members.",
        Order::Speed => "Quick fighters act more often than slow ones.",
    };
    setting("Turn order", name_in(ORDERS, order), lineup, |next| {
        next.order = next_in_table(ORDERS, order)
    })
    .detail(rule)
}

fn tactics(lineup: &BattleLineup) -> Choice {
    let tactics = lineup.tactics;
    let rule = match tactics {
        Tactics::Dice => "Dice decide crits, skills and what each enemy does.",
        Tactics::Open => "Every roll takes its middle value, and each enemy shows its next move.",
    };
    setting("Tactics", name_in(TACTICS, tactics), lineup, |next| {
        next.tactics = next_in_table(TACTICS, tactics)
    })
    .detail(rule)
}

fn pack(data: &Data, lineup: &BattleLineup) -> Choice {
    let items = &data.party().items;
    let of_each = lineup.pack.len() / items.len();
    let value = match of_each {
        0 => "empty".into(),
        _ => format!("{of_each} of each item"),
    };
    let more = (0..items.len())
        .collect::<Vec<_>>()
        .repeat((of_each + 1) % (MOST_OF_EACH + 1));
    let names = listed((0..items.len()).map(|item| &items[item].name));
    setting("Pack", &value, lineup, |next| next.pack = more)
        .detail(format!("The items are {names}."))
}

fn escape(lineup: &BattleLineup) -> Choice {
    let value = if lineup.may_escape {
        "allowed"
    } else {
        "barred"
    };
    setting("Escape", value, lineup, |next| next.may_escape ^= true)
        .detail("An escape counts as a draw.")
}

fn level(label: &str, side: Player, lineup: &BattleLineup) -> Choice {
    let level = lineup.levels[side];
    setting(label, &level.to_string(), lineup, |next| {
        next.levels[side] = level % HIGHEST_LEVEL + 1
    })
    .detail("It multiplies health, armour, damage, dice and poison.")
}

/// A side with room has one empty place at its end.
fn fighters(word: &str, side: Player, data: &Data, lineup: &BattleLineup) -> Vec<Choice> {
    let party = data.party();
    let line = |place: usize| {
        let label = format!("{word} {}", place + 1);
        let change = |next: &mut BattleLineup| {
            change_fighter(&mut next.sides[side], place, party.fighters.len())
        };
        match lineup.sides[side].get(place) {
            Some(&kind) => {
                let fighter = party.fighter(kind, lineup.levels[side]);
                setting(&label, &fighter.profile.name, lineup, change)
                    .detail(battle::stats(&fighter))
            }
            None => setting(&label, "nobody", lineup, change),
        }
    };
    (0..MAX_PER_SIDE.min(lineup.sides[side].len() + 1))
        .map(line)
        .collect()
}

/// Puts the next of `kinds` of fighter at `place`. After the last kind, the end of a side is left empty.
fn change_fighter(side: &mut Vec<usize>, place: usize, kinds: usize) {
    let Some(&kind) = side.get(place) else {
        side.push(0);
        return;
    };
    let can_be_empty = place > 0 && place + 1 == side.len();
    if can_be_empty && kind + 1 == kinds {
        side.pop();
    } else {
        side[place] = (kind + 1) % kinds;
    }
}
