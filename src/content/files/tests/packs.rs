//! Which of a folder's files are played, and in what order.

use crate::content::files::{SideFile, open};
use crate::content::{Pack, Problems, builtin};
use crate::game::testing::Bench;

fn pack_of(files: &[(&str, &str)]) -> Result<Pack, Problems> {
    let bench = Bench::new();
    for (name, text) in files {
        bench.write(&format!("pack/{name}"), text);
    }
    open(&*bench.host, &bench.path("pack"))
}

fn stems(pack: &Pack) -> Vec<&str> {
    pack.levels.iter().map(|it| it.level.stem()).collect()
}

#[test]
fn the_exported_campaign_is_the_campaign() {
    let bench = Bench::new();
    for file in builtin::everything() {
        bench.write(&format!("out/{}", file.name), &file.text);
    }
    let campaign = builtin::campaign();
    let (built_in, _) = campaign.load_whole().unwrap();
    for path in ["out", "out/levels"] {
        let pack = open(&*bench.host, &bench.path(path)).unwrap();
        assert_eq!(pack.cover.title, campaign.cover.title);
        assert_eq!(pack.cover.chapters, campaign.cover.chapters);
        let (exported, warnings) = pack.load_whole().unwrap();
        assert!(warnings.is_empty(), "{warnings}");
        assert_eq!(exported.levels.len(), built_in.levels.len());
        for (one, other) in exported.levels.iter().zip(&built_in.levels) {
            assert!(one.is_same_as(other), "{}", one.file.name);
        }
    }
    assert!(built_in.levels[0].level.par.is_some());
}

#[test]
fn chapters_give_the_order_and_a_level_in_none_comes_last() {
    let pack_file = "title = 'Saltmine'\n\
        [[chapters]]\ntitle = 'Down'\nlevels = ['C.txt', 'levels/a']\n\
        [[chapters]]\ntitle = 'Soon'\nlevels = []\n\
        [levels.'a.txt']\ntitle = 'The Adit'\npar = 5";
    let pack = pack_of(&[
        ("pack.toml", pack_file),
        ("levels/a.txt", "S.G\n---\ntitle = 'Mine'\nmedal = 9"),
        ("levels/b.txt", "S.G"),
        ("levels/c.txt", "S.G"),
    ])
    .unwrap();
    assert_eq!(stems(&pack), ["c", "a", "b"]);
    let chapters = pack.cover.chapters.iter();
    let chapters: Vec<_> = chapters
        .map(|it| (it.title.as_deref(), it.levels.clone()))
        .collect();
    assert_eq!(chapters, [(Some("Down"), 0..2), (None, 2..3)]);

    let (loaded, warnings) = pack.load_whole().unwrap();
    assert!(warnings.to_string().contains("`b.txt` is in no chapter"));
    let adit = &loaded.levels[1].level;
    assert_eq!(&*adit.title, "The Adit");
    assert_eq!((adit.par, adit.medal), (Some(5.into()), Some(9.into())));
}

#[test]
fn a_mistake_in_a_pack_file_has_its_place_and_its_cure() {
    for (pack_file, words) in [
        (
            "[[chapters]]\nlevels = ['celar.txt']",
            "did you mean `cellar.txt`?",
        ),
        (
            "[[chapters]]\nlevels = ['cellar', 'cellar']",
            "listed twice",
        ),
        ("[[chapters]]\ntitle = 'One'", "needs its `levels`"),
        ("title = 'x'\nautor = 'me'", "did you mean `author`?"),
        ("[levels.cellar.txt]\npar = 1", "`[levels.\"cellar.txt\"]`"),
        ("levels = ['cellar.txt']", "a line of `[[chapters]]`"),
        ("[levels.attic]\npar = 1", "no level `attic`"),
        ("[levels.cellar]\nfog = true", "unknown key `fog`"),
    ] {
        let problems = pack_of(&[("pack.toml", pack_file), ("cellar.txt", "S.G")]).unwrap_err();
        assert!(problems.shown()[0].place.is_some(), "{problems}");
        assert!(problems.to_string().contains(words), "{problems}");
    }
}

