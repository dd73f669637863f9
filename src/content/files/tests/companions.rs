//! Finding a level's loot, proof and data.

use crate::content::data::SECTIONS;
use crate::content::files::open;
use crate::content::{Data, Source};
use crate::game::testing::Bench;
use crate::rules::crawl::Treasure;

#[test]
fn loot_and_data_are_found_beside_the_levels_folder_and_then_in_it() {
    let bench = Bench::new();
    let path = bench.write("levels/One.txt", "STEG");
    let map = || {
        open(&*bench.host, &path)
            .unwrap()
            .load(0)
            .unwrap()
            .level
            .map
            .clone()
    };
    bench.write(
        "levels/loot/one.toml",
        "\u{feff}[[loot]]\r\nkind = 'MANA'\r\namount = 1",
    );
    assert_eq!(map().loot().treasure(0), &Treasure::Mana(1.into()));

    bench.write("loot/One.toml", "[[loot]]\nkind = 'mana'\namount = 2");
    bench.write("data/mine.toml", "[enemies.python]\nhealth = 7");
    assert_eq!(map().loot().treasure(0), &Treasure::Mana(2.into()));
    assert_eq!(map().enemy_kind(0).enemy.health(), 7.into());
    assert_eq!(map().enemy_kind(0).enemy.melee(), 20.into());
}

#[test]
fn a_loot_file_that_is_not_text_matters_only_to_a_level_that_uses_it() {
    let bench = Bench::new();
    bench.write("loot/mine.toml", "\0\0\0");
    let loads = |text: &str| {
        open(&*bench.host, &bench.write("mine.txt", text))
            .unwrap()
            .load(0)
            .is_ok()
    };
    assert!(loads("STG\n---\nloot = []"));
    assert!(!loads("STG"));
}

#[test]
fn a_proof_is_found_beside_its_level_and_a_mistake_in_it_is_only_a_warning() {
    let bench = Bench::new();
    let path = bench.write("levels/one.txt", "S.G");
    let load = || open(&*bench.host, &path).unwrap().load(0).unwrap();
    assert_eq!(load().proof, None);

    bench.write("levels/one.moves", "right,\r\nRIGHT\r\n");
    assert_eq!(load().proof.unwrap().words().len(), 2);

    bench.write("levels/one.moves", "right\nrigth");
    let loaded = load();
    assert_eq!(loaded.proof, None);
    let warnings = loaded.warnings.to_string();
    assert!(warnings.contains("one.moves:2:1"), "{warnings}");
    assert!(warnings.contains("did you mean `right`?"), "{warnings}");
}

fn first_loot(bench: &Bench, path: &str) -> Treasure {
    let pack = open(&*bench.host, &bench.path(path)).unwrap();
    pack.load(0).unwrap().level.map.loot().treasure(0).clone()
}

#[test]
fn a_packs_default_loot_counts_unless_the_level_has_its_own() {
    let bench = Bench::new();
    bench.write("mine/levels/a.txt", "STG");
    bench.write(
        "mine/loot/default.toml",
        "[[loot]]\nkind='armour'\namount=77",
    );
    for path in ["mine", "mine/levels", "mine/levels/a.txt"] {
        assert_eq!(first_loot(&bench, path), Treasure::Armour(77.into()));
    }
    bench.write("mine/levels/loot/a.toml", "[[loot]]\nkind='mana'\namount=1");
    assert_eq!(first_loot(&bench, "mine"), Treasure::Mana(1.into()));
}

#[test]
fn another_programs_folders_beside_a_pack_are_passed_over() {
    let bench = Bench::new();
    let path = bench.write("work/pack/1.txt", "STEG");
    bench.write("work/data/config.toml", "[tool]\nname = 'x'");
    bench.write("work/data/broken.toml", "[server]\nport = ");
    bench.write("work/data/blob.toml", "\0\0\0");
    bench.write("work/loot/default.toml", "[drops]\nrate = 2");
    let (_, warnings) = open(&*bench.host, &path).unwrap().load_whole().unwrap();
    assert!(warnings.is_empty(), "{warnings}");
}

#[test]
fn a_mistake_in_our_own_data_is_still_told() {
    for (file, text) in [
        ("work/data/mine.toml", "[enemy.python]\nhealth = 7"),
        ("work/data/mine.toml", "[enemies.python]\nhealth = "),
        ("work/data/mine.toml", "[fihgters.x]\nhealth = 7"),
        ("work/pack/data/mine.toml", "[tool]\nname = 'x'"),
    ] {
        let bench = Bench::new();
        let path = bench.write("work/pack/1.txt", "SEG");
        bench.write(file, text);
        assert!(
            open(&*bench.host, &path).unwrap().load(0).is_err(),
            "{text}"
        );
    }
}

#[test]
fn the_list_of_sections_is_what_a_data_file_can_have() {
    let file = Source::new("mine.toml", "[zzzz]");
    let (_, problems) = Data::read(&[file]);
    let help = problems.shown()[0].help.clone().unwrap();
    let mut asked: Vec<&str> = help
        .trim_start_matches("use one of: ")
        .split(", ")
        .collect();
    let mut listed = SECTIONS.to_vec();
    asked.sort_unstable();
    listed.sort_unstable();
    assert_eq!(asked, listed);
}
