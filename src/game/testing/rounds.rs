//! How long a random test runs.

use std::ops::Range;

/// The seeds to try: as many as `variable` says, or else `usually`, beginning with `RANDOM_FROM`.
pub fn rounds(variable: &str, usually: u64) -> Range<u64> {
    let number = |name| {
        std::env::var(name)
            .ok()
            .map(|text| text.parse::<u64>().unwrap())
    };
    let first = number("RANDOM_FROM").unwrap_or(0);
    first..first + number(variable).unwrap_or(usually)
}
