//! Telling another program's TOML from ours with a mistake in it.

use toml::de::DeTable;

use super::synonyms::{is_mistaken_for, standard};
use crate::content::{Source, fold};

/// Whether `file` has top-level keys, and none is one of `ours` or a slip away from it.
pub fn is_foreign(file: &Source, ours: &[&str]) -> bool {
    let (root, _) = DeTable::parse_recoverable(&file.text);
    let is_near = |typed: &str, key: &str| {
        let slips = strsim::damerau_levenshtein(&standard(typed), &fold(key));
        slips <= 1 || is_mistaken_for(key, typed)
    };
    let is_ours = |typed: &str| typed.len() < 40 && ours.iter().any(|key| is_near(typed, key));
    let root = root.get_ref();
    !root.is_empty() && !root.keys().any(|typed| is_ours(typed.get_ref()))
}
