//! One value changed anywhere gives an error, or a run that plays on.
//!
//! `UNDERCOIL_MUTATIONS` is how many changes each test tries.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use serde_json::{Value, json};

use super::random_play::{CROWDED, begin, look_at_everything, play_on, starts};
use crate::content::drawn::{EVERY_RULE, drawn_level, tiny};
use crate::formats::{v1, v2};
use crate::players::Style;
use crate::rules::adventure::{Level, Run};
use crate::rules::dice::Dice;
use crate::solver::{self, Budget};

const CHANGES_TO_A_DOCUMENT: u64 = 20;

/// Enum variants that hold nothing, in their families.
const VARIANTS: &[&[&str]] = &[
    &["Playing", "Won", "Dead", "Lost", "Escaped", "Drawn"],
    &["One", "Two"],
    &["Initiative", "Alternating", "Speed"],
    &["Enemy", "RandomEnemy", "AllEnemies", "Ally", "AllAllies"],
    &["Oneself", "Opponent"],
    &[
        "Mending",
        "Poison",
        "DamageUp",
        "DamageDown",
        "DefenceUp",
        "DefenceDown",
    ],
    &[
        "Sentinel",
        "Goliath",
        "Ripper",
        "Miraj",
        "CursedOne",
        "Disciple",
    ],
    &["Wall", "Floor", "Spawn", "Gateway", "Water"],
    &["Key", "Deal"],
    &["Yellow", "Red", "Blue", "Green"],
    &["Up", "Down", "Left", "Right"],
    &["ToNextFloor", "ToFloorBefore"],
];

/// Enum variants that hold the same kind of thing, in their families.
const TAGS: &[&[&str]] = &[
    &["Picking", "Planning"],
    &["Moved", "Lost", "Gained", "Marked", "Spent"],
    &["Sign", "Enemy", "Friend", "Challenger", "Shop", "Spikes"],
    &["Health", "Mana", "Armour", "Whetstone", "Prize"],
    &["Gold", "Plating", "Charm", "Heart", "Tome"],
    &["Door", "Lever"],
];

fn documents() -> u64 {
    let asked = std::env::var("UNDERCOIL_MUTATIONS").map(|number| number.parse().unwrap());
    asked.unwrap_or(800) / CHANGES_TO_A_DOCUMENT
}

fn family(families: &[&'static [&'static str]], name: &str) -> Vec<&'static str> {
    let own = families.iter().filter(|family| family.contains(&name));
    own.flat_map(|family| family.iter().copied()).collect()
}

fn awkward_values(old: &Value) -> Vec<Value> {
    let mut values = vec![Value::Null];
    match old {
        Value::Null => values.extend([json!(0), json!("One"), json!("Won"), json!("Drawn")]),
        Value::Bool(flag) => values.push(json!(!flag)),
        Value::Number(number) => {
            let numbers = [
                0,
                1,
                2,
                7,
                255,
                1_000_000,
                100_000_000,
                u32::MAX.into(),
                u64::MAX,
            ];
            values.extend(numbers.map(Value::from));
            let old = number.as_i64().unwrap();
            values.extend([old - 1, old + 1, -1_000_000, i32::MIN.into()].map(Value::from));
        }
        Value::String(text) => {
            values.extend(["", "0", "\u{1b}é", &text.repeat(2)].map(Value::from));
            values.extend(family(VARIANTS, text).into_iter().map(Value::from));
        }
        Value::Array(items) => {
            let reversed: Vec<_> = items.iter().rev().collect();
            let doubled = [items.clone(), items.clone()].concat();
            values.extend([
                json!([]),
                json!(items.get(1..)),
                json!(reversed),
                json!(doubled),
            ]);
        }
        Value::Object(fields) => {
            values.push(json!({}));
            for (key, value) in fields {
                let mut tags = family(TAGS, key);
                if key.parse::<u32>().is_ok() {
                    tags.extend(["0", "1", "7", "4294967295"]);
                }
                values.extend(tags.into_iter().map(|tag| json!({ tag: value })));
            }
        }
    }
    values
}

