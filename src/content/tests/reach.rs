//! The warning of what can never be reached is never wrong.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::{assert_all_told, assert_clean, assert_warned};
use crate::content::drawn::{crawl, every_command, load, seeded};
use crate::rules::RuleSet;
use crate::rules::crawl::{Crawl, Pos};
use crate::rules::dice::Dice;

/// A hero who cannot lose or run out of mana, so that only the map stops him. `k` drops a key.
const KEYS: &str = "---\n\
    hero.spell = { damage = 1000, cast_range = 9 }\n\
    enemies.E = { damage = 0, health = 1 }\n\
    enemies.k = { damage = 0, health = 1, drops = 'K' }";

fn level(map: &str) -> String {
    format!("{map}\n---\nenemies.k.drops = 'K'")
}

#[test]
fn what_walls_doors_and_the_gateway_shut_off_is_warned_of() {
    assert_warned("KDSG", "1:1", "can never reach this `K`");
    assert_warned("SGT", "1:3", "can never reach this `T`");
    assert_warned("SG#E", "1:4", "can never reach this `E`");
    assert_warned("SG.\n##E", "2:3", "can never reach this `E`");
}

#[test]
fn a_cast_reaches_across_the_gateway_and_brings_back_a_key() {
    assert_clean(&level("TDSGk"));
    assert_clean(&level("TDSG.Ek"));
    assert_clean(&level("k\nG\nS\nD\nT"));
    assert_warned(&level("TDSGTk"), "1:5", "can never reach this `T`");
}

#[test]
fn a_cast_stops_at_what_only_walking_clears() {
    let told = [("1:1", "`T`"), ("1:5", "`A`"), ("1:6", "`k`")];
    assert_all_told(&level("TDSGAk"), &told);
}

fn random_map(dice: &mut Dice) -> String {
    let width = 3 + dice.index(5);
    let height = 1 + dice.index(2);
    let mut tiles: Vec<char> = (0..width * height)
        .filter_map(|_| dice.pick("..#GGGEkkTDDK".chars()))
        .collect();
    tiles[0] = 'S';
    tiles[1] = 'G';
    tiles[2] = ['S', 'A', 'k', 'k', 'D'][dice.index(5)];
    dice.shuffle(&mut tiles);
    let rows: Vec<String> = tiles.chunks(width).map(String::from_iter).collect();
    rows.join("\n")
}

fn warned_of(text: &str) -> BTreeSet<Pos> {
    let warnings = load(text).unwrap().warnings;
    let mut shown = warnings.shown();
    shown.retain(|warning| warning.message.contains("never reach"));
    let places = shown.iter().filter_map(|warning| warning.place.as_ref());
    let tiles = places.map(|place| Pos {
        floor: 0,
        row: place.line as u16 - 1,
        column: place.column as u16 - 1,
    });
    tiles.collect()
}

/// Every tile that some moves stand the hero on or clear.
fn reached_by_any_moves(start: Crawl) -> BTreeSet<Pos> {
    let mut reached = BTreeSet::new();
    let mut seen = BTreeSet::new();
    let mut to_try = vec![start];
    while let Some(crawl) = to_try.pop() {
        if !seen.insert((crawl.rows(), crawl.keys())) {
            continue;
        }
        let is_cleared = |&pos: &Pos| crawl.cleared().contains(pos);
        reached.extend(crawl.map().places().filter(is_cleared));
        reached.insert(crawl.at());
        for command in every_command() {
            let mut next = crawl.clone();
            if next.play(command).is_ok() {
                to_try.push(next);
            }
        }
    }
    reached
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn nothing_that_is_warned_of_can_be_reached(seed: u64) {
        let map = random_map(&mut Dice::new(seed));
        let text = format!("{map}\n{KEYS}\nloot = []");
        let warned = warned_of(&text);
        if !warned.is_empty() {
            prop_assert!(warned.is_disjoint(&reached_by_any_moves(crawl(&text))), "{}", map);
        }
    }
}
