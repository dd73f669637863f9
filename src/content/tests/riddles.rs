//! Card tables: their riddles, and the terms of their matches.

use super::{assert_told, assert_warned};
use crate::content::drawn::drawn_level;
use crate::rules::adventure::{EncounterKind, TableGame};
use crate::rules::cards::{Hero, HeroKind};

/// A sound riddle with `line` in place of the one for the same key, as line 4 of the file.
fn riddle_with(line: &str) -> String {
    let key = line.split(' ').next();
    let usual = ["mana = 1", "health = 1", "yours = []", "theirs = []"];
    let others = usual.into_iter().filter(|own| own.split(' ').next() != key);
    let others: Vec<&str> = others.collect();
    format!("SCG\n---\n[tables.C.riddle]\n{line}\n{}", others.join("\n"))
}

#[test]
fn mistakes_in_a_riddle_are_placed_and_explained() {
    let cases = [
        ("yours = ['golaith']", "4:10", "goliath"),
        ("hand = ['warden', 'nobody']", "4:19", "unknown card"),
        ("theirs = ['firestorm']", "4:11", "environment card"),
        (
            "yours = ['miraj', 'miraj', 'miraj', 'miraj', 'miraj', 'warden']",
            "4:55",
            "front row",
        ),
        ("health = 0", "4:10", "1"),
        ("mana = 1.5", "4:8", "whole"),
        ("yours = 'warden'", "4:9", "a list"),
        ("hand = [3]", "4:9", "text"),
        ("hero = 'roice'", "4:8", "royce"),
    ];
    for (line, place, words) in cases {
        assert_told(&riddle_with(line), place, words);
    }
    let without_mana = "SCG\n---\n[tables.C.riddle]\nhealth = 1\nyours = []\ntheirs = []";
    assert_told(without_mana, "3:", "needs its `mana`");
}

#[test]
fn the_terms_of_a_match_are_checked_and_a_riddle_has_none() {
    assert_told("SCG\n---\n[tables.C]\nopening_hand = 16", "4:16", "15");
    assert_told(
        "SCG\n---\n[tables.C]\nstrength = 'expret'",
        "4:12",
        "expert",
    );
    let both = riddle_with("mana = 1") + "\n[tables.C]\ndeck = 'royce'";
    assert_warned(&both, "9:1", "no use");
}

#[test]
fn a_riddles_hero_is_named_by_his_deck_or_by_himself() {
    let hero_of = |line: &str| match &drawn_level(&riddle_with(line)).encounters[0].kind {
        EncounterKind::Table(table) => match &table.game {
            TableGame::Riddle(riddle) => riddle.hero,
            TableGame::Match { .. } => panic!("it is a riddle"),
        },
        _ => panic!("it is a table"),
    };
    let thorina = Some(Hero {
        kind: HeroKind::Thorina,
        mana: 8,
    });
    assert_eq!(hero_of("hero = 'thorina'"), thorina);
    assert_eq!(hero_of("hero = 'Empress Thorina'"), thorina);
    assert_eq!(hero_of("hero = 'none'"), None);
    assert_eq!(hero_of("mana = 1"), None);
}
