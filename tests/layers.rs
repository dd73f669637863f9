//! Imports point only downwards.

use std::fs;
use std::path::{Path, PathBuf};

/// From the top.
const LAYERS: [&str; 10] = [
    "cli",
    "tui",
    "plain",
    "dungeon",
    "play",
    "store",
    "narration",
    "bots",
    "content",
    "rules",
];
const RULE_SETS: [&str; 4] = ["crawl", "battle", "duel", "cards"];

/// The code under `src/module`, without comments or tests.
fn code_of(module: &str) -> Vec<(PathBuf, String)> {
    fn files(path: &Path) -> Vec<PathBuf> {
        match fs::read_dir(path) {
            Ok(entries) => entries
                .flat_map(|entry| files(&entry.unwrap().path()))
                .collect(),
            Err(_) => vec![path.to_owned()],
        }
    }
    let root = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("src")
        .join(module);
    let is_code = |file: &PathBuf| {
        file.extension().is_some_and(|extension| extension == "rs")
            && !file.ends_with("tests.rs")
            && !file.parent().unwrap().ends_with("tests")
    };
    let read = |file: PathBuf| {
        let text = fs::read_to_string(&file).unwrap();
        let code = text
            .lines()
            .take_while(|line| !["#[test]", "mod tests {"].contains(line))
            .filter(|line| !line.trim().starts_with("//"));
        (file, code.collect::<Vec<_>>().join("\n"))
    };
    let code: Vec<_> = files(&if root.is_dir() {
        root
    } else {
        root.with_extension("rs")
    })
    .into_iter()
    .filter(is_code)
    .map(read)
    .collect();
    assert!(!code.is_empty(), "{module} has no code");
    code
}

fn forbid(module: &str, words: impl IntoIterator<Item = String>) {
    let code = code_of(module);
    for word in words {
        code.iter().for_each(|(file, code)| {
            assert!(!code.contains(&word), "{} uses {word}", file.display())
        });
    }
}

#[test]
fn no_layer_imports_one_above_it() {
    for (place, layer) in LAYERS.into_iter().enumerate() {
        let above = LAYERS[..place]
            .iter()
            .flat_map(|above| [format!("crate::{above}"), format!("super::super::{above}")]);
        // A braced list could hide any of them.
        forbid(layer, above.chain((place > 0).then(|| "crate::{".into())));
    }
}

#[test]
fn the_rules_know_no_terminal_file_or_clock() {
    forbid(
        "rules",
        [
            "ratatui",
            "crossterm",
            "std::fs",
            "std::io",
            "std::time",
            "std::env",
            "HashMap",
            "HashSet",
        ]
        .map(String::from),
    );
}

#[test]
fn the_four_rule_sets_know_nothing_of_each_other() {
    for set in RULE_SETS {
        let others = RULE_SETS
            .into_iter()
            .filter(|&other| other != set)
            .chain(["adventure"]);
        forbid(
            &format!("rules/{set}"),
            others.flat_map(|other| [format!("rules::{other}"), format!("super::{other}")]),
        );
    }
}