/// Changes one value, and says how. Each branch is as likely as its siblings, however large.
fn mutate(json: &mut Value, dice: &mut Dice) -> String {
    let mut children: Vec<(String, &mut Value)> = match json {
        Value::Array(items) => (0..)
            .map(|place: u32| place.to_string())
            .zip(items)
            .collect(),
        Value::Object(fields) => fields
            .iter_mut()
            .map(|(key, value)| (key.clone(), value))
            .collect(),
        _ => Vec::new(),
    };
    if !children.is_empty() && dice.percent(95) {
        let (key, child) = children.swap_remove(dice.index(children.len()));
        return format!("/{key}{}", mutate(child, dice));
    }
    *json = dice.pick(awkward_values(json).into_iter()).unwrap();
    format!(" = {json}")
}

fn assert_plays_on(mut run: Run, moves: u32, dice: &mut Dice, change: &str) {
    let play = AssertUnwindSafe(|| {
        if let Some(adventure) = run.adventure() {
            look_at_everything(adventure);
            // The solver is asked only between encounters, and plays them out slowly.
            if adventure.active_encounter().is_none() && dice.percent(5) {
                solver::solve(adventure, &Budget::new(200));
            }
        }
        for _ in 0..moves {
            // The built-in player is slow to plan a duel.
            let style = if dice.percent(2) {
                Style::Smart
            } else {
                Style::Random
            };
            play_on(&mut run, style, dice);
            run.fingerprint();
        }
    });
    assert!(catch_unwind(play).is_ok(), "{change}");
}

/// Changes runs that have gone on for a while from what `start` gives.
fn try_changed_runs(start: impl Fn(&mut Dice) -> Run) {
    let mut played = 0;
    for seed in 0..documents() {
        let dice = &mut Dice::new(seed);
        let mut run = start(dice);
        for _ in 0..dice.index(300) {
            play_on(&mut run, Style::Random, dice);
        }
        let level = run.adventure().map(|adventure| adventure.level());
        let original = json!(v1::Run::of(&run));
        for _ in 0..CHANGES_TO_A_DOCUMENT {
            let mut json = original.clone();
            let change = format!("seed {seed}: {}", mutate(&mut json, dice));
            if let Ok(frozen) = serde_json::from_value::<v1::Run>(json)
                && let Ok(changed) = frozen.restore(|_| level.cloned())
            {
                assert_plays_on(changed, 60, dice, &change);
                played += 1;
            }
        }
    }
    assert!(played > documents());
}

fn try_changed_levels(level: impl Fn(&mut Dice) -> Arc<Level>) {
    let mut played = 0;
    for seed in 0..documents() {
        let dice = &mut Dice::new(seed);
        let level = level(dice);
        let original = json!(v2::Level::of(&level));
        for _ in 0..CHANGES_TO_A_DOCUMENT {
            let mut json = original.clone();
            let change = format!("seed {seed}: {}", mutate(&mut json, dice));
            if let Ok(frozen) = serde_json::from_value::<v2::Level>(json)
                && let Ok(changed) = frozen.restore()
            {
                assert_plays_on(begin(Arc::new(changed), seed), 200, dice, &change);
                played += 1;
            }
        }
    }
    assert!(played > documents());
}

#[test]
fn a_changed_run_is_refused_or_plays_on() {
    let starts = starts(0);
    try_changed_runs(|dice| {
        // Half of the runs are the adventure, which comes first.
        let start = if dice.percent(50) {
            0
        } else {
            dice.index(starts.len())
        };
        starts[start].clone()
    });
}

#[test]
fn a_changed_run_in_the_depths_is_refused_or_plays_on() {
    let start = begin(drawn_level(EVERY_RULE), 0);
    try_changed_runs(|_| start.clone());
}

#[test]
fn a_changed_level_is_refused_or_plays() {
    let crowded = drawn_level(CROWDED);
    try_changed_levels(|dice| {
        if dice.percent(75) {
            crowded.clone()
        } else {
            drawn_level(&tiny(dice.seed()))
        }
    });
}

#[test]
fn a_changed_level_of_the_depths_is_refused_or_plays() {
    let level = drawn_level(EVERY_RULE);
    try_changed_levels(|_| level.clone());
}
