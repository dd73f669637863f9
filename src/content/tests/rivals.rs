//! A rival's plan, and the classes that are offered against him.

use super::{assert_clean, assert_told};
use crate::content::Source;
use crate::content::drawn::{load, pack};
use crate::rules::adventure::{Adventure, Contest, Seed};
use crate::rules::dice::Dice;

fn level(keys: &str) -> String {
    format!("SRG\n---\n[rivals.R]\n{keys}")
}

#[test]
fn a_bad_plan_is_told_at_its_place() {
    assert_clean(&level(
        "plan = [['Advance 3', 'cleave'], []]\nhero_class = 'wizard'",
    ));
    let too_long = format!("plan = [{}]", "[], ".repeat(31));
    for (keys, place, words) in [
        (
            "plan = [['strike', 'clave']]",
            "4:20",
            "unknown action `clave`",
        ),
        (
            "plan = [[], ['arrow']]",
            "4:14",
            "the class Warrior has no action `arrow`",
        ),
        (
            "plan = [[], ['onslaught', 'cleave']]",
            "4:13",
            "this round costs 70 energy",
        ),
        ("plan = []", "4:8", "takes 1 to 30 entries"),
        (&too_long, "4:8", "takes 1 to 30 entries"),
        ("plan = 'strike'", "4:8", "a list of rounds"),
        ("plan = ['strike']", "4:9", "a list of rounds"),
        ("plan = 3", "4:8", "must be a list"),
        ("plan = [[3]]", "4:10", "must be text"),
        (
            "class = 'arker'\nplan = [['arrow']]",
            "4:9",
            "unknown class",
        ),
        ("hero_class = 'bard'", "4:14", "unknown class"),
    ] {
        assert_told(&level(keys), place, words);
        assert!(load(&level(keys)).is_err());
    }
}

#[test]
fn a_rivals_own_class_is_not_offered_against_any_rival_of_the_level() {
    let offered = |monk: &str, rivals: &str| {
        let mut pack = pack(&format!("SRQG\n---\n{rivals}"));
        let data = format!("classes.monk = {{ health = 9, damage = 9, energy = 9{monk} }}");
        pack.data.push(Source::new("mine.toml", &data));
        let level = pack.load(0).ok().unwrap().level;
        let adventure = Adventure::begin(level.clone(), Seed::Chosen(0), 0);
        let count = |encounter| match adventure.contest_with(encounter, Dice::new(0)) {
            Some(Contest::Duel(duel)) => duel.offered_classes().len(),
            _ => unreachable!(),
        };
        level.encounters.iter().map(count).collect::<Vec<_>>()
    };
    let (a_monk, no_monk) = ("rivals.Q.class = 'monk'", "rivals.Q.class = 'archer'");
    assert_eq!(offered("", a_monk), [3, 3]);
    assert_eq!(offered("", no_monk), [4, 4]);
    assert_eq!(offered(", playable = true", a_monk), [4, 4]);
    assert_eq!(offered(", playable = false", no_monk), [3, 3]);
}
