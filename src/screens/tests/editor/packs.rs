//! A level in a pack, and under another name.

use std::path::Path;

use super::desk::MINE;
use crate::content::files::{self, Bundle, Files};
use crate::game::testing::Bench;
use crate::screens::ColourDepth;
use crate::screens::tests::rig::Rig;

const LEVEL: &str = "S.G\n---\npar = 1\n";
const PACK: &str = "\
title = 'Salt' # Mine.

[[chapters]]
title = 'Above'
levels = ['adit.txt', 'mine.txt']

[[chapters]]
title = 'Below'
levels = ['sump.txt']

[levels.'mine.txt']
title = 'The Pumps'
par = 140
";
const LOOT: &str = "[[loot]]\nkind = 'key'\n";

fn among(files: &[(&str, &str)]) -> Rig {
    let bench = Bench::new();
    let levels = [("adit.txt", "SG\n"), (MINE, LEVEL), ("sump.txt", "SG\n")];
    for (name, text) in levels.iter().chain(files) {
        bench.write(name, text);
    }
    Rig::editor_on(bench, ColourDepth::Sixteen)
}

fn in_a_pack() -> Rig {
    among(&[
        ("pack.toml", PACK),
        ("mine.moves", "right right\n"),
        ("loot/mine.toml", LOOT),
    ])
}

/// As the game would play it, with a `|` between chapters.
fn order(rig: &Rig) -> String {
    let pack = files::open(&*rig.bench.host, Path::new("/dungeons")).unwrap();
    assert!(pack.cover.notes.is_empty(), "{}", pack.cover.notes);
    let stems: Vec<&str> = pack.levels.iter().map(|it| it.level.stem()).collect();
    let chapters = pack.cover.chapters.iter();
    Vec::from_iter(chapters.map(|it| stems[it.levels.clone()].join(" "))).join(" | ")
}

fn has(rig: &Rig, name: &str) -> bool {
    rig.bench.host.exists(&rig.bench.path(name))
}

#[test]
fn what_the_pack_says_of_a_level_is_shown_and_is_changed_there() {
    let mut rig = in_a_pack();
    rig.solved()
        .shows("The Pumps")
        .shows("140 is above that finish");
    rig.keys("Ctrl-E")
        .shows("par (in its pack)")
        .keys("Esc Ctrl-P")
        .solved()
        .hides("unsaved");
    assert_eq!(rig.file("pack.toml"), PACK.replace("140", "100"));
    assert_eq!(rig.file(MINE), LEVEL);
    rig.keys("Ctrl-E Delete Esc").hides("The Pumps");
}

#[test]
fn undo_goes_back_through_the_level_and_its_pack_in_turn() {
    let mut rig = in_a_pack();
    rig.keys("Right ^")
        .solved()
        .keys("Ctrl-P")
        .solved()
        .keys(". Ctrl-Z");
    assert_eq!(rig.file("pack.toml"), PACK.replace("140", "90"));
    assert!(rig.keys("Ctrl-Z").saved().starts_with("S^G"));
    assert_eq!(rig.file("pack.toml"), PACK);
    rig.keys("Ctrl-Y")
        .bench
        .write("pack.toml", "title = 'Theirs'");
    assert_eq!(
        rig.keys("Ctrl-Z")
            .shows("Another program")
            .file("pack.toml"),
        "title = 'Theirs'"
    );
}

