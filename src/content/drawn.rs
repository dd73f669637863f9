//! Levels drawn inside tests.

use std::sync::Arc;

use proptest::test_runner::{Config as ProptestConfig, RngSeed};

use super::moves::{self, Word};
use super::{Loaded, Pack, Problems, Source};
use crate::rules::adventure::{Adventure, Level, Seed};
use crate::rules::crawl::{Command, Crawl, Direction};
use crate::rules::dice::Dice;

pub fn pack(text: &str) -> Pack {
    Pack::of_one(Source::new("drawn.txt", text))
}

pub fn load(text: &str) -> Result<Loaded, Problems> {
    pack(text).load(0)
}

pub fn drawn_level(text: &str) -> Arc<Level> {
    load(text)
        .unwrap_or_else(|problems| panic!("{problems}"))
        .level
}

pub fn adventure(text: &str) -> Adventure {
    Adventure::begin(drawn_level(text), Seed::Fallback(0), 0)
}

/// The same cases on every run, and no files left behind.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// A level of a few tiles with every kind of thing on it, and numbers small enough that each one matters.
pub fn tiny(seed: u64) -> String {
    let dice = &mut Dice::new(seed);
    let (width, height) = (3 + dice.index(4), 1 + dice.index(3));
    let glyphs = ["..##EEppTabKDS", ".#EEEpppabT", "...#EpTTaabb"][dice.index(3)];
    let mut tiles: Vec<char> = (0..width * height)
        .filter_map(|_| dice.pick(glyphs.chars()))
        .collect();
    let spawn = dice.index(tiles.len() - 1);
    (tiles[spawn], tiles[width * height - 1]) = ('S', 'G');
    if spawn + 2 < tiles.len() && dice.percent(15) {
        tiles.swap(width * height - 1, width * height - 2);
    }
    let map: Vec<String> = tiles.chunks(width).map(String::from_iter).collect();

    let spell = |dice: &mut Dice| {
        format!(
            "damage = {}, mana_cost = {}, cast_range = {}",
            dice.roll(6),
            dice.between(0, 3),
            dice.roll(3)
        )
    };
    let maybe = |dice: &mut Dice, chance, text: String| {
        if dice.percent(chance) {
            text
        } else {
            String::new()
        }
    };
    let treasure = |dice: &mut Dice| match dice.index(7) {
        0 => format!("{{ kind = 'spell', {} }}", spell(dice)),
        1 => format!("{{ kind = 'weapon', damage = {} }}", dice.roll(5)),
        kind => format!(
            "{{ kind = '{}', amount = {} }}",
            ["health", "health", "mana", "armour", "whetstone"][kind - 2],
            dice.roll(4)
        ),
    };
    let enemy = |dice: &mut Dice| {
        let extras = [
            (25, format!(", spell = {{ {} }}", spell(dice))),
            (20, format!(", armour = {}", dice.roll(2))),
            (20, format!(", ward = {}", dice.roll(3))),
            (15, ", boss = true".into()),
            (
                25,
                format!(", drops = '{}'", ['K', 'T', 'a'][dice.index(3)]),
            ),
        ];
        let extras: String = extras
            .into_iter()
            .map(|(chance, text)| maybe(dice, chance, text))
            .collect();
        format!(
            "{{ health = {}, mana = {}, damage = {}{extras} }}",
            dice.between(3, 14),
            dice.roll(4),
            dice.between(0, 6)
        )
    };
    let own_spell = if dice.percent(80) {
        format!("{{ {} }}", spell(dice))
    } else {
        "'none'".into()
    };
    let (health, mana, rate, weapon) = (
        dice.between(3, 10),
        dice.roll(5),
        [0, 1, 1, 2][dice.index(4)],
        dice.between(0, 4),
    );
    [
        map.join("\n"),
        "---".into(),
        format!("hero = {{ health = {health}, mana = {mana}, mana_regeneration_rate = {rate}, weapon = {{ damage = {weapon} }}, spell = {own_spell} }}"),
        format!("enemies = {{ E = {}, p = {} }}", enemy(dice), enemy(dice)),
        format!("treasures = {{ a = {}, b = {} }}", treasure(dice), treasure(dice)),
        format!("loot = [{}, {}, {}]", treasure(dice), treasure(dice), treasure(dice)),
    ]
    .join("\n")
}

pub fn crawl(text: &str) -> Crawl {
    adventure(text).crawl().clone()
}

/// Every command that the map knows.
pub fn every_command() -> Vec<Command> {
    let aimed = Direction::ALL
        .into_iter()
        .flat_map(|towards| [Command::Step(towards), Command::Cast(Some(towards))]);
    aimed
        .chain([
            Command::Cast(None),
            Command::Rest,
            Command::Swap,
            Command::Yield,
        ])
        .collect()
}

/// The commands that `words` spell.
pub fn commands(words: &str) -> Vec<Command> {
    let command = |word| {
        if let Word::Crawl(command) = word {
            command
        } else {
            panic!("`{word}` is not a move on the map")
        }
    };
    moves::parse(words)
        .unwrap()
        .into_iter()
        .map(command)
        .collect()
}
