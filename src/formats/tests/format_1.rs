//! The runs that version 0.1.0 wrote.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::content::art::Gallery;
use crate::content::{LevelSource, Pack, Source};
use crate::formats::v1;

fn read(path: &Path) -> Vec<Value> {
    let text = fs::read_to_string(path).unwrap();
    let values = serde_json::Deserializer::from_str(&text).into_iter();
    values.map(Result::unwrap).collect()
}

fn pack(json: &Value) -> Pack {
    let source = |json: &Value| {
        Source::new(
            json["name"].as_str().unwrap(),
            json["text"].as_str().unwrap(),
        )
    };
    let level = |json: &Value| LevelSource {
        loot: Ok(source(&json["loot"])),
        ..LevelSource::with_default_loot(source(&json["level"]))
    };
    let list = |key: &str| json[key].as_array().unwrap().iter();
    Pack::with_data(
        list("chapters").map(level).collect(),
        list("data").map(source).collect(),
    )
}

/// Whether `new` says what `old` does, with text for some numbers and `null` for the largest.
fn has_the_shape_of(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (Value::String(digits), Value::Number(number)) => *digits == number.to_string(),
        (Value::Null, Value::Number(number)) => number.as_u64() == Some(u64::MAX),
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len()
                && new
                    .iter()
                    .zip(old)
                    .all(|(new, old)| has_the_shape_of(new, old))
        }
        (Value::Object(new), Value::Object(old)) => {
            new.keys().eq(old.keys())
                && new
                    .iter()
                    .all(|(key, new)| has_the_shape_of(new, &old[key]))
        }
        _ => new == old,
    }
}

fn assert_restores(json: &Value, pack: &Pack, path: &Path) {
    let frozen: v1::Run = serde_json::from_value(json.clone()).unwrap();
    let run = frozen.restore(|depth| Some(pack.load(depth).unwrap().level));
    let run = run.unwrap_or_else(|why| panic!("{}: {why:?}", path.display()));
    let written = serde_json::to_value(v1::Run::of(&run)).unwrap();
    assert!(has_the_shape_of(&written, json), "{}", path.display());
}

#[test]
fn every_snapshot_and_command_restores_and_is_written_in_the_same_shape() {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/format-1");
    let paths = fs::read_dir(fixtures)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let runs: Vec<_> = paths.filter(|path| path.is_dir()).collect();
    assert_eq!(runs.len(), 23);
    for folder in runs {
        for path in ["save.json", "save-before.json"].map(|name| folder.join(name)) {
            if path.exists() {
                let save = &read(&path)[0];
                let levels = &read(&folder.join(save["levels"].as_str().unwrap()))[0];
                assert_restores(&save["snapshot"]["run"], &pack(levels), &path);
            }
        }
        let path = folder.join("replay.jsonl");
        let lines = read(&path);
        assert_restores(&lines[0]["start"]["run"], &pack(&lines[0]["book"]), &path);
        for json in lines.iter().filter_map(|line| line.pointer("/do/Play")) {
            let command = serde_json::from_value::<v1::Command>(json.clone())
                .unwrap()
                .restore();
            assert_eq!(
                &serde_json::to_value(v1::Command::from(&command)).unwrap(),
                json
            );
        }
    }
}

#[test]
fn data_from_before_there_were_sprites_gives_each_enemy_its_own() {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/format-1");
    let folders = fs::read_dir(fixtures).unwrap();
    let replays = folders.map(|entry| entry.unwrap().path().join("replay.jsonl"));
    let replay = replays.filter(|path| path.exists()).min().unwrap();
    let data = pack(&read(&replay)[0]["book"]).read_data().unwrap();
    for name in ["python", "adder", "coil_mother"] {
        let drawn = Gallery::new(&data, &[]).enemy(data.bestiary().get(name).unwrap());
        assert_eq!(drawn, data.art().sprite(name).figure());
    }
}
