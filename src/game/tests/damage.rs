//! Whatever happens to one file of a saved run, the player is told, and gets the best that is left.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use super::desk::{Desk, map, said};
use crate::content::files::Files;
use crate::game::testing::Bench;
use crate::game::{Act, Playback, Request};
use crate::rules::dice::Dice;

const FILES: [&str; 4] = ["save.json", "save-before.json", "levels-", "replay.jsonl"];

/// How many values of each file are changed. `DAMAGE_CASES` asks for more.
fn cases() -> usize {
    std::env::var("DAMAGE_CASES").map_or(40, |cases| cases.parse().unwrap())
}

/// The JSON Pointer of every number, text and flag in `json`.
fn leaves(json: &Value, pointer: &str) -> Vec<String> {
    let under =
        |key: String, value| leaves(value, &format!("{pointer}/{}", key.replace('/', "~1")));
    match json {
        Value::Array(items) => items
            .iter()
            .enumerate()
            .flat_map(|(place, item)| under(place.to_string(), item))
            .collect(),
        Value::Object(keys) => keys
            .iter()
            .flat_map(|(key, value)| under(key.clone(), value))
            .collect(),
        _ => vec![pointer.to_owned()],
    }
}

/// `text`, which is a JSON object a line, with one value other than a version changed.
pub fn with_one_value_changed(text: &str, dice: &mut Dice) -> String {
    let mut lines: Vec<Value> = text
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    let line = if dice.percent(50) {
        0
    } else {
        dice.index(lines.len())
    };
    let mut pointers = leaves(&lines[line], "");
    pointers.retain(|pointer| pointer != "/version");
    let value = lines[line]
        .pointer_mut(&pointers[dice.index(pointers.len())])
        .unwrap();
    let others = match &*value {
        Value::Number(_) => vec![
            json!(0),
            json!(1),
            json!(7),
            json!(1_000_000),
            json!(u32::MAX),
            json!(u64::MAX),
        ],
        Value::String(text) => vec![
            json!(""),
            json!("Left"),
            json!("Undo"),
            json!(format!("{text}1")),
        ],
        _ => vec![json!(true), json!(false), json!(0)],
    };
    *value = dice
        .pick(others.iter().filter(|other| *other != value))
        .unwrap()
        .clone();
    lines.iter().map(|line| format!("{line}\n")).collect()
}

/// A run with a death, fog, an ally, a reload and a battle that is still going on.
fn eventful_run() -> Desk {
    let level = "SE.AB.G\nS.T####\n---\nfog = true\nenemies.E.health = 150";
    let desk = Desk::with("SG");
    let mut app = desk.start("");
    desk.edit(&mut app, "mine.txt", level);
    desk.play(&mut app, "right right right undo right up right right");
    assert!(app.contest().is_some());
    app.close();
    desk
}

#[test]
fn one_value_changed_anywhere_is_told_of_and_loses_no_move() {
    let whole = eventful_run();
    let expected = whole.resume().game().unwrap().run().clone();
    let mut dice = Dice::new(0);
    for file in FILES {
        for _ in 0..cases() {
            let desk = eventful_run();
            let in_use = desk
                .read("save.json")
                .split('"')
                .find(|word| word.starts_with("levels-"))
                .unwrap()
                .to_owned();
            let file = if file == "levels-" { &in_use } else { file };
            desk.rewrite(file, |text| with_one_value_changed(text, &mut dice));
            let damaged = desk.read(file);
            if file == "replay.jsonl" {
                assert!(!verifies(&desk.bench, &desk.run_folder()), "{damaged}");
            }

            let mut app = desk.resume();
            assert!(said(&app, "damaged"), "{damaged}");
            assert_eq!(app.game().unwrap().run(), &expected, "{damaged}");
            if file != "replay.jsonl" {
                assert!(
                    app.game().unwrap().check(&Request::Rewind).is_ok(),
                    "{damaged}"
                );
            }
            desk.bench.settle(&mut app);
            desk.bench.assert_replays_verify();
            assert_eq!(desk.read(&format!("{file}.damaged-1")), damaged);
        }
    }
}

fn verifies(bench: &Bench, folder: &Path) -> bool {
    Playback::open(&*bench.host, folder).is_ok_and(|mut playback| {
        playback.seek(usize::MAX);
        playback.desync().is_none()
    })
}

