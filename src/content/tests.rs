use std::fs;
use std::path::Path;

use proptest::prelude::*;

use super::drawn::{crawl, drawn_level, load, seeded};
use super::problem::Severity;
use super::*;
use crate::rules::crawl::{Pos, Treasure};
use crate::rules::dice::Dice;

const CLEAN: &str = include_str!("../../levels/level1.txt");

fn from_bytes(bytes: &[u8]) -> Result<Loaded, Problems> {
    Pack::of_one(Source::decode("level.txt", bytes)?).load(0)
}

/// Every problem, as `line:column message`.
fn problems(text: &str) -> Vec<String> {
    let found = load(text).map_or_else(|problems| problems, |loaded| loaded.warnings);
    found
        .shown()
        .iter()
        .map(|problem| {
            problem
                .brief()
                .trim_start_matches("drawn.txt:")
                .trim()
                .to_owned()
        })
        .collect()
}

#[track_caller]
fn assert_told(text: &str, place: &str, words: &str) {
    let told = problems(text);
    assert!(
        told.len() == 1 && told[0].starts_with(place) && told[0].contains(words),
        "{told:#?}"
    );
}

#[test]
fn each_sample_gives_what_is_expected_of_it() {
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/levels");
    for row in fs::read_to_string(samples.join("expected.tsv"))
        .unwrap()
        .lines()
        .skip(1)
    {
        let [file, result, line, column, word] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let loaded = from_bytes(&fs::read(samples.join(file)).unwrap());
        assert_eq!(loaded.is_err(), result == "error", "{file}");
        if result.starts_with("same") {
            assert_eq!(
                loaded.as_ref().unwrap().level.map,
                drawn_level(CLEAN).map,
                "{file}"
            );
        }
        let found = loaded.map_or_else(|problems| problems, |loaded| loaded.warnings);
        assert_eq!(found.is_empty(), result == "same", "{file}");
        if let Some(first) = found.shown().first() {
            let (at_line, at_column) = first
                .place
                .as_ref()
                .map(|place| (place.line.to_string(), place.column.to_string()))
                .unwrap_or_default();
            assert!(
                at_line == line
                    && (column.is_empty() || at_column == column)
                    && first.sentence().contains(word),
                "{file}: {first}"
            );
        }
    }
}

#[test]
fn all_problems_are_told_together_and_the_first_fifty_are_shown() {
    let told = problems(
        "S+G\n---\nfgo = true\n[hero]\nhealth = -1\nweapon = { name = 'Pin' }\n[enemies.H]\n[[loot]]\nkind = 'helth'",
    );
    let places: Vec<&str> = told
        .iter()
        .map(|problem| problem.split(": ").next().unwrap())
        .collect();
    assert_eq!(
        places,
        ["1:2", "3:1", "5:10", "6:10", "7:10", "9:8"],
        "{told:#?}"
    );
    assert_eq!(problems(&format!("S{}G", ".+".repeat(300))).len(), 50);
}

