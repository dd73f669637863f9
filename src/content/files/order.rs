//! The order in which a folder's levels are played.

/// A run of letters, and the number after it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct NamePart {
    words: String,
    /// Comparing this before the digits orders numbers of any length.
    digit_count: usize,
    digits: String,
}

/// A sort key that puts `level2` before `level10`, in any letter case.
///
/// It decides what a folder plays, so it is frozen. The usual natural sorts differ from it: they
/// put `level-boss` before `level1`.
pub fn natural_order(name: &str) -> Vec<NamePart> {
    let name = name.to_lowercase();
    let mut rest = name.strip_suffix(".txt").unwrap_or(&name);
    let mut key = Vec::new();
    while !rest.is_empty() {
        let (words, after_words) = split_where(rest, |c| c.is_ascii_digit());
        let (digits, after_digits) = split_where(after_words, |c| !c.is_ascii_digit());
        let digits = digits.trim_start_matches('0');
        key.push(NamePart {
            words: words.to_owned(),
            digit_count: digits.len(),
            digits: digits.to_owned(),
        });
        rest = after_digits;
    }
    key
}

fn split_where(text: &str, begins: fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(begins).unwrap_or(text.len()))
}

#[test]
fn numbers_count_as_numbers_and_come_before_punctuation() {
    let in_order = [
        "b.txt",
        "level1.txt",
        "level1b.txt",
        "level2.txt",
        "Level10.txt",
        "level-boss.txt",
    ];
    let mut names = in_order;
    names.reverse();
    names.sort_by_key(|name| natural_order(name));
    assert_eq!(names, in_order);
}