#[test]
fn one_value_changed_in_a_replay_of_format_1_still_continues() {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/format-1");
    let mut dice = Dice::new(1);
    for name in [
        "adventure",
        "battle",
        "duel",
        "cards",
        "file-dead",
        "in-recruiting",
    ] {
        for case in 0..cases() / 2 {
            let bench = Bench::new();
            let folder = Path::new("/data/saves/old/1");
            // With no snapshot, nothing but validation stands between the change and the rules.
            let has_snapshot = case % 2 == 0;
            for file in fs::read_dir(fixtures.join(name))
                .unwrap()
                .map(Result::unwrap)
            {
                let mut text = fs::read_to_string(file.path()).unwrap();
                if file.file_name() == "replay.jsonl" {
                    text = with_one_value_changed(&text, &mut dice);
                } else if !has_snapshot {
                    continue;
                }
                bench
                    .host
                    .put(&folder.join(file.file_name()), text.as_bytes());
            }
            let mut app = bench.app();
            let resumed = app.resume(None);
            assert!(resumed.is_ok() || !has_snapshot, "{name}");
            for request in [Request::Auto, Request::Undo, Request::Undo, Request::Redo] {
                app.act(Act::Request(request));
                bench.settle(&mut app);
            }
            assert!(resumed.is_err() || verifies(&bench, folder), "{name}");
        }
    }
}

#[test]
fn an_impossible_start_in_a_replay_gives_way_to_the_snapshot() {
    let desk = Desk::saved("SS...G", &["right right"]);
    desk.rewrite("replay", |text| {
        text.replacen("\"spawns_used\":1", "\"spawns_used\":7", 1)
    });
    let app = desk.resume();
    assert_eq!(map(&app), ".SH..G");
    assert!(said(&app, "undo starts from here"));
}

#[test]
fn a_spoilt_check_does_not_cost_the_undo_history() {
    let desk = Desk::saved("S...G", &["right right"]);
    desk.rewrite("replay", |text| {
        text.replacen("\"check\":\"", "\"check\":\"0", 1)
    });
    let mut app = desk.resume();
    assert!(said(&app, "damaged"));
    desk.play(&mut app, "undo undo");
    assert_eq!(map(&app), "H...G");
}

#[test]
fn any_one_ruined_file_is_set_aside_and_loses_no_move() {
    let ruins: [fn(&str) -> String; 3] = [
        |text| text[..20].into(),
        |_| String::new(),
        |text| text.chars().rev().collect(),
    ];
    for file in FILES {
        for ruin in ruins {
            let desk = Desk::saved("S....G", &["right", "right"]);
            let path = desk.run_file(file);
            desk.rewrite(file, ruin);
            let ruined = desk.bench.host.get(&path);

            let mut app = desk.resume();
            assert!(said(&app, "damaged"), "{file}");
            desk.play(&mut app, "right");
            app.close();
            assert_eq!(map(&desk.resume()), "...H.G", "{file}");
            let kept = desk.bench.host.list(&desk.run_folder());
            assert!(
                kept.iter().any(|file| desk.bench.host.get(file) == ruined),
                "{file}"
            );
        }
    }
}

#[test]
fn a_half_written_move_is_dropped_without_a_word() {
    let desk = Desk::saved("S....G", &["right"]);
    desk.rewrite("replay", |text| format!("{text}{{\"do\":{{\"Pl"));
    let mut app = desk.resume();
    assert!(!said(&app, "damaged"));
    desk.play(&mut app, "right undo undo");
    assert_eq!(map(&app), "H....G");
    desk.bench.assert_replays_verify();
}

#[test]
fn moves_that_only_the_replay_has_are_played() {
    let desk = Desk::saved("S....G", &["right"]);
    let older = desk.read("save.json");
    let mut app = desk.resume();
    desk.play(&mut app, "right right");
    app.close();
    desk.rewrite("save.json", |_| older);
    assert_eq!(map(&desk.resume()), "...H.G");
}

#[test]
fn a_ruined_run_is_kept_and_does_not_hide_the_one_before() {
    let desk = Desk::saved("S...G", &["right right"]);
    desk.start("right").close();
    let ruined = desk.run_folder();
    for file in desk.bench.host.list(&ruined) {
        desk.bench.host.put(&file, b"ruined");
    }
    let refusal = desk.bench.app().resume(Some(ruined)).unwrap_err();
    assert!(refusal.to_string().contains("beyond repair"));
    assert_eq!(map(&desk.resume()), "..H.G");
}
