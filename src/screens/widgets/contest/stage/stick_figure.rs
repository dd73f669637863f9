//! Fighters in letters, for the looks that draw no pictures.

/// Each faces right, and has its initial in place of the `@`.
#[rustfmt::skip]
const SMALL: &[&str] = &[
    r"  (@) /",
    r"  /|\+ ",
    r"  / \  ",
];
const LARGE: &[&str] = &[
    r"    .-.    /",
    r"   ( @ )  / ",
    r"   .'-'. +  ",
    r"  /|   |/   ",
    r" / |___|    ",
    r"    | |     ",
    r"   _| |_    ",
];
const SMALL_GRAVE: &[&str] = &[r"  .-.  ", r" _|+|_ "];
const LARGE_GRAVE: &[&str] = &[r"  .---.  ", r"  | + |  ", r"  |   |  ", r"__|___|__"];

/// The rows of a figure, from the top.
pub fn standing(initial: char, is_large: bool, faces_left: bool) -> Vec<String> {
    let rows = if is_large { LARGE } else { SMALL };
    let draw = |row: &&str| {
        let row: String = if faces_left {
            row.chars().rev().map(mirrored).collect()
        } else {
            (*row).into()
        };
        row.replace('@', &initial.to_string())
    };
    rows.iter().map(draw).collect()
}

/// Where someone would stand: a dotted line, as high as he is, down to a ring.
pub fn ghost(is_large: bool) -> Vec<String> {
    let height = if is_large { LARGE.len() } else { SMALL.len() };
    let mut rows = vec![":".to_owned(); height - 1];
    rows.push("( )".into());
    rows
}

pub fn grave(is_large: bool) -> Vec<String> {
    let rows = if is_large { LARGE_GRAVE } else { SMALL_GRAVE };
    rows.iter().map(|&row| row.into()).collect()
}

fn mirrored(stroke: char) -> char {
    match stroke {
        '/' => '\\',
        '\\' => '/',
        '(' => ')',
        ')' => '(',
        other => other,
    }
}

/// A number tells namesakes apart better than their letter does.
pub fn initial(name: &str) -> char {
    let number = name.chars().last().filter(char::is_ascii_digit);
    let mut letters = name.trim_start_matches("The ").chars();
    let letter = letters.find(char::is_ascii_alphanumeric);
    number.or(letter).unwrap_or('o').to_ascii_uppercase()
}
