//! Files that a release has written must open in every later one. Never regenerate those in `tests/format-*`.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use serde::Deserialize;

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
    assert_eq!(ran.prints(&[&format!("all of its {moves} move")]).code, 0);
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
    let fixture = |name: &str| fs::read(folder_of("format-1").join(name)).unwrap();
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
    let scores = fs::read(folder_of("format-2").join("scores.json")).unwrap();
    scratch.write("kept/undercoil/scores.json", scores);
    let ran = scratch.feed(&["--plain"], "scores\n");
    ran.prints(&["The Python's Doorstep", "The Long Gallery"]);
    assert!(!ran.out.contains("damaged"), "{}", ran.out);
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
