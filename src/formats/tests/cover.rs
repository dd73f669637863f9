//! Whatever can be written down is in a fixture, so that no change to a frozen type goes unnoticed.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use super::spy::Sightings;
use crate::formats::v1::files::Line;
use crate::formats::{v1, v2};

/// The variants that no release has written.
const NEVER_WRITTEN: [&str; 4] = [
    // It is the usual one, and so is left out.
    "v1::added::Tactics::Dice",
    // Only scripts play it, and they are not saved.
    "v1::cards::Edition::Lite",
    // A round is played out before its run is saved.
    "v1::duel::Phase::Playing",
    // A legend holds all but the wall.
    "v2::level::Tile::Wall",
];

fn entries_of(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten();
    entries.map(|entry| entry.unwrap().path())
}

/// The objects in each file of `format` whose name starts with `start`.
fn files(format: &str, start: &str) -> Vec<Vec<Value>> {
    let tests = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests");
    let loose: Vec<PathBuf> = entries_of(&tests.join(format)).collect();
    let in_runs = loose.iter().flat_map(|run| entries_of(run));
    let mut files = Vec::new();
    for path in in_runs.chain(loose.clone()) {
        let name = path.file_name().unwrap().to_string_lossy();
        if name.starts_with(start) && path.is_file() {
            let text = fs::read_to_string(&path).unwrap();
            let objects = serde_json::Deserializer::from_str(&text).into_iter();
            files.push(objects.map(Result::unwrap).collect());
        }
    }
    files
}

#[test]
fn every_variant_and_field_of_a_run_is_in_a_fixture() {
    let sightings = Sightings::default();
    for replay in files("format-1", "replay") {
        sightings.read::<v1::files::Header>(&replay[0]);
        for line in &replay[1..] {
            sightings.read::<Line<v1::files::Entry>>(line);
        }
    }
    for save in files("format-1", "save").concat() {
        sightings.read::<v1::files::Snapshot>(&save["snapshot"]);
    }
    for replay in files("format-2", "replay") {
        sightings.read::<v2::files::Header>(&replay[0]);
        for line in &replay[1..] {
            sightings.read::<Line<v2::files::Entry>>(line);
        }
    }
    for save in files("format-2", "save").concat() {
        sightings.read::<v2::files::Save>(&save);
    }
    assert_eq!(sightings.missing(), NEVER_WRITTEN);
}

/// It has no tags, so reading it names no variant.
#[test]
fn both_kinds_of_pairing_are_in_a_fixture() {
    let saves = [files("format-1", "save"), files("format-2", "save")].concat();
    let pairings: Vec<&Value> = saves
        .iter()
        .filter_map(|save| save[0].pointer("/snapshot/run/Arena/bout/Cards"))
        .collect();
    assert!(pairings.iter().any(|pairing| pairing.is_array()));
    let has_a_title = |pairing: &&Value| pairing["titles"].get(0).is_some();
    assert!(pairings.iter().any(has_a_title));
}

#[test]
fn every_kind_of_score_is_in_a_fixture() {
    let scores = files("format-2", "scores").concat();
    for table in ["campaign", "dungeons"] {
        let entries = scores.iter().filter_map(|file| file[table].as_object());
        let mut entries = entries.flatten();
        assert!(entries.any(|(_, score)| score["medal"] == true), "{table}");
    }
    for list in ["descents", "the_descent"] {
        for daily in [false, true] {
            let runs = scores.iter().filter_map(|file| file[list].as_array());
            assert!(runs.flatten().any(|run| run["daily"] == daily), "{list}");
        }
    }
}