#[test]
fn another_programs_pack_file_is_passed_over() {
    let pack = pack_of(&[("pack.toml", "format = 'zip'"), ("a.txt", "S.G")]).unwrap();
    assert_eq!(pack.cover.file, None);
}

#[test]
fn a_file_with_no_map_is_skipped_with_a_note() {
    for (name, text) in [
        ("README.txt", "Saltmine, by me.\nUnzip and play."),
        (
            "README.txt",
            "####\n#..#\n####\nS is the start, and G the goal.",
        ),
        (
            "LICENSE.txt",
            "MIT License\n\nTHE SOFTWARE IS PROVIDED AS IS, WITH NO\nWARRANTY.",
        ),
        (
            "notes.txt",
            "Ideas\n-----\n\n1.\nMore snakes...\nSee Plan.md",
        ),
        ("empty.txt", ""),
    ] {
        let pack = pack_of(&[(name, text), ("1.txt", "S.G")]).unwrap();
        assert_eq!(stems(&pack), ["1"], "{text}");
        let (_, notes) = pack.load_whole().unwrap();
        assert!(notes.to_string().contains(&format!("{name} was skipped")));
    }
}

#[test]
fn a_level_with_a_mistake_is_not_skipped() {
    for text in [
        "S.X.G",
        "S..E",
        "#@.#\n#.$#",
        "s.q.g",
        "---\n[enemies.p]\nhealth = 1",
    ] {
        let pack = pack_of(&[("2.txt", text), ("1.txt", "S.G")]).unwrap();
        assert_eq!(stems(&pack), ["1", "2"], "{text}");
    }
}

#[test]
fn a_level_that_loads_is_played_whatever_its_name() {
    let pack = pack_of(&[("readme.txt", "S.G"), ("1.txt", "SG")]).unwrap();
    assert_eq!(stems(&pack), ["1", "readme"]);
}

#[test]
fn a_level_that_is_named_like_a_notice_may_use_its_packs_data() {
    let pack = pack_of(&[
        ("1.txt", "SG"),
        ("notice_board.txt", "SeG\n---\nenemies.e.like = 'newt'"),
        ("data/mine.toml", "enemies.newt.health = 5"),
    ]);
    assert_eq!(stems(&pack.unwrap()), ["1", "notice_board"]);
}

#[test]
fn a_readme_beside_the_levels_folder_does_not_hide_it() {
    let pack = pack_of(&[("README.txt", "Hello there."), ("levels/1.txt", "SG")]).unwrap();
    assert_eq!(stems(&pack), ["1"]);
}

#[test]
fn a_side_file_is_known_and_read_with_the_data_around_it() {
    let bench = Bench::new();
    bench.write("p/1.txt", "SG");
    bench.write("p/data/a.toml", "[enemies.eel]\nhealth = 5");
    for (name, text, kind, has_errors) in [
        (
            "p/data/b.toml",
            "[enemies.big]\nlike = 'eel'",
            SideFile::Data,
            false,
        ),
        (
            "p/data/c.toml",
            "[enemies.big]\nhp = 1",
            SideFile::Data,
            true,
        ),
        (
            "p/loot/1.toml",
            "[[loot]]\nkind = 'key'",
            SideFile::Loot,
            false,
        ),
        (
            "p/odd.toml",
            "[[loot]]\nkind = 'cake'",
            SideFile::Loot,
            true,
        ),
        ("p/pack.toml", "title = 'Mine'", SideFile::Pack, false),
        ("p/pack.toml", "title = 3", SideFile::Pack, true),
    ] {
        let path = bench.write(name, text);
        assert_eq!(SideFile::at(&*bench.host, &path), Some(kind));
        assert_eq!(
            kind.problems(&*bench.host, &path).has_errors(),
            has_errors,
            "{name}"
        );
    }
    let level = bench.write("p/level.toml", "S.G");
    assert_eq!(SideFile::at(&*bench.host, &level), None);
}
