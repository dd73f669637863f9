//! Files that a release has written must open in every later one. Never regenerate those in `tests/format-*`.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde_json::Value;

use crate::scratch::Scratch;

const RUN_FOLDER: &str = "kept/undercoil/saves/old/1";
const CONTINUE: [&str; 3] = ["continue", "--plain", "--ascii"];
const TOOK_BACK: &str = "Took back a move.";

/// What the release that wrote a run said of it.
#[derive(Deserialize)]
struct Expected {
    moves: usize,
    continues: Vec<String>,
    #[serde(default)]
    before_undo: Vec<String>,
    undos: usize,
    undone: Vec<String>,
}

fn folder_of(format: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests")
        .join(format)
}

fn fixture(format: &str, name: &str) -> Vec<u8> {
    fs::read(folder_of(format).join(name)).unwrap()
}

/// The folder of every recorded run.
fn runs() -> Vec<(PathBuf, Expected)> {
    let mut runs = Vec::new();
    for folder in ["format-1", "format-2"].map(folder_of) {
        let list = fs::read(folder.join("expected.json")).unwrap();
        let expected: BTreeMap<String, Expected> = serde_json::from_slice(&list).unwrap();
        let entries = fs::read_dir(&folder).unwrap().map(Result::unwrap);
        assert_eq!(
            entries.filter(|entry| entry.path().is_dir()).count(),
            expected.len()
        );
        runs.extend(
            expected
                .into_iter()
                .map(|(name, expected)| (folder.join(name), expected)),
        );
    }
    runs
}

/// A scratch home that holds a copy of `run`, without the files whose names start with one of `lost`.
fn restored(run: &Path, lost: &[&str]) -> Scratch {
    let scratch = Scratch::new();
    for file in fs::read_dir(run).unwrap().map(Result::unwrap) {
        let name = file.file_name().into_string().unwrap();
        if !lost.iter().any(|lost| name.starts_with(lost)) {
            scratch.write(
                &format!("{RUN_FOLDER}/{name}"),
                fs::read(file.path()).unwrap(),
            );
        }
    }
    scratch
}

/// What `out` says after the last `marker` must include each of `facts`.
#[track_caller]
fn assert_states(out: &str, marker: &str, facts: &[String], run: &Path) {
    let after = out.rsplit_once(marker).map_or("", |(_, after)| after);
    for fact in facts {
        assert!(
            after.contains(fact),
            "{}: no {fact:?} in\n{out}",
            run.display()
        );
    }
}

#[track_caller]
fn assert_verifies(scratch: &Scratch, replay: &Path, moves: usize) {
    let ran = scratch.run(&["replay", "--verify", replay.to_str().unwrap()]);
    assert_eq!(ran.prints(&[&format!("its {moves} move")]).code, 0);
}

#[test]
fn every_run_verifies_continues_and_undoes_as_it_did() {
    for (run, expected) in runs() {
        let scratch = restored(&run, &[]);
        assert_verifies(&scratch, &run, expected.moves);

        let out = scratch.run(&CONTINUE).out;
        assert_states(&out, "The run continues.", &expected.continues, &run);
        assert!(
            !out.contains("damaged") && !out.contains("no longer fits"),
            "{out}"
        );
        // From here on the run is in today's format.
        assert_verifies(&scratch, &scratch.path(RUN_FOLDER), expected.moves);

        let before: String = expected
            .before_undo
            .iter()
            .map(|line| format!("{line}\n"))
            .collect();
        let out = scratch
            .feed(&CONTINUE, &(before + &"undo\n".repeat(expected.undos + 1)))
            .out;
        let (_, new_lines) = out.split_once("The run continues.").unwrap();
        assert_eq!(
            new_lines.matches(TOOK_BACK).count(),
            expected.undos,
            "{}",
            run.display()
        );
        assert_states(new_lines, TOOK_BACK, &expected.undone, &run);
    }
}

#[test]
fn every_run_continues_from_its_snapshot_alone_and_from_its_replay_alone() {
    for (run, expected) in runs() {
        for lost in [&["replay"][..], &["save", "levels"]] {
            let out = restored(&run, lost).run(&CONTINUE).out;
            assert_states(&out, "The run continues.", &expected.continues, &run);
            assert_eq!(out.contains("no longer fits"), lost == ["replay"], "{out}");
        }
    }
}

#[test]
fn migrating_a_run_keeps_its_old_replay() {
    let run = folder_of("format-1").join("adventure");
    let scratch = restored(&run, &[]);
    scratch.run(&CONTINUE);
    let kept = scratch.path(RUN_FOLDER).join("replay.format-1.jsonl");
    assert_eq!(
        fs::read(kept).unwrap(),
        fs::read(run.join("replay.jsonl")).unwrap()
    );
}

