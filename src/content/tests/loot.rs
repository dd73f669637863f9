//! A level's loot file matters only if the level deals from it.

use std::cell::RefCell;

use crate::content::level::read_level;
use crate::content::{Data, Problem, Problems, Source};
use crate::rules::adventure::Level;

fn read(level: &str, loot: &Result<Source, Problem>) -> (Option<Level>, Problems) {
    let problems = RefCell::default();
    let source = Source::new("level.txt", level);
    let level = read_level(&source, loot, &Data::default(), &problems);
    (level, problems.into_inner())
}

fn loot_file(text: &str) -> Result<Source, Problem> {
    Source::decode("loot.toml", text.as_bytes())
}

const BAD_LOOT: [&str; 3] = [
    "\0\x01",
    "[[loot",
    "loot = [{ kind = 'card', name = 'goliath' }, { kind = 'helth' }]",
];

#[test]
fn a_bad_loot_file_is_no_matter_to_a_level_that_does_not_use_it() {
    let levels = [
        "S.EKG",
        "SAG",
        "STG\n---\nloot = []",
        "STG\n---\ntreasures.T = { kind = 'mana', amount = 1 }",
        "SBG\n---\nbands.B.drops = 'none'",
    ];
    for level in levels {
        let without_loot = read(level, &loot_file(""));
        assert!(without_loot.0.is_some(), "{level}");
        for loot in BAD_LOOT {
            assert_eq!(read(level, &loot_file(loot)), without_loot, "{level}");
        }
    }
}

#[test]
fn a_bad_loot_file_is_an_error_in_a_level_that_deals_from_it() {
    for level in ["STG", "SBG", "SRG", "SEG\n---\nenemies.E.drops = 'T'"] {
        for loot in BAD_LOOT {
            let (loaded, problems) = read(level, &loot_file(loot));
            assert_eq!(loaded, None, "{level}");
            assert_eq!(problems.shown()[0].file, "loot.toml");
        }
    }
}

#[test]
fn a_good_loot_file_is_read_even_if_nothing_is_dealt() {
    let loot = loot_file("loot = [{ kind = 'card', name = 'goliath' }]");
    let (level, _) = read("S.G", &loot);
    assert_eq!(level.unwrap().prizes.len(), 1);
}
