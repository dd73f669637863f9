//! Whatever a level file holds, it loads and plays, or its problems are told safely.

use proptest::prelude::*;

use super::{assert_clean, errors_or_warnings, from_bytes};
use crate::content::Source;
use crate::content::drawn::{EVERY_RULE, every_command, seeded, tiny};
use crate::content::mutation::mutated;
use crate::rules::RuleSet;
use crate::rules::adventure::{Adventure, Level, Seed};
use crate::rules::crawl::Map;
use crate::rules::dice::Dice;

const EVERY_SECTION: &str = include_str!("../../../tests/levels/every-section.txt");
const WITH_NOTES: &str =
    "Secret\n------\n```\ns, ., t\n#, e, g\n```\n[(name=\"rat\")]\n---\npar = 1";

fn check(bytes: &[u8], dice: &mut Dice) {
    let loaded = from_bytes(bytes);
    let is_refused = loaded.is_err();
    if let Ok(loaded) = &loaded {
        assert_could_be_saved(&loaded.level);
        wander(
            Adventure::begin(loaded.level.clone(), Seed::Fallback(0), 0),
            dice,
        );
    }
    let found = errors_or_warnings(loaded);
    assert_eq!(found.has_errors(), is_refused);
    let is_unsafe = |c: char| c.is_control() && c != '\n';
    assert!(!found.to_string().contains(is_unsafe), "{found:?}");

    let Ok(source) = Source::decode("", bytes) else {
        return;
    };
    for problem in found.shown() {
        if let Some(place) = &problem.place {
            let line = source.text.lines().nth(place.line - 1).unwrap();
            assert!(place.column <= line.chars().count() + 1, "{place:?}");
        }
    }
}

/// Whatever the loader allows, the validation of a saved level must allow too.
fn assert_could_be_saved(level: &Level) {
    let map = &level.map;
    let (floors, legend) = (map.floors().to_vec(), map.legend().clone());
    let resumed = Map::resume(floors, legend, map.loot().clone(), map.allowance());
    assert_eq!(resumed.and_then(|_| level.validate()), Ok(()));
}

fn wander(start: Adventure, dice: &mut Dice) {
    let mut crawl = start.crawl().clone();
    let commands = every_command();
    for _ in 0..20 {
        _ = crawl.play(commands[dice.index(commands.len())]);
    }
}

#[test]
fn the_levels_with_every_section_and_every_rule_are_good_to_begin_with() {
    assert_clean(EVERY_SECTION);
    assert_clean(EVERY_RULE);
}

proptest! {
    #![proptest_config(seeded(1_000))]

    #[test]
    fn arbitrary_bytes(bytes: Vec<u8>, text in "[-SGEH#.~^/|<>, \t\n;`\"=\\[\\]a-eé…\x1b]{0,60}") {
        check(&bytes, &mut Dice::new(0));
        check(text.as_bytes(), &mut Dice::new(0));
    }

    #[test]
    fn mutated_levels(seed: u64) {
        let dice = &mut Dice::new(seed);
        let tiny = tiny(seed);
        let level = [EVERY_SECTION, EVERY_SECTION, WITH_NOTES, &tiny][dice.index(4)];
        check(&mutated(level, dice), dice);
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn mutated_levels_of_the_depths(seed: u64) {
        let dice = &mut Dice::new(seed);
        check(&mutated(EVERY_RULE, dice), dice);
    }
}
