//! `undercoil cards`

use std::fs;
use std::path::PathBuf;

use serde_json::{Value, json};

use crate::scratch::{Ran, Scratch};

fn minion(name: &str, attack: u64) -> Value {
    json!({
        "mana": 0, "attackDamage": attack, "health": 2,
        "description": "d", "colors": ["Red"], "name": name,
    })
}

/// Both players have a deck of two `card`s.
fn script(card: &Value, games: &[Value]) -> Value {
    let decks = json!({"nrCardsInDeck": 2, "nrDecks": 1, "decks": [[card, card]]});
    let hero = json!({"mana": 0, "description": "h", "colors": [], "name": "Lord Royce"});
    let start = json!({
        "playerOneDeckIdx": 0, "playerTwoDeckIdx": 0, "shuffleSeed": -7,
        "playerOneHero": hero, "playerTwoHero": hero, "startingPlayer": 1,
    });
    let games: Vec<Value> = games
        .iter()
        .map(|actions| json!({"startGame": start, "actions": actions}))
        .collect();
    json!({"playerOneDecks": decks, "playerTwoDecks": decks, "games": games})
}

fn run(text: &str) -> Ran {
    Scratch::with(text).run(&["cards", "mine.txt"])
}

#[test]
fn a_game_ends_is_counted_and_still_answers() {
    let place = json!({"command": "placeCard", "handIdx": 0});
    let strike = json!({"command": "useAttackHero", "cardAttacker": {"x": 3, "y": 0}});
    let first = json!([
        place,
        strike,
        {"command": "endPlayerTurn"},
        {"command": "getPlayerHero", "playerIdx": 2},
    ]);
    let unfinished = json!([
        {"command": "getTotalGamesPlayer"},
        {"command": "placeCard", "handIdx": -1},
        {"command": "getCardAtPosition", "x": 0, "y": 4},
    ]);
    let script = script(&minion("Berserker", u64::MAX), &[first, unfinished]);
    let text = format!("{script:#}");
    let expected = json!([
        {"gameEnded": "Player one killed the enemy hero."},
        {"command": "endPlayerTurn", "error": "The game is over."},
        {"command": "getPlayerHero", "playerIdx": 2, "output": {"mana": 0, "health": 0, "description": "h", "colors": [], "name": "Lord Royce"}},
        {"command": "getTotalGamesPlayer", "output": 1},
        {"command": "placeCard", "handIdx": -1, "error": "There is no such card in the hand."},
        {"command": "getCardAtPosition", "x": 0, "y": 4, "output": "No card available at that position."},
    ]);
    assert_eq!(run(&text).json(), expected);
    assert_eq!(
        run(&format!("\u{feff}{}", text.replace('\n', "\r\n"))).json(),
        expected
    );
}

#[test]
fn frozen_cards_are_listed_from_row_0_down() {
    let mut script = script(&minion("Sentinel", 1), &[]);
    script["playerTwoDecks"]["decks"] = json!([[minion("Miraj", 1), minion("Sentinel", 1)]]);
    let frost = json!({"mana": 0, "description": "", "colors": [], "name": "Winterfell"});
    script["playerOneDecks"]["decks"] = json!([[frost, frost]]);
    let end = json!({"command": "endPlayerTurn"});
    let place = json!({"command": "placeCard", "handIdx": 0});
    let freeze = |row| json!({"command": "useEnvironmentCard", "handIdx": 0, "affectedRow": row});
    let ask = json!({"command": "getFrozenCardsOnTable"});
    let actions = json!([end, place, end, end, place, end, freeze(1), freeze(0), ask]);
    script["games"] = self::script(&frost, &[actions])["games"].take();
    assert_eq!(
        run(&script.to_string()).json()[0]["output"],
        json!([minion("Sentinel", 1), minion("Miraj", 1)])
    );
}

#[test]
fn a_bad_script_is_an_error_that_names_its_place() {
    let actions = json!([{"command": "getPlayerMana", "playerIdx": 1}]);
    let good = format!("{:#}", script(&minion("Goliath", 1), &[actions]));
    let mistakes = [
        ("\"Goliath\"", "\"Golaith\"", "did you mean `Goliath`?"),
        ("\"getPlayerMana\"", "\"getPlayerManna\"", "unknown command"),
        (
            "\"playerTwoDeckIdx\": 0",
            "\"playerTwoDeckIdx\": 1",
            "deck index",
        ),
        ("\"playerIdx\": 1", "\"playerIdx\": 3", "1 or 2"),
        ("\"shuffleSeed\": -7", "\"shuffleSeed\": 4294967296", "i32"),
        (
            "\"shuffleSeed\": -7",
            "\"shuffleSeed\": oops",
            "not valid JSON",
        ),
    ];
    for (right, wrong, words) in mistakes {
        let ran = run(&good.replacen(right, wrong, 1));
        ran.fails(1, words);
        assert!(ran.out.is_empty());
        // The parser may stop just past a value that it has read.
        let line = good.lines().position(|line| line.contains(right)).unwrap() + 1;
        let is_named = |line: usize| ran.err.contains(&format!("mine.txt:{line}:"));
        assert!(is_named(line) || is_named(line + 1), "{}", ran.err);
    }
    run(&good.replacen("\"nrDecks\": 1", "\"nrDecks\": 5", 1)).fails(0, "`nrDecks` disagrees");
}

#[test]
#[ignore = "needs GWENTSTONE_SUITE, a folder with 2022/ and lite/ of the public test suite"]
fn the_public_suite_passes() {
    let suite =
        PathBuf::from(std::env::var_os("GWENTSTONE_SUITE").expect("GWENTSTONE_SUITE is set"));
    for edition in ["2022", "lite"] {
        let inputs: Vec<_> = fs::read_dir(suite.join(edition).join("input"))
            .unwrap()
            .map(Result::unwrap)
            .collect();
        assert!(!inputs.is_empty());
        for input in inputs {
            let reference = suite
                .join(edition)
                .join(format!("ref/ref_{}", input.file_name().display()));
            let expected: Value = serde_json::from_slice(&fs::read(reference).unwrap()).unwrap();
            let path = fs::canonicalize(input.path()).unwrap();
            let path = path.to_str().unwrap();
            let ran = Scratch::new().run(&["cards", path, "--edition", edition]);
            assert!(ran.json() == expected, "{path}");
        }
    }
}
