//! Telling a README, a licence or a code from a level that has a mistake in it.

use std::cell::RefCell;
use std::path::Path;

use super::code::{PREFIX, has_a_code};
use super::companions::read_data_of;
use super::reading::Files;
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

/// A level that mentions a code is still a level.
pub fn holds_a_code(files: &dyn Files, path: &Path, file: &Source) -> bool {
    has_a_code(&file.text) && has_no_map(files, path, file)
}

/// `file` is the text at `path`. A level that loads is one, whatever its name.
pub fn has_no_map(files: &dyn Files, path: &Path, file: &Source) -> bool {
    // The lines of a code can look like anything.
    let before_any_code = file.text.split(PREFIX).next().unwrap_or_default();
    if !might_hold_a_map(before_any_code) {
        return !loads_with(file, &Data::default());
    }
    let stem = fold(file.stem());
    if !PAPERS.iter().any(|paper| stem.starts_with(paper)) {
        return false;
    }
    let (data, _) = Data::read(&read_data_of(files, path).unwrap_or_else(|_| builtin::data()));
    !loads_with(file, &data)
}

pub fn loads_with(file: &Source, data: &Data) -> bool {
    let loot = Ok(builtin::default_loot());
    read_level(file, &loot, data, &RefCell::default()).is_some()
}
