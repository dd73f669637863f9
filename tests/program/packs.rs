//! Handing a dungeon to a friend: packs, `share`, `import` and `check --carry`.

use std::fs;

use serde_json::{Value, json};

use crate::scratch::Scratch;

const ARMOURY: &str = "w.SG\n---\n[treasures.w]\nkind = 'weapon'\nname = 'Sword'\ndamage = 60";
const IRON_GUARD: &str = "S.E.G\n---\n[enemies.E]\narmour = 25\nward = 100";

fn a_pack() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("pack/1.txt", ARMOURY);
    scratch.write("pack/2.txt", IRON_GUARD);
    scratch.write("pack/README.txt", "Unzip it, and play.");
    scratch
}

fn objects(out: &str) -> Vec<Value> {
    let parse = |line| serde_json::from_str(line).unwrap();
    out.lines().map(parse).collect()
}

/// The bomb beats the slug for nothing, but only the bomb beats the brute.
const BANDS: &str = "---
hero = { health = 9, weapon.damage = 10, spell = 'none' }
fighters.slug = { health = 20, damage = 4 }
fighters.brute = { health = 50, damage = 99 }
items.bomb = { target = 'enemy', effects = [{ kind = 'damage', amount = 50 }] }
[bands.B]
tactics = 'open'
level = 1
drops = 'none'
";

#[test]
fn carry_follows_a_proof_that_saves_an_item_in_an_exact_encounter() {
    let scratch = Scratch::new();
    let bomb = "[treasures.v]\nkind = 'item'\nname = 'bomb'";
    scratch.write(
        "pack/1.txt",
        format!("SvBG\n{BANDS}members = ['slug']\n{bomb}"),
    );
    scratch.write("pack/2.txt", format!("SBG\n{BANDS}members = ['brute']"));
    let carried = |word: &str| {
        scratch.write("pack/1.moves", format!("right right {word} right right"));
        objects(&scratch.run(&["check", "pack", "--carry", "--json"]).out)
    };
    assert_eq!(carried("auto")[1]["verdict"], "unwinnable");

    let saved = carried("auto-2");
    assert_eq!(saved[0]["problems"], json!([]));
    let moves = [0, 1].map(|depth| saved[depth]["solution"].as_str().unwrap());
    assert_eq!(
        moves,
        ["right right auto-2 right right", "right auto right right"]
    );
    let ran = scratch.run(&["run", "pack", "--json", "--moves", &moves.join(" ")]);
    assert_eq!(ran.json()["outcome"], "won");
    assert_eq!(ran.json()["refused"], 0);

    let refused = carried("auto-999");
    let warning = refused[0]["problems"][0]["message"].as_str().unwrap();
    assert!(
        warning.contains("move 3, `auto-999`, is refused"),
        "{warning}"
    );
}

#[test]
fn carry_solves_a_pack_in_order_and_its_solutions_replay() {
    let scratch = a_pack();
    let alone = scratch.run(&["check", "pack"]);
    assert_eq!(alone.code, 1);
    assert!(alone.err.contains("`--carry`"), "{}", alone.err);
    assert!(
        alone.err.contains("README.txt was skipped"),
        "{}",
        alone.err
    );

    assert_eq!(
        scratch
            .run(&["check", "pack", "--carry", "--seeds", "3"])
            .code,
        0
    );
    let carried = scratch.run(&["check", "pack", "--carry", "--json"]);
    assert_eq!(carried.code, 0);
    let levels = objects(&carried.out);
    let moves: Vec<&str> = levels
        .iter()
        .map(|it| it["solution"].as_str().unwrap())
        .collect();
    assert_eq!(moves.len(), 2);
    let ran = scratch.run(&["run", "pack", "--json", "--moves", &moves.join(" ")]);
    assert_eq!(ran.json()["refused"], 0);
    assert_eq!(ran.json()["map"][0], "....H");
}

#[test]
fn a_code_is_taken_wherever_a_path_is() {
    let code = a_pack().run(&["share", "pack"]).out;
    assert_eq!(code.lines().count(), 1);
    let friend = Scratch::new();
    friend.write("mail.txt", format!("Try this!\n\n> {code}\nBye."));
    for given in [&code, "mail.txt"] {
        assert_eq!(friend.run(&["check", given, "--carry"]).code, 0);
        let ran = friend.run(&["run", given, "--moves", "left left"]);
        ran.prints(&["Sword"]);
    }
    friend.feed(&["--plain", &code], "left\n");
    let continued = friend.feed(&["--plain", "continue"], "left\n");
    continued.prints(&["Sword"]);
    friend.run(&["check", &code[..30]]).fails(1, "cut short");
}

#[test]
fn a_code_typed_in_plain_is_opened() {
    let code = a_pack().run(&["share", "pack"]).out;
    let typed = format!("my dungeons\n{code}left left\n");
    let ran = Scratch::new().feed(&["--plain"], &typed);
    ran.prints(&["kept under My dungeons", "Sword"]);
}

#[test]
fn import_writes_the_files_and_overwrites_nothing() {
    let code = a_pack().run(&["share", "pack"]).out;
    let friend = Scratch::new();
    friend.write("taken/2.txt", "mine");
    friend
        .run(&["import", &code, "taken"])
        .fails(1, "already exists");
    assert!(!friend.path("taken/1.txt").exists());

    assert_eq!(friend.run(&["import", &code, "new"]).code, 0);
    assert_eq!(
        fs::read_to_string(friend.path("new/2.txt")).unwrap(),
        IRON_GUARD
    );
}

#[test]
fn a_level_that_does_not_load_is_not_shared() {
    let ran = Scratch::with("S.X.G").run(&["share", "mine.txt"]);
    ran.fails(1, "unknown glyph");
    assert_eq!(ran.out, "");
}

#[test]
fn check_takes_the_loot_data_and_pack_files() {
    let scratch = Scratch::new();
    scratch.run(&["export", "all"]);
    for (file, kind) in [
        ("all/loot/level1.toml", "loot"),
        ("all/data/party.toml", "data"),
        ("all/pack.toml", "pack"),
    ] {
        let ran = scratch.run(&["check", file]);
        assert_eq!(ran.prints(&[&format!("a valid {kind} file")]).code, 0);
    }
    scratch.write(
        "all/loot/level1.toml",
        "[[loot]]\nkind = 'helth'\namount = 1",
    );
    let ran = scratch.run(&["check", "all/loot/level1.toml"]);
    ran.fails(1, "level1.toml:2:8");
}
