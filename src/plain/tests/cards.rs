//! Riddles, and the names of people and cards at a table.

use super::typist::Typist;
use crate::game::Launch;
use crate::game::testing::Bench;
use crate::rules::player::Player;

const RIDDLE: &str = include_str!("../../../tests/levels/riddle.txt");

#[test]
fn a_riddle_is_told_and_won() {
    let mut typist = Typist::in_level(RIDDLE);
    typist.hears("right", "Take 4 health from Old Tallow in this one turn.");
    typist.hears("1", "1. Their front row (1 minion): Warden is now 2/3.");
    typist.hears("1\n1", "Warden is destroyed.");
    typist.hears("1\n1", "Berserker 4/2 hits Old Tallow: 0 left.");
    typist.hears("1", "The riddle is solved.");
    typist.hears("", "Health 100/100");
}

#[test]
fn ending_the_turn_loses_the_stake_and_the_same_riddle_waits() {
    let mut typist = Typist::in_level(RIDDLE);
    typist.hears(
        "right\n1\n1",
        "With 4 health still to take, this loses the stake.",
    );
    typist.hears("end turn", "The stake is paid: 5 health, which leaves 95.");
    typist.hears("right", "Their front row: Warden 2/4 tank.");
}

#[test]
fn people_keep_their_names_through_a_whole_match() {
    let level = "SCG\n---\ntables.C = { name = 'Old Tallow', deck = 'kocioraw', opening_hand = 3 }";
    let mut typist = Typist::in_level(level);
    let told = ["look", "right", "inspect", "0", "auto"]
        .map(|line| typist.types(line))
        .join("\n");
    for words in [
        "Old Tallow brings Blood Thirst (3 mana)",
        "hand 4",
        "Old Tallow: health 30",
        "Bron: health",
    ] {
        assert!(told.contains(words), "no {words:?} in\n{told}");
    }
    assert!(
        !told.contains("Kocioraw") && !told.contains("Mudface"),
        "{told}"
    );
}

#[test]
fn a_card_goes_by_its_title() {
    let bench = Bench::new();
    bench.write("data/own.toml", "cards.warden.title = 'Turnkey'");
    bench.write(
        "level1.txt",
        &RIDDLE.replace("stake", "prize = 'warden'\nstake"),
    );
    let folder = bench.path("");
    let mut typist = Typist::new(bench, |app| app.start(&Launch::Path(folder)).unwrap());
    typist.hears("look", "The prize is Turnkey 2/4");
    typist.hears("right", "Their front row: Turnkey 2/4 tank.");
    typist.hears("1\n1", "Turnkey is now 2/3.");
}

#[test]
fn people_keep_their_names_while_the_end_of_their_game_is_shown() {
    let mut typist = Typist::in_level(RIDDLE);
    typist.hears("right\nend turn", "The riddle is lost.");
    let seats = typist.dialogue.app().game().unwrap().seats();
    assert_eq!(
        Player::BOTH.map(|it| seats.name(it)),
        ["Bron", "Old Tallow"]
    );
}