#[test]
fn a_problem_is_printed_with_its_line_and_a_caret() {
    let expected = "error: unknown key `damge`\n --> drawn.txt:4:1\n  |\n4 | damge = 12\n  | ^^^^^\n  |\n  = help: did you mean `damage`?";
    assert_eq!(
        load("SEG\n---\n[enemies.E]\ndamge = 12")
            .unwrap_err()
            .to_string(),
        expected
    );
}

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
fn a_typo_is_never_a_skipped_note_and_a_doubt_is_never_a_guess() {
    assert_told("SxG", "1:2", "`x`");
    assert_told("ETxKE\nS...G", "1:3", "`x`");
    assert_told("S...G\n\nETxKE\n\n#####", "3:3", "`x`");
    assert_told("THE DARK\nS........G", "1:1", "could be a note or a row");
    assert_told("DARK\n\nS..G\n####", "1:1", "could be a note or a row");
    assert_told("THE DARK\n\nS........G", "1:1", "skipped");
    assert_told(
        "Sewers\n------\nS...G\n---\npar = 1",
        "1:1",
        "lines 1 to 2 were skipped",
    );
    assert_told("S...G\n\nS = start\nE = enemy", "3:1", "skipped");
    assert_told("```\nS.G\n---\npar = 1\n```\nHave fun!", "6:1", "skipped");
    assert_told("S,.,G\n#,##,#", "2:3", "more than one glyph");
    assert_told("KDSG", "1:1", "can never reach this `K`");
    assert_told("S.E.G\n\nS.T.G", "3:1", "second map");
    assert_told("S.x\n..G\n\nS..\n.yG", "4:1", "second map");
    assert_told("DEATH\n\nS.G", "1:1", "could be a note or a row");
    assert_told(
        "### Level 1 ###\n#############\n\nS.G\n###",
        "2:1",
        "a note or a row",
    );
    assert_told("S,.,E\n.,.,G\nT,EE,E", "3:3", "more than one glyph");
    assert_told("S.\nxG", "2:1", "`x`");
    assert_told(
        "S.G\n\nHero = S\nTitle = The Nest\n[Hero] starts at S",
        "3:1",
        "skipped",
    );
    assert_told("S.G\n\n[heroo]\narmour = 3", "3:1", "---");
    assert!(problems("TE…E\nS....G")[0].starts_with("1:3: unknown glyph"));
    assert!(problems("SxE\nTyG")[0].starts_with("1:2: unknown glyph"));
}

#[test]
fn nothing_under_the_dashes_is_taken_for_the_map() {
    let levels = [
        "S.a.b.G\n---\n########## enemies ##########\n[enemies.a]\n[enemies.b]",
        "SpG\n---\n# S\n[enemies.p]",
        "seg\n---\n########## enemies ##########",
        "SpG\n---\nintro = '''\nSEE\n---\n'''\n[enemies.p]",
    ];
    levels
        .into_iter()
        .for_each(|level| assert_eq!(problems(level), [""; 0], "{level}"));
    assert_told(
        "My level\n--------\nS.a.b.G\n---\n[enemies.a]\n[enemies.b]",
        "1:1",
        "skipped",
    );
}

#[test]
fn the_limits_are_exact() {
    let room = |width: usize, height: usize| {
        format!(
            "S{}G\n{}",
            ".".repeat(width - 2),
            format!("{}\n", ".".repeat(width)).repeat(height - 1)
        )
    };
    assert!(load(&room(1_000, 2)).is_ok() && load(&room(2, 1_000)).is_ok());
    assert_told(&room(1_001, 2), "1:1001", "1,000 x 1,000");
    assert_told(&room(2, 1_001), "1001:1", "1,000 x 1,000");
}

#[test]
fn names_take_any_letter_case_and_text_loses_its_control_characters() {
    let level = drawn_level(
        "SpG\n---\nTitle = \"a\\u001b[2Jb\\tc\"\n[Enemies.p]\nLIKE = 'Rat-King'\nhealth = 1_000",
    );
    assert_eq!(
        (&*level.title, &*level.map.enemy_kind(0).enemy.name),
        ("a\u{fffd}[2Jb c", "Rat King")
    );
    assert_eq!(level.map.enemy_kind(0).enemy.health(), 1_000.into());
}

#[test]
fn a_level_can_bring_its_own_fighters_and_change_a_skill_for_everyone() {
    let level = "SAG\n---\nskills.rushdown.mana = 1\nfighters.ogre = { like = 'warrior', health = 50 }\nallies.A = { like = 'ogre', level = 2 }";
    let crate::rules::adventure::EncounterKind::Ally(allies) =
        &drawn_level(level).encounters[0].kind
    else {
        panic!("no ally")
    };
    assert_eq!(
        (
            &*allies[0].profile.name,
            allies[0].health.now(),
            allies[0].profile.skills[0].mana
        ),
        ("Ogre", 100.into(), 1.into())
    );
}

