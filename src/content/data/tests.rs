//! The built-in data, and files that are laid over it or take its place.

use crate::content::drawn::{load, pack};
use crate::content::{Data, Problem, Source, builtin};

#[test]
fn the_built_in_data_is_whole() {
    let data = Data::default();
    assert!(data.bestiary().len() >= 12);
    assert_eq!(data.duel().classes.len(), 3);
    assert_eq!(data.cards().decks.len(), 4);
    for (name, _) in &data.endless().roster {
        assert!(data.bestiary().get(name).is_some(), "{name}");
    }
}

#[test]
fn the_starter_level_loads_without_a_warning() {
    assert!(load(builtin::STARTER_LEVEL).unwrap().warnings.is_empty());
}

#[test]
fn the_default_loot_has_each_of_the_first_four_kinds() {
    for kind in ["health", "mana", "weapon", "spell"] {
        assert!(
            builtin::default_loot()
                .text
                .contains(&format!("kind = \"{kind}\"")),
            "{kind}"
        );
    }
}

/// The built-in files, with `from` changed to `to` wherever it is.
fn bases_with(from: &str, to: &str) -> Vec<Source> {
    let edited = |file: Source| Source::new(&file.name, &file.text.replace(from, to));
    builtin::data().into_iter().map(edited).collect()
}

#[test]
fn a_base_file_that_leaves_out_a_key_does_not_get_the_built_in_value() {
    let (data, problems) = Data::read(&bases_with("armour = 15\n", ""));
    assert!(problems.is_empty(), "{problems}");
    assert_eq!(
        data.bestiary()
            .get("ironscale")
            .unwrap()
            .enemy
            .fighter
            .armour,
        0.into()
    );
}

#[test]
fn a_players_file_with_the_path_of_a_base_file_changes_only_what_it_names() {
    let mut files = builtin::data();
    files.push(Source::new(
        "data/bestiary.toml",
        "[enemies.python]\ndamage = 3",
    ));
    let (data, _) = Data::read(&files);
    let python = &data.bestiary().get("python").unwrap().enemy;
    assert_eq!(python.melee(), 3.into());
    assert_eq!(python.health(), 100.into());
}

#[test]
fn a_base_file_with_nothing_in_it_is_an_error() {
    for place in 0..builtin::data().len() {
        let mut files = builtin::data();
        files[place].text = "".into();
        assert!(Data::read(&files).1.has_errors(), "{}", files[place].name);
    }
}

#[test]
fn no_built_in_card_has_a_title() {
    let data = Data::default();
    assert_eq!(data.card_titles(), data.cards().titles());
}

#[test]
fn a_retired_key_of_endless_mode_is_warned_of_and_the_rest_still_counts() {
    for (key, value) in [
        ("enemy_growth", "5"),
        ("guard_chance", "45"),
        ("guard_chance_growth", "2"),
        ("chest_chance", "30"),
        ("potions", "[1, 2]"),
        ("vault_find", "40"),
        ("armour", "2"),
        ("places", "['Here']"),
        ("scenery", "[{ theme = 'icy' }]"),
    ] {
        let mut pack = pack("SG");
        let text = format!("[endless]\n{key} = {value}\nfind = 77");
        pack.data.push(Source::new("data/endless.toml", &text));
        let warnings = pack.load(0).unwrap().warnings;
        let told = Vec::from_iter(warnings.shown().into_iter().map(Problem::brief));
        let expected = format!("endless.toml:2:1: `{key}` no longer has any effect: leave it out");
        assert_eq!(told, [expected]);
        assert_eq!(pack.read_data().unwrap().endless().find, 77);
    }
}

#[test]
fn a_retired_key_in_a_saved_runs_base_file_is_not_warned_of() {
    let (_, problems) = Data::read(&bases_with("[endless]\n", "[endless]\nguard_chance = 45\n"));
    assert!(problems.is_empty(), "{problems}");
}

#[test]
fn a_file_that_cannot_be_parsed_is_the_only_one_blamed_for_its_names() {
    let mut pack = pack("SpG\n---\n[enemies.p]\nlike = 'imp'\nsprite = 'blob'");
    let fenced = "```toml\n[sprites.blob]\n[enemies.imp]\nhealth = 3\n```";
    pack.data
        .push(Source::new("data/a.toml", "hero.sprite = 'blob'"));
    pack.data.push(Source::new("data/b.toml", fenced));
    let problems = pack.load(0).unwrap_err();
    let files = Vec::from_iter(problems.shown().into_iter().map(|it| &*it.file));
    assert_eq!(files, ["data/b.toml"; 2], "{problems}");
}
