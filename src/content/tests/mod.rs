mod beginners;
mod depths;
mod floors;
mod habits;
mod keys;
mod loot;
mod map;
mod mutations;
mod reach;
mod reports;
mod riddles;
mod rivals;
mod samples;

use super::drawn::load;
use super::pack::Loaded;
use super::{Pack, Problems, Source};

const CLEAN: &str = include_str!("../../../tests/levels/clean.txt");

fn from_bytes(bytes: &[u8]) -> Result<Loaded, Problems> {
    Pack::of_one(Source::decode("level.txt", bytes)?).load(0)
}

fn errors_or_warnings(loaded: Result<Loaded, Problems>) -> Problems {
    loaded.map_or_else(|errors| errors, |loaded| loaded.warnings)
}

/// Every problem, as `line:column: message: help`.
fn problems(text: &str) -> Vec<String> {
    let found = errors_or_warnings(load(text));
    let briefs = found.shown().into_iter().map(|problem| problem.brief());
    briefs
        .map(|brief| brief.trim_start_matches("drawn.txt:").trim().to_owned())
        .collect()
}

/// That `text` has just these problems, each given by the start of its place and some of its words.
#[track_caller]
fn assert_all_told(text: &str, expected: &[(&str, &str)]) {
    let told = problems(text);
    assert_eq!(told.len(), expected.len(), "{text}\n{told:#?}");
    for (told, (place, words)) in told.iter().zip(expected) {
        assert!(told.starts_with(place), "{text}\n{told}");
        assert!(told.contains(words), "{text}\n{told}");
    }
}

#[track_caller]
fn assert_told(text: &str, place: &str, words: &str) {
    assert_all_told(text, &[(place, words)]);
}

/// That `text` loads, with this one warning.
#[track_caller]
fn assert_warned(text: &str, place: &str, words: &str) {
    assert_told(text, place, words);
    assert!(load(text).is_ok(), "{text}");
}

#[track_caller]
fn assert_clean(text: &str) {
    assert_all_told(text, &[]);
}