/// `map` and `toml` as someone with these habits would save them.
fn saved_with_habits(map: &str, toml: &str, dice: &mut Dice) -> Vec<u8> {
    let separator = ["", "", " ", "\t", ",", ";", ", "][dice.index(7)];
    let (indent, trail) = (
        ["", "  ", "\t"][dice.index(3)],
        ["", " ", " \t"][dice.index(3)],
    );
    let map = if dice.percent(30) {
        map.replace('S', "H")
    } else {
        map.into()
    };
    let map = if dice.percent(30) {
        map.to_lowercase()
    } else {
        map
    };
    let row = |row: &str| {
        format!(
            "{indent}{}{trail}",
            row.chars()
                .map(String::from)
                .collect::<Vec<_>>()
                .join(separator)
        )
    };
    let mut text = map
        .lines()
        .map(row)
        .collect::<Vec<_>>()
        .join(["\n", "\n\n"][dice.index(2)]);
    text = match dice.index(4) {
        0 => format!("```text\n{text}\n---\n{toml}\n```"),
        1 => format!("```\n{text}\n```\n-----\n{toml}"),
        _ => format!("{text}\n--- \n{toml}"),
    };
    text = format!(
        "{}{text}{}",
        ["", "\n \n", "My First Level\n\n"][dice.index(3)],
        ["", "\n", "\n\n"][dice.index(3)]
    );
    let text = text.replace('\n', ["\n", "\r\n", "\r"][dice.index(3)]);
    match dice.index(6) {
        0 => format!("\u{feff}{text}").into_bytes(),
        1 => format!("\u{feff}{text}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect(),
        2 => format!("\u{feff}{text}")
            .encode_utf16()
            .flat_map(u16::to_be_bytes)
            .collect(),
        3 => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        4 => encoding_rs::WINDOWS_1252.encode(&text).0.into_owned(),
        _ => text.into_bytes(),
    }
}

fn assert_places_are_within(bytes: &[u8]) -> Result<(), TestCaseError> {
    let found = from_bytes(bytes).map_or_else(|problems| problems, |loaded| loaded.warnings);
    let text = Source::decode("", bytes)
        .map(|source| source.text)
        .unwrap_or_default();
    for place in found
        .shown()
        .iter()
        .filter_map(|problem| problem.place.as_ref())
    {
        let line = text.lines().nth(place.line - 1);
        prop_assert!(
            line.is_some_and(|line| place.column <= line.chars().count() + 1),
            "{place:?}"
        );
    }
    prop_assert!(
        !found
            .to_string()
            .contains(|c: char| c.is_control() && c != '\n')
    );
    prop_assert_eq!(
        found.has_errors(),
        found
            .shown()
            .first()
            .is_some_and(|first| first.severity == Severity::Error)
    );
    Ok(())
}

proptest! {
    #![proptest_config(seeded(1_500))]

    #[test]
    fn any_mix_of_habits_gives_the_same_dungeon(seed: u64) {
        let mut dice = Dice::new(seed);
        let (map, toml) = ([CLEAN, "SpG", "S.p\nKDG", "S\nE\nG"][dice.index(4)], "title = \"Café\"\n[enemies.p]\nhealth = 5");
        let saved = saved_with_habits(map, toml, &mut dice);
        let loaded = from_bytes(&saved).map_err(|problems| TestCaseError::fail(format!("{problems}\n{:?}", String::from_utf8_lossy(&saved))))?;
        prop_assert_eq!(&loaded.level, &drawn_level(&format!("{map}\n---\n{toml}")));
    }

    #[test]
    fn arbitrary_bytes_never_panic(bytes: Vec<u8>, text in "[-SGEH#., \t\n;`\"=\\[\\]a-eé…\x1b]{0,60}") {
        assert_places_are_within(&bytes)?;
        assert_places_are_within(text.as_bytes())?;
    }

    #[test]
    fn mutated_levels_never_panic(seed: u64) {
        let (mut dice, campaign) = (Dice::new(seed), builtin::campaign());
        let mut bytes = campaign.levels[dice.index(campaign.levels.len())].level.text.as_bytes().to_vec();
        for _ in 0..dice.roll(6) {
            let (at, other) = (dice.index(bytes.len()), dice.index(bytes.len()));
            match dice.index(4) {
                0 => bytes[at] = dice.roll(255) as u8,
                1 => bytes.insert(at, bytes[other]),
                2 => bytes.swap(at, other),
                _ => _ = bytes.drain(at..(at + dice.index(40)).min(bytes.len() - 1)),
            }
        }
        assert_places_are_within(&bytes)?;
    }
}
