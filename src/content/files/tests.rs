use super::open;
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
