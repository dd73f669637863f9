//! Text whose characters are not one cell each.

use super::rig::Rig;
use crate::narration::Tone;
use crate::screens::paint::{width, wrap};

const AWKWARD: [&str; 11] = [
    "⚠️",
    "❤️",
    "1️⃣",
    "👨‍👩‍👧‍👦",
    "🏳️‍🌈",
    "👍🏽",
    "🇳🇱",
    "蛇",
    "e\u{301}\u{323}",
    "ｶﾞ",
    // Two cells to ratatui, and one to a measure of the whole string.
    "لا",
];

fn read_the_sign(text: &str) -> Rig {
    let mut rig = Rig::level(&format!("S!G\n---\nsigns.'!'.text = '{text}'"));
    rig.keys("Right");
    rig
}

fn numbered_words(mark: &str) -> String {
    let words: Vec<String> = (10..40)
        .map(|number| format!("{mark}{mark} w{number}"))
        .collect();
    words.join(" ")
}

#[test]
fn every_word_of_a_sign_is_shown() {
    for mark in AWKWARD {
        let mut rig = read_the_sign(&numbered_words(mark));
        rig.size.height = 60;
        for number in 10..40 {
            rig.shows(&format!("w{number}"));
        }
    }
}

#[test]
fn nothing_hangs_over_a_border() {
    for mark in AWKWARD {
        for lead in ["", "x"] {
            let mut rig = read_the_sign(&format!("{lead}{}", mark.repeat(60)));
            for key in ["x", "Esc", "Enter"] {
                let frame = rig.keys(key).frame();
                for (place, cell) in frame.content.iter().enumerate() {
                    let covered = &frame.content[place..place + usize::from(width(cell.symbol()))];
                    let is_clear = covered.iter().skip(1).all(|cell| cell.symbol() == " ");
                    assert!(is_clear, "{mark} after {key}:\n{}", rig.text());
                }
            }
        }
    }
}

#[test]
fn wrapping_fits_every_row_and_loses_nothing() {
    for mark in AWKWARD {
        let text = format!("  {} {}", numbered_words(mark), mark.repeat(30));
        for columns in 4..40 {
            let rows = wrap(&Tone::Plain.says(&text), columns);
            assert!(
                rows.iter().all(|row| width(&row.text) <= columns),
                "{rows:?}"
            );
            let kept: String = rows.iter().map(|row| row.text.replace(' ', "")).collect();
            assert_eq!(kept, text.replace(' ', ""));
        }
    }
}