#[test]
fn a_run_whose_own_data_lacks_a_key_does_not_get_todays_value() {
    let replay = fs::read_to_string(folder_of("format-1").join("file-dead/replay.jsonl")).unwrap();
    let header = replay
        .lines()
        .next()
        .unwrap()
        .replace(r#"like = \"boa\""#, r#"like = \"ironscale\""#)
        .replace("fog = true", "");
    let armour_is_told = |header: &str| {
        let scratch = Scratch::new();
        scratch.write(&format!("{RUN_FOLDER}/replay.jsonl"), header);
        scratch
            .feed(&CONTINUE, "look\n")
            .prints(&["Ironscale"])
            .out
            .contains("armour 15")
    };
    assert!(armour_is_told(&header));
    assert!(!armour_is_told(&header.replace("armour = 15", "")));
}

#[test]
fn a_run_that_is_continued_late_recalls_only_its_last_lines() {
    let scratch = restored(&folder_of("format-1").join("campaign-late"), &[]);
    assert!(scratch.run(&CONTINUE).out.lines().count() < 25);
}

#[test]
fn format_1_scores_and_settings_open() {
    let scratch = Scratch::new();
    let fixture = |name| fixture("format-1", name);
    scratch.write("kept/undercoil/scores.json", fixture("scores.json"));
    scratch.write("config/undercoil/settings.toml", fixture("settings.toml"));
    scratch
        .feed(&["--plain"], "scores\nsettings\nkeys\n")
        .prints(&[
            "***  The Python's Doorstep",
            "Depth 2",
            "Animation (off)",
            "straight line (z F2)",
        ]);

    scratch.write("kept/undercoil/scores.json", fixture("scores-full.json"));
    let ran = scratch.feed(&["--plain"], "scores\n");
    assert!(
        !ran.prints(&["Campaign", "My dungeons", "Endless", "daily"])
            .out
            .contains("damaged")
    );
}

#[test]
fn format_2_scores_open() {
    let scratch = Scratch::new();
    let assert_lists = |name: &str, words: &[&str]| {
        scratch.write("kept/undercoil/scores.json", fixture("format-2", name));
        let ran = scratch.feed(&["--plain"], "scores\n");
        assert!(!ran.prints(words).out.contains("damaged"), "{}", ran.out);
    };
    assert_lists(
        "scores.json",
        &["The Python's Doorstep", "The Long Gallery"],
    );
    assert_lists(
        "scores-full.json",
        &[
            "Elbow Room",
            "medal",
            "1-den",
            "medal",
            "2026-12-25: 1/12 floors, 71 health, ironman, 0 hints",
            "seed 7: 2/12 floors, 69 health, 1 undo, 1 hint; fortune:1",
            "Depth 2, 3 stars (daily 20261225)",
            "Depth 2, 3 stars (seed 5)",
        ],
    );
}

#[test]
fn format_2_settings_open_with_every_key() {
    let scratch = Scratch::new();
    let settings = fixture("format-2", "settings.toml");
    scratch.write("config/undercoil/settings.toml", settings);
    let ran = scratch.feed(&["--plain"], "settings\nkeys\n");
    ran.prints(&[
        "Look (pictures)",
        "Animation (off)",
        "ASCII only (on)",
        "Mouse (off)",
    ]);
    let bound = "Up i,Down o,Left y,Right t,z F2,Space,Tab,Backspace Delete,Home,End,\
        F1,F3,F4,F5,F6,F7,F8,F9,F10,F11,F12,PageDown,PageUp,Enter ;,!";
    for keys in bound.split(',') {
        ran.prints(&[&format!("({keys})")]);
    }
}

#[test]
fn a_released_code_of_a_pack_plays_in_its_order_with_its_loot_and_data() {
    let scratch = Scratch::new();
    scratch.write("pack.coil", fixture("format-2", "pack.coil"));
    scratch
        .run(&["import", "pack.coil", "mine"])
        .prints(&["8 files"]);
    let proof = fs::read_to_string(scratch.path("mine/levels/pumps.moves"));
    assert_eq!(proof.unwrap(), "right right right\n");
    for pack in ["pack.coil", "mine"] {
        scratch
            .run(&["run", pack, "--moves", &"right ".repeat(6)])
            .prints(&[
                "107/107",
                "The Adit",
                "Salt Crab",
                "with 101 health, in 2 steps",
            ]);
    }
}

/// Its scores and its saved runs are found by that origin.
#[test]
fn a_released_code_of_a_level_begins_a_run_of_the_same_origin() {
    let origin = |save: &[u8]| {
        let save: Value = serde_json::from_slice(save).unwrap();
        save["snapshot"]["origin"]["Code"]
            .as_str()
            .unwrap()
            .to_owned()
    };
    let scratch = Scratch::new();
    let code = String::from_utf8(fixture("format-2", "level.coil")).unwrap();
    scratch
        .feed(&["--plain", code.trim()], "hint\nright\n")
        .prints(&["Nothing here is hidden.", "Salve"]);
    let save = fs::read(scratch.saved_run().unwrap().join("save.json")).unwrap();
    assert_eq!(
        origin(&save),
        origin(&fixture("format-2", "riddle/save.json"))
    );
}

#[test]
fn verify_says_at_which_move_a_replay_parts_from_its_record() {
    let scratch = Scratch::with("S...G");
    scratch.feed(&["--plain", "mine.txt"], "right right undo right\n");
    let replay = fs::read_to_string(scratch.saved_run().unwrap().join("replay.jsonl")).unwrap();
    scratch.write("tampered.jsonl", replay.replace("\"Undo\"", "\"Hint\""));
    assert_eq!(
        scratch
            .run(&["replay", "--verify", "tampered.jsonl"])
            .prints(&["at move 3"])
            .code,
        1
    );
    scratch.write(
        "newer.jsonl",
        replay.replace("\"version\":2", "\"version\":99"),
    );
    scratch
        .run(&["replay", "--verify", "newer.jsonl"])
        .fails(1, "newer version");
}
