//! The library's `Dungeon` plays by the same rules as the program.

use serde_json::json;
use undercoil::{Attack, Colour, Direction, Dungeon, Hero, Spell, Weapon};

use crate::scratch::{Scratch, TWO_FLOORS};

const EVERY_RULE: &str = include_str!("../levels/every-rule.txt");

/// The hero that `EVERY_RULE` describes.
fn its_hero() -> Hero {
    let mut hero = Hero::new("Bron", "Dragonslayer", 90, 100, 2);
    hero.equip(Weapon::new("The Axe of Destiny", 20));
    hero.learn(Spell::new("Spell", 12, 20, 3));
    hero
}

/// Whether the move was made.
fn play(dungeon: &mut Dungeon, word: &str) -> bool {
    let played = match word {
        "up" => dungeon.move_hero(Direction::Up),
        "down" => dungeon.move_hero(Direction::Down),
        "left" => dungeon.move_hero(Direction::Left),
        "right" => dungeon.move_hero(Direction::Right),
        "cast" => dungeon.hero_attack(Attack::Spell),
        buy => dungeon.buy(buy.trim_start_matches("buy-").parse().unwrap()),
    };
    played.is_ok()
}

#[test]
fn a_level_with_every_rule_ends_the_same_in_the_library_as_in_run() {
    let moves = "right buy-2 right right left down down left up right cast right down right \
        down up up left right right right right right right right right right up down \
        right right up right down right right";
    let scratch = Scratch::with(EVERY_RULE);
    let mut dungeon = Dungeon::load(scratch.path("mine.txt")).unwrap();
    assert!(dungeon.spawn(its_hero()));
    let words = moves.split_whitespace();
    let refused = words.filter(|word| !play(&mut dungeon, word)).count();

    let ran = scratch.run(&["run", "mine.txt", "--json", "--moves", moves]);
    let (ran, printed) = (ran.json(), dungeon.to_string());
    assert!(dungeon.is_won() && ran["outcome"] == "won", "{ran:#}");
    assert_eq!(ran["refused"], refused);
    assert_eq!(ran["map"], json!(Vec::from_iter(printed.lines())));
    let hero = &ran["hero"];
    assert_eq!(hero["floor"], dungeon.floor());
    assert_eq!(hero["keyring"]["red"], dungeon.keys(Colour::Red));
    assert_eq!(hero["gold"].to_string(), dungeon.gold().to_string());
    let health = dungeon.hero().unwrap().health();
    assert_eq!(hero["health"].to_string(), health.to_string());
}

#[test]
fn the_library_takes_stairs_and_buys() {
    use Direction::{Left, Right};
    let scratch = Scratch::new();
    scratch.write("deep.txt", TWO_FLOORS);
    let mut dungeon = Dungeon::load(scratch.path("deep.txt")).unwrap();
    assert!(dungeon.spawn(Hero::new("Bron", "Bold", 100, 100, 2)));
    for towards in [Left, Right, Right, Right] {
        dungeon.move_hero(towards).unwrap();
    }
    for no_such_ware in [0, 2, 257] {
        assert!(dungeon.buy(no_such_ware).is_err());
    }
    dungeon.buy(1).unwrap();
    assert_eq!(dungeon.floor(), 1);
    assert_eq!(dungeon.gold(), 2.into());
    assert_eq!(dungeon.keys(Colour::Red), 2);
    assert_eq!(dungeon.to_string(), "<H.G\n");
}
