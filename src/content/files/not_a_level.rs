//! Telling a README, a licence or a code from a level that has a mistake in it.

use std::cell::RefCell;

use super::code::PREFIX;
use crate::content::level::read_level;
use crate::content::map::might_hold_a_map;
use crate::content::{Data, Source, builtin, fold};

/// How the names of such files begin. They may well have a picture in them, or a legend.
const PAPERS: [&str; 8] = [
    "readme",
    "license",
    "licence",
    "copying",
    "credits",
    "changelog",
    "authors",
    "notice",
];

pub fn has_no_map(file: &Source) -> bool {
    let stem = fold(file.stem());
    let is_a_paper = PAPERS.iter().any(|paper| stem.starts_with(paper));
    // The lines of a code can look like anything.
    let before_any_code = file.text.split(PREFIX).next().unwrap_or_default();
    let looks_like_a_level = !is_a_paper && might_hold_a_map(before_any_code);
    !looks_like_a_level && !loads_by_itself(file)
}

pub fn loads_by_itself(file: &Source) -> bool {
    let loot = Ok(builtin::default_loot());
    read_level(file, &loot, &Data::default(), &RefCell::default()).is_some()
}
