//! Whatever a script holds, it is refused safely or answered in JSON.

use proptest::prelude::*;
use serde_json::{Value, json};

use super::run::run;
use super::script::Script;
use crate::content::cards::{CARD_NAMES, HERO_NAMES};
use crate::content::drawn::seeded;
use crate::content::mutation::mutated;
use crate::content::{Problem, Source};
use crate::rules::cards::Edition;
use crate::rules::dice::Dice;

#[rustfmt::skip]
const MOVES: &[&str] = &[
    "endPlayerTurn", "placeCard", "placeCard", "useEnvironmentCard", "cardUsesAttack",
    "cardUsesAbility", "useAttackHero", "useHeroAbility",
];

#[rustfmt::skip]
const QUERIES: &[&str] = &[
    "getPlayerDeck", "getCardsInHand", "getEnvironmentCardsInHand", "getPlayerHero", "getPlayerMana",
    "getPlayerTurn", "getCardsOnTable", "getFrozenCardsOnTable", "getCardAtPosition",
    "getPlayerOneWins", "getPlayerTwoWins", "getTotalGamesPlayed",
];

fn card(name: &str, dice: &mut Dice) -> Value {
    let attack = [0, 1, 30, u64::MAX][dice.index(4)];
    json!({
        "mana": 0, "attackDamage": attack, "health": dice.roll(3),
        "description": "\u{9b}", "colors": ["Red"], "name": name,
    })
}

fn decks(dice: &mut Dice) -> Value {
    let deck = [(); 4].map(|()| {
        let (name, _) = CARD_NAMES[dice.index(CARD_NAMES.len())];
        card(name, dice)
    });
    json!({"nrCardsInDeck": 4, "nrDecks": 1, "decks": [deck]})
}

/// With every key, so that it suits any command.
fn action(dice: &mut Dice) -> Value {
    let commands = if dice.percent(80) { MOVES } else { QUERIES };
    json!({
        "command": commands[dice.index(commands.len())],
        "playerIdx": 1 + dice.index(2), "handIdx": 0, "affectedRow": dice.index(4),
        "cardAttacker": {"x": dice.index(4), "y": 0}, "cardAttacked": {"x": dice.index(4), "y": 0},
        "x": dice.index(4), "y": 0,
    })
}

fn good_script(dice: &mut Dice) -> String {
    let (name, _) = HERO_NAMES[dice.index(HERO_NAMES.len())];
    let hero = card(name, dice);
    let start = json!({
        "playerOneDeckIdx": 0, "playerTwoDeckIdx": 0, "shuffleSeed": 7,
        "playerOneHero": hero, "playerTwoHero": hero, "startingPlayer": 1,
    });
    let actions = [(); 30].map(|()| action(dice));
    let games = json!([{"startGame": start, "actions": actions}]);
    json!({"playerOneDecks": decks(dice), "playerTwoDecks": decks(dice), "games": games})
        .to_string()
}

fn answers(bytes: &[u8], edition: Edition) -> Result<String, Problem> {
    let script = Script::read(&Source::decode("script.json", bytes)?, edition)?;
    let mut out = Vec::new();
    run(&script, &mut out).unwrap();
    Ok(String::from_utf8(out).unwrap())
}

fn is_safe_to_print(text: &str) -> bool {
    !text.contains(|c: char| c.is_control() && c != '\n')
}

#[test]
fn the_scripts_are_good_to_begin_with() {
    for seed in 0..20 {
        let script = good_script(&mut Dice::new(seed));
        assert_eq!(answers(script.as_bytes(), Edition::Of2022).err(), None);
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn mutated_scripts(seed: u64) {
        let dice = &mut Dice::new(seed);
        let bytes = mutated(&good_script(dice), dice);
        let edition = if dice.percent(10) { Edition::Lite } else { Edition::Of2022 };
        match answers(&bytes, edition) {
            Ok(answers) => {
                prop_assert!(is_safe_to_print(&answers));
                prop_assert!(serde_json::from_str::<Vec<Value>>(&answers).is_ok());
            }
            Err(problem) => prop_assert!(is_safe_to_print(&problem.to_string())),
        }
    }
}
