//! The TOML of a level.

use super::{assert_clean, assert_told, assert_warned};
use crate::content::Source;
use crate::content::drawn::drawn_level;
use crate::content::level::place_of_value;
use crate::rules::adventure::EncounterKind;

#[test]
fn mistakes_in_the_toml_are_placed_and_explained() {
    let cases = [
        ("[hero]\nmana = 1000000.01", "4:8", "1,000,000"),
        ("[hero]\nmana = nan", "4:8", "number"),
        (
            "[hero]\nspell = { damage = 1, cast_range = 1.5 }",
            "4:36",
            "whole",
        ),
        ("[hero]\nweapon = 'Axe'", "4:10", "given whole"),
        ("[hero]\nHealth = 1\nhealth = 2", "5:1", "twice"),
        ("title = “Nest”", "3:9", "straight quotes"),
        ("par\u{a0}= 1", "3:", "no-break space"),
        ("seed = -1", "3:8", "negative"),
        ("[loot]\nkind = 'mana'", "3:1", "[[loot]]"),
        ("[enemies.pp]", "3:10", "not a glyph"),
        ("[enemies.p]\n[signs.p]\ntext = ''", "3:10", "defined twice"),
        ("[enemies.E]\ndrops = 'z'", "4:9", "dropped"),
        ("[bands.B]\nmembers = ['red gobiln']", "4:12", "red_goblin"),
        ("[bands.B]\nmembers = []", "4:11", "1 to 4"),
        (
            "[skills.zap]\ntarget = 'enemy'\neffects = [{ kind = 'damage', dye = 4 }]",
            "5:31",
            "`die`",
        ),
        ("[rivals.R]\nclass = 'wizzard'", "4:9", "wizard"),
        ("[tables.C]\nprize = 'Golaith'", "4:9", "goliath"),
    ];
    for (toml, place, words) in cases {
        assert_told(&format!("S.G\n---\n{toml}"), place, words);
    }
    assert_told(
        &format!("SG\n---\nhero.name = '{}'", "é".repeat(61)),
        "3:13",
        "60 characters",
    );
}

#[test]
fn names_take_any_letter_case() {
    let level = drawn_level("SpG\n---\n[Enemies.p]\nLIKE = 'Rat-King'\nhealth = 1_000");
    let enemy = &level.map.enemy_kind(0).enemy;
    assert_eq!(&*enemy.name, "Rat King");
    assert_eq!(enemy.health(), 1_000.into());
}

#[test]
fn text_loses_its_control_characters() {
    let level = drawn_level("SG\n---\nTitle = \"a\\u001b[2Jb\\tc\"");
    assert_eq!(&*level.title, "a\u{fffd}[2Jb c");
}

#[test]
fn a_level_can_bring_its_own_fighters_and_change_a_skill_for_everyone() {
    let level = drawn_level(
        "SAG\n---\nskills.rushdown.mana = 1\n\
         fighters.ogre = { like = 'warrior', health = 50 }\n\
         allies.A = { like = 'ogre', level = 2 }",
    );
    let EncounterKind::Ally(allies) = &level.encounters[0].kind else {
        panic!("no ally")
    };
    assert_eq!(&*allies[0].profile.name, "Ogre");
    assert_eq!(allies[0].health.now(), 100.into());
    assert_eq!(allies[0].profile.skills[0].mana, 1.into());
}

#[test]
fn a_par_above_the_heros_full_health_is_warned_of() {
    let level = |par| format!("SEG\n---\npar = {par}\n[hero]\nhealth = 80");
    assert_warned(&level("500"), "3:7", "full health is 80");
    assert_warned(&level("80.01"), "3:7", "par 80.01");
    assert_clean(&level("80"));
}

#[test]
fn the_par_can_be_pointed_at() {
    let source = Source::new("", "```\nSEG\n---\ntitle = 'par'\nPar = 12.5\n```");
    assert_eq!(
        &source.text[place_of_value(&source, "par").unwrap()],
        "12.5"
    );
    assert_eq!(place_of_value(&Source::new("", "SEG"), "par"), None);
}

#[test]
fn wounds_must_leave_the_hero_alive() {
    let level = |wounds| format!("SG\n---\n[hero]\nwounds = {wounds}\nhealth = 40");
    super::assert_warned(&level(40), "4:1", "would kill him, so he starts unhurt");
    let hero = crate::content::drawn::adventure(&level(39))
        .crawl()
        .hero()
        .clone();
    assert_eq!(hero.fighter.health.to_string(), "1/40");
}
