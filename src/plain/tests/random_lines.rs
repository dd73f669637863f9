//! Random lines from every kind of start: nothing panics, and the replays verify.
//!
//! `RANDOM_LINE_ROUNDS` says how many times to start from each.

use super::typist::Typist;
use crate::content::Data;
use crate::game::keys::{BINDINGS, Key};
use crate::game::testing::{Bench, rounds, routes_to_every_page};
use crate::game::{App, Game, Launch, Lineup};
use crate::rules::dice::Dice;

const LINES_A_ROUND: usize = 150;
const MOVES: &[&str] = &[
    "up",
    "down",
    "left",
    "right",
    "right",
    "cast",
    "cast-up",
    "cast-down",
    "cast-left",
    "cast-right",
    "rest",
    "swap",
    "yield",
    "undo",
    "redo",
    "auto",
];
const OTHER_WORDS: &[&str] = &[
    "hint", "map", "menu", "back", "?", "yes", "no", "fight", "end turn", "travel 1", "travel 2",
];
const ODD_LINES: &[&str] = &[
    "",
    " ",
    ",,,",
    "\t\r",
    "-",
    "_",
    "-1",
    "+1",
    "00",
    "1.5",
    "1 1",
    "18446744073709551616",
    "\u{1b}[2J",
    "\0",
    "\u{202e}up",
    "İ",
    "ß",
    "蛇",
    "e\u{301}",
    "{}",
    "cast-",
];

fn one_of<'a>(dice: &mut Dice, words: &[&'a str]) -> &'a str {
    words[dice.index(words.len())]
}

fn random_word(dice: &mut Dice, app: &App) -> String {
    let choices = app.menu().map_or(&[][..], |menu| &menu.choices);
    let word = match dice.index(12) {
        0..=3 if !choices.is_empty() => (dice.index(choices.len()) + 1).to_string(),
        4 | 5 if !choices.is_empty() => choices[dice.index(choices.len())].label.clone(),
        0..=6 => one_of(dice, MOVES).into(),
        7 => BINDINGS[dice.index(BINDINGS.len())].name.into(),
        8 => one_of(dice, OTHER_WORDS).into(),
        9 => dice.index(12).to_string(),
        10 => dice.pick(' '..='~').unwrap().into(),
        _ => dice.pick(Key::names()).unwrap().into(),
    };
    if dice.percent(10) {
        word.to_uppercase()
    } else {
        word
    }
}

fn random_line(dice: &mut Dice, app: &App) -> Vec<u8> {
    match dice.index(100) {
        0 => one_of(dice, &["x", "9", "蛇", ", "]).repeat(5_000).into(),
        1 => "left right ".repeat(40).into(),
        2..=4 => (0..dice.index(20)).map(|_| dice.index(256) as u8).collect(),
        5..=9 => one_of(dice, ODD_LINES).into(),
        10..=24 => {
            let words: Vec<String> = (0..dice.between(2, 6))
                .map(|_| random_word(dice, app))
                .collect();
            words.join(one_of(dice, &[" ", ",", " , "])).into()
        }
        _ => random_word(dice, app).into(),
    }
}

/// Closes the game, and goes back into its last run if it has one.
fn reopen(typist: Typist) -> Typist {
    typist.dialogue.close();
    typist.bench.assert_replays_verify();
    Typist::new(typist.bench, |app| {
        if app.resume(None).is_err() {
            app.show_title();
        }
    })
}

/// Types at random from where `opening` leads, which is an answer that has `words` in it.
#[track_caller]
fn survives(start: impl Fn() -> Typist, opening: &str, words: &str) {
    let salt: u64 = opening.bytes().chain(words.bytes()).map(u64::from).sum();
    let mut most_moves = 0;
    for round in rounds("RANDOM_LINE_ROUNDS", 1) {
        println!("round {round} from {words:?}");
        let mut typist = start();
        typist.hears(opening, words);
        most_moves = most_moves.max(type_at_random(
            typist,
            Dice::mixed([round, salt]),
            LINES_A_ROUND,
        ));
    }
    assert!(most_moves > 0, "the lines never reached a game");
}

/// Gives the most moves that a game came to.
fn type_at_random(mut typist: Typist, mut dice: Dice, lines: usize) -> usize {
    let mut most_moves = 0;
    for _ in 0..lines {
        let line = random_line(&mut dice, typist.dialogue.app());
        if typist.dialogue.take_line(&line).is_break() {
            typist = reopen(typist);
            continue;
        }
        let answer = typist.answer().concat();
        assert!(!answer.is_empty(), "{line:?} has no answer");
        assert!(!answer.contains(char::is_control), "{answer:?}");
        let moves = typist.dialogue.app().game().map_or(0, Game::recorded);
        most_moves = most_moves.max(moves);
    }
    typist.dialogue.close();
    typist.bench.assert_replays_verify();
    most_moves
}

#[test]
fn from_every_page() {
    for (place, route) in (0..).zip(routes_to_every_page()) {
        for round in rounds("RANDOM_LINE_ROUNDS", 1) {
            println!("round {round} from page {place}");
            let bench = Bench::new();
            let host = bench.host.clone();
            let typist = Typist::new(bench, |app| route.follow(app, &Bench { host }));
            type_at_random(typist, Dice::mixed([round, place]), LINES_A_ROUND / 5);
        }
    }
}

#[test]
fn from_the_title() {
    survives(Typist::at_the_title, "", "1. Campaign");
    survives(Typist::at_the_title, "arena\nbattle", "Turn order");
    survives(Typist::at_the_title, "settings\nkeys\n5", "the new key");
}

#[test]
fn from_the_map() {
    let crowded = "ATaBE\nRKSCp\nAADAG\n---\nfog = true\nhero.health = 900\n\
                   treasures.a = { kind = 'item', name = 'salve' }\n\
                   enemies.p = { name = '蛇', damage = 1000 }";
    survives(|| Typist::in_level(crowded), "travel", "Travel where?");
    survives(|| Typist::in_level("E.SEG"), "c", "Cast at which?");
}

#[test]
fn from_the_ends_of_a_level() {
    let deadly = || Typist::in_level("SEG\n---\nenemies.E.damage = 99");
    survives(deadly, "right", "lethal");
    survives(deadly, "right\nyes", "Game over");
    survives(|| Typist::in_folder(&["SG", "STG"]), "right", "Victory");
}

#[test]
fn from_each_encounter() {
    survives(
        || Typist::in_level("SAAAAG"),
        "l l l l",
        "Who stays behind?",
    );
    survives(|| Typist::in_level("SABG"), "l l", "Coming turns");
    survives(|| Typist::in_level("SRG"), "l", "pick a class");
    survives(|| Typist::in_level("SCG"), "l", "End turn");
}

#[test]
fn from_each_arena() {
    let data = Data::default();
    let cards_for_two = Lineup::Cards {
        decks: [2, 3],
        terms: Default::default(),
        two_players: true,
    };
    let contests = [
        (Lineup::classic_battle(&data), "Coming turns"),
        (Lineup::open_duel(false), "pick a class"),
        (Lineup::open_duel(true), "I am ready"),
        (Lineup::usual_cards(&data), "End turn"),
        (cards_for_two, "Pass the keyboard"),
    ];
    for (lineup, words) in contests {
        survives(|| Typist::in_arena(lineup.clone()), "", words);
    }
}

#[test]
fn from_endless() {
    survives(|| Typist::launching(&Launch::Endless), "explore", "Health");
}
