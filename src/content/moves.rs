//! Moves as words: what `run --moves` reads and `check` writes.

use std::fmt;

use super::catalog::suggest;
use super::clean;
use crate::rules::crawl::Command::{self, Cast, Rest, Step, Swap, Yield};
use crate::rules::crawl::Direction::{Down, Left, Right, Up};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    Crawl(Command),
    /// The built-in player finishes the open encounter.
    Auto,
    Undo,
}

const WORDS: &[(&str, Word)] = &[
    ("up", Word::Crawl(Step(Up))),
    ("down", Word::Crawl(Step(Down))),
    ("left", Word::Crawl(Step(Left))),
    ("right", Word::Crawl(Step(Right))),
    ("cast", Word::Crawl(Cast(None))),
    ("cast-up", Word::Crawl(Cast(Some(Up)))),
    ("cast-down", Word::Crawl(Cast(Some(Down)))),
    ("cast-left", Word::Crawl(Cast(Some(Left)))),
    ("cast-right", Word::Crawl(Cast(Some(Right)))),
    ("rest", Word::Crawl(Rest)),
    ("swap", Word::Crawl(Swap)),
    ("yield", Word::Crawl(Yield)),
    ("undo", Word::Undo),
    ("auto", Word::Auto),
];

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {place} is `{word}`, which is not a move: {help}")]
pub struct UnknownWord {
    /// Counted from 1.
    pub place: usize,
    word: String,
    help: String,
}

/// Words separated by spaces or commas, in any letter case.
pub fn parse(text: &str) -> Result<Vec<Word>, UnknownWord> {
    let words = text
        .split(|c: char| c.is_whitespace() || c == ',')
        .filter(|word| !word.is_empty());
    let parse_one = |(word, place): (&str, usize)| {
        WORDS
            .iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(word))
            .map(|&(_, word)| word)
            .ok_or_else(|| UnknownWord {
                place,
                word: clean(word).chars().take(super::LONGEST_NAME).collect(),
                help: suggest(word, WORDS.iter().map(|&(name, _)| name)),
            })
    };
    words.zip(1..).map(parse_one).collect()
}

pub fn spell_out(words: &[Word]) -> String {
    words
        .iter()
        .map(Word::to_string)
        .collect::<Vec<_>>()
        .join(" ")
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(super::catalog::name_in(WORDS, *self))
    }
}

#[test]
fn words_take_any_case_and_separator_and_a_typo_is_placed() {
    assert_eq!(
        spell_out(&parse(" Right,,DOWN\ncast-Up ").unwrap()),
        "right down cast-up"
    );
    assert_eq!(
        parse("up rigth").unwrap_err().to_string(),
        "move 2 is `rigth`, which is not a move: did you mean `right`?"
    );
}
