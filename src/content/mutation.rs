//! Spoiling good files at random, for the tests of whatever reads them.

use crate::rules::dice::Dice;

/// Numbers at and past every limit.
#[rustfmt::skip]
const NUMBERS: &[&str] = &[
    "0", "1", "2", "3", "-1", "0.001", "1000000", "1000001", "1,000", "1e400", "nan", "4294967296",
    "9223372036854775807", "18446744073709551615", "18446744073709551616",
];

#[rustfmt::skip]
const SCRAPS: &[&str] = &[
    "\n", "\r", "\t", " ", ",", "=", ".", "#", "\"", "'", "\"\"\"", "[", "]", "{", "}", "!", "\\",
    "\n---\n", "\n```\n", "é", "…", "\u{a0}", "\u{202e}", "\u{9b}", "\x1b[2J", "\\u001b", "\\u009b",
    "\n==\n", "\n~~~\n", "~", "^", "/", "|", "<", ">",
];

/// `text` with one to three slips in it.
pub fn mutated(text: &str, dice: &mut Dice) -> Vec<u8> {
    let mut bytes = text.as_bytes().to_vec();
    for _ in 0..=dice.index(3) {
        if !bytes.is_empty() {
            mutate(&mut bytes, dice);
        }
    }
    bytes
}

fn mutate(bytes: &mut Vec<u8>, dice: &mut Dice) {
    let at = dice.index(bytes.len());
    let other = dice.index(bytes.len());
    let up_to_a_line =
        |from: usize, dice: &mut Dice| from..(from + dice.index(40)).min(bytes.len());
    let (replaced, new) = match dice.index(8) {
        0 => (at..at + 1, vec![dice.index(256) as u8]),
        1 => (at..at, SCRAPS[dice.index(SCRAPS.len())].into()),
        2 => (up_to_a_line(at, dice), Vec::new()),
        3 => (at..at, bytes[up_to_a_line(other, dice)].to_vec()),
        4 => {
            let word = run_of(u8::is_ascii_alphabetic, bytes, other);
            (
                run_of(u8::is_ascii_alphabetic, bytes, at),
                bytes[word].to_vec(),
            )
        }
        _ => {
            let number = NUMBERS[dice.index(NUMBERS.len())];
            (run_of(u8::is_ascii_digit, bytes, at), number.into())
        }
    };
    bytes.splice(replaced, new);
}

/// The next run of bytes that `fit`, from `from` on.
fn run_of(fit: fn(&u8) -> bool, bytes: &[u8], from: usize) -> std::ops::Range<usize> {
    let start = from + bytes[from..].iter().take_while(|byte| !fit(byte)).count();
    start..start + bytes[start..].iter().take_while(|byte| fit(byte)).count()
}
