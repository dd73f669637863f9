//! Files that a release has written must open in every later one. Never regenerate those in `tests/format-1`.

use std::fs;
use std::path::Path;

use crate::scratch::Scratch;

const FORMAT_1: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/format-1");

/// A scratch home that holds the saved run called `name`, without the files in `lost`.
fn restored(name: &str, lost: &[&str]) -> Scratch {
    let scratch = Scratch::new();
    for file in fs::read_dir(Path::new(FORMAT_1).join(name))
        .unwrap()
        .map(Result::unwrap)
    {
        let name = file.file_name().into_string().unwrap();
        if !lost.contains(&name.as_str()) {
            scratch.write(
                &format!("kept/undercoil/saves/old/1/{name}"),
                fs::read(file.path()).unwrap(),
            );
        }
    }
    scratch
}

const RUNS: [(&str, &str); 4] = [
    ("adventure", "Steps 9"),
    ("battle", "Coming turns"),
    ("duel", "Queue: Advance 3"),
    ("cards", "Your side to play"),
];

#[test]
fn a_format_1_save_opens_with_its_replay_and_without() {
    for (name, words) in RUNS {
        assert!(
            !restored(name, &[])
                .run(&["continue", "--plain"])
                .prints(&["The run continues", words])
                .out
                .contains("no longer fits"),
            "{name}"
        );
        restored(name, &["replay.jsonl"])
            .run(&["continue", "--plain"])
            .prints(&["no longer fits", words]);
    }
    restored("adventure", &[])
        .feed(&["continue", "--plain"], "undo\nparty\n")
        .prints(&["Steps 9", "Steps 8", "Warrior, level 4"]);
}

#[test]
fn a_format_1_replay_still_agrees_with_the_rules() {
    for (name, _) in RUNS {
        assert_eq!(
            Scratch::new()
                .run(&[
                    "replay",
                    "--verify",
                    &format!("{FORMAT_1}/{name}/replay.jsonl")
                ])
                .prints(&["agrees"])
                .code,
            0
        );
    }
}

#[test]
fn format_1_scores_and_settings_open() {
    let scratch = Scratch::new();
    scratch.write(
        "kept/undercoil/scores.json",
        fs::read(format!("{FORMAT_1}/scores.json")).unwrap(),
    );
    scratch.write(
        "config/undercoil/settings.toml",
        fs::read(format!("{FORMAT_1}/settings.toml")).unwrap(),
    );
    scratch
        .feed(&["--plain"], "scores\nsettings\nkeys\n")
        .prints(&[
            "***  The Python's Doorstep",
            "Depth 2",
            "Animation (off)",
            "straight line (z F2)",
        ]);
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
        replay.replace("\"version\":1", "\"version\":2"),
    );
    scratch
        .run(&["replay", "--verify", "newer.jsonl"])
        .fails(1, "newer version");
}
