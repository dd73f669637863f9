//! The files in `tests/levels`, which are kept byte for byte.

use std::fs;
use std::path::Path;

use super::{CLEAN, errors_or_warnings, from_bytes};
use crate::content::drawn::drawn_level;

#[test]
fn each_sample_gives_what_is_expected_of_it() {
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/levels");
    let expected = fs::read_to_string(samples.join("expected.tsv")).unwrap();
    for row in expected.lines().skip(1) {
        let [file, result, line, column, word] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let loaded = from_bytes(&fs::read(samples.join(file)).unwrap());
        assert_eq!(loaded.is_err(), result == "error", "{file}");
        if result.starts_with("same") {
            let map = &loaded.as_ref().unwrap().level.map;
            assert_eq!(*map, drawn_level(CLEAN).map, "{file}");
        }
        let found = errors_or_warnings(loaded);
        assert_eq!(found.is_empty(), result == "same", "{file}");
        let Some(&first) = found.shown().first() else {
            continue;
        };
        let place = first.place.as_deref();
        assert_eq!(place.map(|place| place.line), line.parse().ok(), "{first}");
        if let Ok(column) = column.parse() {
            assert_eq!(place.map(|place| place.column), Some(column), "{first}");
        }
        assert!(first.sentence().contains(word), "{file}: {first}");
    }
}