#[test]
fn the_verdict_is_for_its_own_hero_and_for_the_one_who_arrives() {
    let armed = "SwG\n---\ntreasures.w = { kind = 'weapon', damage = 500 }\n";
    let guarded = "SEG\n---\nenemies.E = { health = 400, damage = 100 }\nhero.spell = 'none'\n";
    let mut rig = among(&[("pack.toml", PACK), ("adit.txt", armed), (MINE, guarded)]);
    let verdict = |rig: &mut Rig| {
        rig.solved()
            .text()
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert!(verdict(&mut rig).contains("Played alone: Unwinnable"));
    assert!(
        verdict(&mut rig).contains("earlier levels: winnable"),
        "{}",
        rig.text()
    );
    rig.keys("Ctrl-S")
        .shows("Saved mine.txt")
        .shows("With gear from earlier levels: winnable · Played alone: Unwinnable");
    rig.keys("F8 Down Down Enter Left Esc Esc")
        .solved()
        .hides("Played alone");
    among(&[])
        .solved()
        .shows("Played alone: Winnable")
        .hides("earlier levels");
}

#[test]
fn a_pack_is_arranged_by_keys() {
    let mut rig = in_a_pack();
    assert_eq!(
        order(rig.keys("F8 Down Down Enter Right")),
        "adit | mine sump"
    );
    assert_eq!(order(rig.keys("Right Right")), "adit | sump mine");
    rig.keys("Enter End Enter").types("Deep").keys("Enter");
    assert_eq!(order(rig.shows("Chapter 3")), "adit | sump | mine");
    assert_eq!(order(rig.keys("Enter Home Enter")), "adit mine | sump");
    rig.keys("End Up Up Delete").hides("Deep");
    assert_eq!(
        rig.file("pack.toml"),
        PACK.replace("'mine.txt']\n\n", "\"mine.txt\"]\n\n")
    );
}

#[test]
fn a_folder_becomes_a_pack_by_mouse() {
    let mut rig = among(&[]);
    rig.click("Menu")
        .click("Packs and codes")
        .click("Title, order");
    rig.shows("» dungeons")
        .click("a b c")
        .click("[Done]")
        .click_beside("* mine.txt", '◂');
    assert_eq!(order(&rig), "mine adit sump");
    rig.click("sump.txt")
        .click("A new chapter")
        .click("b c d")
        .click("[Done]");
    assert_eq!(order(&rig), "mine adit | sump");
    assert!(rig.file("pack.toml").starts_with("title = \"a\"\n"));
    rig.keys("Ctrl-Z Ctrl-Z Ctrl-Z");
    assert!(!has(&rig, "pack.toml"));
}

#[test]
fn another_programs_pack_file_is_left_alone() {
    let theirs = "[package]\nname = 'theirs'\n";
    let mut rig = among(&[("pack.toml", theirs)]);
    rig.keys("F8 Down Down Enter Enter")
        .shows("Another program");
    assert_eq!(
        rig.keys("Esc Esc F12 Down z Enter").file("pack.toml"),
        theirs
    );
    assert!(has(&rig, "z.txt"));
}

#[test]
fn a_pack_in_the_layout_of_export_goes_by_its_own_name() {
    assert_eq!(
        files::name_of_the_pack_in(Path::new("/home/salt/levels")),
        "salt"
    );
    in_a_pack().keys("F8").shows("The code of its pack    Salt");
}

#[test]
fn a_rename_takes_everything_along_and_saves_nothing() {
    let mut rig = in_a_pack();
    rig.keys("Right ^")
        .click("mine.txt")
        .click("Rename")
        .click("z")
        .click("[Done]");
    assert_eq!(order(&rig), "adit z | sump");
    let files = ["z.txt", "z.moves", "loot/z.toml"].map(|name| rig.file(name));
    assert_eq!(files, [LEVEL, "right right\n", LOOT]);
    assert!(
        ![MINE, "mine.moves", "loot/mine.toml"]
            .iter()
            .any(|name| has(&rig, name))
    );
    rig.shows("(unsaved)").shows("The Pumps").keys("Ctrl-S");
    assert!(rig.file("z.txt").starts_with("S^G"));
}

#[test]
fn a_copy_stands_by_itself_and_the_old_file_stays() {
    let mut rig = in_a_pack();
    rig.keys("Right ^ F12 z Enter").hides("(unsaved)");
    assert_eq!(order(&rig), "adit mine | sump z");
    assert_eq!(
        rig.file("z.txt"),
        "S^G\n---\npar = 140\ntitle = \"The Pumps\"\n"
    );
    assert_eq!([rig.file(MINE), rig.file("loot/z.toml")], [LEVEL, LOOT]);
}

#[test]
fn the_code_of_one_level_has_what_its_pack_says() {
    let mut rig = in_a_pack();
    let code = rig.keys("F8 Enter").file("mine.coil");
    let loaded = Bundle::from_code(&code).unwrap().open().unwrap().load(0);
    assert_eq!(&*loaded.unwrap().level.title, "The Pumps");
}

#[test]
fn no_name_that_is_taken_or_bad_changes_any_file() {
    let mut rig = among(&[
        ("pack.toml", PACK),
        ("won.moves", "right"),
        ("loot/rich.toml", LOOT),
    ]);
    let before = rig.bench.host.state().files.clone();
    for way in ["Home", "End"] {
        for name in [
            "ADIT", "sump.txt", "won", "rich", "default", ".x", "a:b", "no/where",
        ] {
            rig.keys("F12")
                .keys(way)
                .keys("Enter")
                .types(name)
                .keys("Enter");
            rig.shows("[Cancel]").keys("Esc Esc");
        }
    }
    assert_eq!(rig.bench.host.state().files, before);
}

#[test]
fn a_level_is_offered_for_editing_by_the_title_that_its_pack_gives_it() {
    let mut rig = Rig::title();
    for (name, text) in [
        ("pack.toml", "levels.a.title = 'The Pumps'"),
        ("a.txt", LEVEL),
    ] {
        let path = Path::new("/data/levels/salt").join(name);
        rig.bench.host.put(&path, text.as_bytes());
    }
    rig.click("My dungeons")
        .click("Edit a dungeon")
        .shows("The Pumps");
}

#[test]
fn a_level_without_a_title_is_asked_for_one_as_it_goes_into_a_pack() {
    let into_a_pack = |rig: &mut Rig| _ = rig.keys("F8").click("A new pack").keys("z Enter");
    let mut rig = Rig::editing(LEVEL);
    into_a_pack(&mut rig);
    rig.shows("The level's title").types("Sump").keys("Enter");
    let saved = rig.hides("unsaved").file("/data/levels/z/1-mine.txt");
    assert_eq!(saved, format!("{LEVEL}title = \"Sump\"\n"));

    let mut rig = Rig::editing(&saved);
    into_a_pack(&mut rig);
    rig.shows("Copied to z/1-mine.txt in My dungeons")
        .hides("The level's title");
}

#[test]
fn a_new_level_comes_last_in_the_pack_and_the_old_one_is_saved() {
    let mut rig = in_a_pack();
    rig.keys("Right ^ F8 Down Down Enter").click("A new level");
    rig.keys("Enter").shows("Give it another title");
    rig.types("Deep End").keys("Enter").solved();
    rig.shows("Made 4-deep-end.txt").shows("Winnable");
    assert_eq!(order(&rig), "adit mine | sump 4-deep-end");
    let made = rig.file("4-deep-end.txt");
    assert!(made.contains("title = \"Deep End\""), "{made}");
    assert!(rig.keys("Right ^").saved().starts_with("S^G"));
    assert_eq!(rig.file("4-deep-end.txt").matches('^').count(), 1);

    let mut rig = among(&[("pack.toml", "title = 'Salt'")]);
    rig.keys("F8 Down Down Enter").click("A new level");
    assert_eq!(order(rig.keys("z Enter")), "adit mine sump 4-z");
}

#[test]
fn a_level_that_is_put_into_a_pack_is_played_last_whatever_its_name() {
    let bench = Bench::new();
    bench.write(MINE, LEVEL);
    let folder = Path::new("/data/levels/sent");
    bench.host.put(&folder.join("zinc.txt"), b"SG");
    let mut rig = Rig::editor_on(bench, ColourDepth::Sixteen);
    rig.keys("F8")
        .shows("The code of its folder")
        .keys("End Enter");
    let pack = files::open(&*rig.bench.host, folder).unwrap();
    let stems: Vec<&str> = pack.levels.iter().map(|it| it.level.stem()).collect();
    assert_eq!(stems, ["zinc", "2-mine"]);
}
