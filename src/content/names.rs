//! Matching names as people type them, and guessing what a wrong one was meant to be.

use super::{capitalise, clean, shortened};
use crate::rules::Text;

const WORD_BREAKS: [char; 3] = [' ', '_', '-'];
const MOST_LISTED: usize = 24;

/// `Red Goblin`, `red-goblin` and `red_goblin` are one name.
pub fn fold(name: &str) -> String {
    let mut folded = String::with_capacity(name.len());
    for letter in name.chars() {
        match letter {
            _ if WORD_BREAKS.contains(&letter) => {}
            _ if letter.is_ascii() => folded.push(letter.to_ascii_lowercase()),
            _ => folded.extend(letter.to_lowercase()),
        }
    }
    folded
}

/// The name of an entry that gives none: `fire_salt` is `Fire Salt`.
pub fn name_from_key(key: &str) -> Text {
    let key = clean(&shortened(key));
    let words: Vec<String> = key.split(WORD_BREAKS).map(capitalise).collect();
    words.join(" ").into()
}

/// The name of `kind` in a table that has one for each.
pub fn name_in<T: PartialEq>(names: &[(&'static str, T)], kind: T) -> &'static str {
    let found = names.iter().find(|(_, named)| *named == kind);
    let (name, _) = found.expect("every kind has a name");
    name
}

/// The name that `typed` is most likely a misspelling of.
pub fn nearest<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = shortened(typed);
    let (_, name) = names
        .into_iter()
        .filter_map(|name| Some((slips_between(&typed, name)?, name)))
        .min_by_key(|&(slips, _)| slips)?;
    Some(name)
}

/// What to tell someone who typed a name that is not among `names`.
pub fn suggest<'a>(typed: &str, names: impl Iterator<Item = &'a str> + Clone) -> String {
    if let Some(name) = nearest(typed, names.clone()) {
        return format!("did you mean `{name}`?");
    }
    let listed: Vec<&str> = names.take(MOST_LISTED).collect();
    format!("use one of: {}", listed.join(", "))
}

/// `None` if they are different words. Two slips in a short word make another: `speed`, `spell`.
fn slips_between(typed: &str, name: &str) -> Option<usize> {
    /// What a part of a name counts as.
    const PART: usize = 2;

    let folded = [fold(typed), fold(name)];
    let slips = strsim::damerau_levenshtein(&folded[0], &folded[1]);
    if is_part_of(typed, name) || is_a_word_of(name, typed) {
        return Some(slips.min(PART));
    }
    let [typed_length, name_length] = folded.map(|word| word.chars().count());
    let allowed = (typed_length.min(name_length) / 3).max(1);
    let is_near = slips <= allowed && slips < typed_length;
    is_near.then_some(slips)
}

/// As `regen` is of `mana_regeneration_rate`, and `age` is not of `damage`.
fn is_part_of(part: &str, whole: &str) -> bool {
    let part = fold(part);
    let later_words = whole.match_indices(WORD_BREAKS).map(|(at, _)| &whole[at..]);
    let mut tails = later_words.chain([whole]);
    part.len() >= 3 && tails.any(|tail| fold(tail).starts_with(&part))
}

/// As `python` is of `king_python`, and `ward` is not of `reward`.
fn is_a_word_of(word: &str, whole: &str) -> bool {
    let word = fold(word);
    let mut words = whole.split(|c: char| !c.is_alphanumeric());
    word.len() >= 3 && words.any(|other| fold(other) == word)
}
