//! Trying every move of a tiny contest, with no code of any search, and making such contests at random.

use std::collections::HashMap;

use crate::rules::adventure::{Contest, Move};
use crate::rules::battle::{self, Field};
use crate::rules::cards::{self, ROWS, Slot};
use crate::rules::dice::Dice;
use crate::rules::duel;
use crate::rules::fingerprint::Fingerprint;

/// Each different state that `start` can end in, with moves that lead there.
pub fn every_end(start: &Contest) -> Vec<(Contest, Vec<Move>)> {
    let mut ends = Vec::new();
    let mut seen = HashMap::<(u64, u32), Vec<Contest>>::new();
    let mut open = vec![(start.clone(), Vec::new())];
    while let Some((contest, so_far)) = open.pop() {
        let print = contest.fingerprint(Fingerprint::EMPTY).value();
        let alike = seen.entry((print, contest.round())).or_default();
        if alike.contains(&contest) {
            continue;
        }
        alike.push(contest.clone());
        if contest.ending().is_some() {
            ends.push((contest, so_far));
            continue;
        }
        for play in every_move(&contest) {
            if contest.check(&play).is_ok() {
                let mut next = contest.clone();
                next.play(&play).unwrap();
                open.push((next, [&so_far[..], &[play]].concat()));
            }
        }
    }
    ends
}

/// The rules refuse most of them.
fn every_move(contest: &Contest) -> Vec<Move> {
    match contest {
        Contest::Battle(battle) => in_a_battle(battle.field())
            .into_iter()
            .map(Move::Battle)
            .collect(),
        Contest::Duel(_) => in_a_duel().into_iter().map(Move::Duel).collect(),
        Contest::Cards(_) => at_a_table().into_iter().map(Move::Cards).collect(),
    }
}

fn in_a_battle(field: &Field) -> Vec<battle::Command> {
    use battle::Command::{Attack, Escape, Instinct, Item, Rest, Skill, Wait};
    let seats = 0..field.fighters.len();
    let mut commands = vec![Instinct, Rest, Wait, Escape];
    commands.extend(seats.clone().map(Attack));
    for target in seats.map(Some).chain([None]) {
        commands.extend((0..2).flat_map(|place| [Skill(place, target), Item(place, target)]));
    }
    commands
}

/// With the class of [`TINY_CLASS`].
fn in_a_duel() -> Vec<duel::Command> {
    use duel::Command::{Commit, Next, Plan};
    vec![Plan(vec![0]), Plan(vec![1]), Commit, Next]
}

/// A data file for [`tiny_rival`]: one action a round, of two.
pub const TINY_CLASS: &str = "
    actions.poke = { cost = 1, priority = 1, effects = [{ kind = 'attack', percents = [100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100] }] }
    actions.patch = { cost = 1, priority = 1, effects = [{ kind = 'heal', amount = 1 }] }
    classes.tiny = { health = 6, damage = 3, defence = 0, energy = 1, actions = ['poke', 'patch'] }";

/// The section for a rival `R`.
pub fn tiny_rival(dice: &mut Dice) -> String {
    format!(
        "rivals.R = {{ class = 'tiny', hero_class = 'tiny', health = {}, plan = [{}], drops = 'none' }}",
        dice.between(2, 9),
        ["['poke']", "['patch'], ['poke']", "['poke'], []"][dice.index(3)],
    )
}

/// With no hero, and no more than two cards in the hand or in a row.
fn at_a_table() -> Vec<cards::Command> {
    use cards::Command::{Ability, Attack, AttackHero, Concede, EndTurn, Environment, Place};
    let slots = || (0..ROWS).flat_map(|row| (0..2).map(move |place| Slot { row, place }));
    let mut commands = vec![EndTurn, Concede];
    for hand in 0..2 {
        commands.push(Place { hand });
        commands.extend((0..ROWS).map(|row| Environment { hand, row }));
    }
    for by in slots() {
        commands.push(AttackHero { by });
        commands.extend(slots().flat_map(|target| [Attack { by, target }, Ability { by, target }]));
    }
    commands
}

/// The section for a riddle `C`.
pub fn tiny_riddle(dice: &mut Dice) -> String {
    format!(
        "tables.C = {{ stake = {}, drops = 'none', riddle = {{ mana = 5, health = {}, \
         yours = ['berserker', 'ripper'], theirs = [{}], hand = ['firestorm'] }} }}",
        dice.between(1, 4),
        dice.between(1, 6),
        ["", "'warden'"][dice.index(2)],
    )
}

/// The sections for an open band `B`, an ally `A` and an item `v`, to meet a hero of about ten health.
pub fn tiny_band(dice: &mut Dice) -> String {
    let mut lines = Vec::new();
    for name in ["trick", "knack"] {
        lines.push(format!(
            "skills.{name} = {{ mana = 2, {} }}",
            tiny_ability(dice)
        ));
    }
    lines.push(format!("items.charm = {{ {} }}", tiny_ability(dice)));
    // The hero counts as level 4, so he can escape from a band of level 8.
    let band_level = if dice.percent(20) { 8 } else { 1 };
    for (name, skill, level) in [
        ("imp", "trick", band_level),
        ("elf", "trick", band_level),
        ("pal", "knack", 1),
    ] {
        let skills = if dice.percent(60) {
            format!("'{skill}'")
        } else {
            String::new()
        };
        lines.push(format!(
            "fighters.{name} = {{ health = {}, damage = {}, mana = {}, initiative = {}, skills = [{skills}] }}",
            f64::from(2 * dice.between(1, 4)) / f64::from(level),
            f64::from(2 * dice.between(2, 3)) / f64::from(level),
            dice.between(1, 2),
            dice.between(0, 12),
        ));
    }
    lines.push(format!(
        "bands.B = {{ tactics = 'open', level = {band_level}, members = [{}], order = '{}', drops = 'none' }}",
        ["'imp'", "'imp', 'elf'"][dice.index(2)],
        ["initiative", "alternating", "speed"][dice.index(3)],
    ));
    lines.push("allies.A = { like = 'pal', level = 1 }".into());
    lines.push("treasures.v = { kind = 'item', name = 'charm' }".into());
    lines.join("\n")
}

fn tiny_ability(dice: &mut Dice) -> String {
    let (targets, effect) = [
        (
            ["enemy", "all_enemies"],
            "kind = 'damage', amount = 2, die = 4",
        ),
        (
            ["random_enemy", "enemy"],
            "kind = 'poison', amount = 2, turns = 1, most_turns = 3",
        ),
        (["ally", "all_allies"], "kind = 'heal', amount = 1"),
        (["ally", "all_allies"], "kind = 'buff'"),
    ][dice.index(4)];
    format!(
        "target = '{}', effects = [{{ {effect} }}]",
        targets[dice.index(2)]
    )
}
