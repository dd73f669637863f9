use std::collections::BTreeSet;

use super::*;
use crate::content::drawn::{adventure, load};
use crate::content::{LevelSource, builtin};
use crate::rules::adventure::Seed;
use crate::rules::crawl::Tile;

fn floor(data: &[Source], seed: u64, depth: u32) -> Source {
    let order = Order::new(data.to_vec(), seed, Mode::Endless, depth);
    order.floor().file
}

fn is_winnable(start: &Adventure) -> bool {
    win_from(start).is_some()
}

fn data_with(overrides: &str) -> Vec<Source> {
    let mut files = builtin::data();
    files.push(Source::new("mine.toml", overrides));
    files
}

/// The floor that `data` gives, as it is played with that data.
fn start_with(data: &[Source], seed: u64, depth: u32) -> Adventure {
    let floor = floor(data, seed, depth);
    let pack = Pack::with_data(vec![LevelSource::with_default_loot(floor)], data.to_vec());
    Adventure::begin(pack.load(0).unwrap().level, Seed::Fallback(seed), 0)
}

fn has_enemies(start: &Adventure) -> bool {
    let map = start.crawl().map();
    map.places()
        .any(|pos| matches!(map.tile(pos), Tile::Enemy(_)))
}

#[test]
fn floors_differ_load_cleanly_are_winnable_and_past_the_first_few_seldom_fall_to_a_rush() {
    let mut maps = BTreeSet::new();
    let mut rushed = 0;
    for seed in 0..5 {
        for depth in 1..=20 {
            let text = floor(&builtin::data(), seed, depth).text;
            let start = adventure(&text);
            assert!(load(&text).unwrap().warnings.is_empty(), "{text}");
            assert_eq!(start.seed(), seed);
            assert!(is_winnable(&start), "{text}");
            if depth > GENTLE_FLOORS && solver::rush(&start).is_some() {
                rushed += 1;
            }
            maps.insert(start.crawl().rows());
        }
    }
    assert_eq!(maps.len(), 100);
    assert!(rushed <= 5, "{rushed}");
}

#[test]
fn even_the_deepest_floor_is_a_real_one() {
    let start = adventure(&floor(&builtin::data(), u64::MAX, u32::MAX).text);
    assert!(has_enemies(&start));
}

#[test]
fn a_floor_is_proven_with_the_data_that_it_is_played_with() {
    // A floor's file says nothing of mana, so a proof with other data would count on the spell.
    let data = data_with("[hero]\nmana = 0");
    for seed in 0..8 {
        let start = start_with(&data, seed, 4);
        assert!(has_enemies(&start), "seed {seed}");
        assert!(is_winnable(&start), "seed {seed}");
    }
}

#[test]
fn data_with_no_enemy_to_place_gives_a_floorout_guards() {
    for roster in ["{}", "{ nobody = 1 }", "{ python = 99 }"] {
        let start = start_with(&data_with(&format!("endless.roster = {roster}")), 0, 3);
        assert!(!has_enemies(&start), "{roster}");
        assert!(is_winnable(&start), "{roster}");
    }
}

#[test]
fn a_hero_who_can_harm_nothing_still_gets_a_floor_that_he_can_win() {
    let data = data_with("[hero]\nweapon = 'none'\nspell = 'none'");
    assert!(is_winnable(&start_with(&data, 0, 1)));
}

#[test]
fn data_that_cannot_be_read_gives_an_empty_hall() {
    let floor = floor(&data_with("[hero"), 7, 2);
    assert_eq!(&*floor.text, level_file::empty_hall(7, 2));
}
