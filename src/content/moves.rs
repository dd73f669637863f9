//! Moves as words: what `run --moves` reads and `check` writes.

use std::fmt;
use std::ops::Range;

use super::{clean, name_in, shortened, suggest};
use crate::rules::crawl::Command::{self, Buy, Cast, Rest, Step, Swap, Yield};
use crate::rules::crawl::Direction::{Down, Left, Right, Up};

/// One move, as `run` takes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    Crawl(Command),
    /// The built-in player finishes the open encounter.
    Auto,
    /// It finishes an exact encounter, or picks who leaves a full party, by a way that is not its first choice.
    OtherWay(Rank),
    Undo,
}

/// A place among the ways that an encounter can end, from 0 for the best. Its word counts from 1.
pub type Rank = u32;

impl Word {
    /// The word that finishes an encounter by the way of that `rank`.
    pub fn closing(rank: Rank) -> Self {
        match rank {
            0 => Self::Auto,
            _ => Self::OtherWay(rank),
        }
    }

    /// `None` unless it finishes an encounter.
    pub fn rank(self) -> Option<Rank> {
        match self {
            Self::Auto => Some(0),
            Self::OtherWay(rank) => Some(rank),
            Self::Crawl(_) | Self::Undo => None,
        }
    }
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
    ("buy-1", Word::Crawl(Buy(0))),
    ("buy-2", Word::Crawl(Buy(1))),
    ("buy-3", Word::Crawl(Buy(2))),
    ("buy-4", Word::Crawl(Buy(3))),
    ("buy-5", Word::Crawl(Buy(4))),
    ("buy-6", Word::Crawl(Buy(5))),
    ("buy-7", Word::Crawl(Buy(6))),
    ("buy-8", Word::Crawl(Buy(7))),
    ("buy-9", Word::Crawl(Buy(8))),
    ("undo", Word::Undo),
    ("auto", Word::Auto),
];

/// A word that is no move, and where in the list it was.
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
    spans(text)
        .zip(1..)
        .map(|(span, place)| parse_word(&text[span], place))
        .collect()
}

/// The bytes of each word.
pub(super) fn spans(text: &str) -> impl Iterator<Item = Range<usize>> + '_ {
    let is_a_gap = |c: char| c.is_whitespace() || c == ',';
    let mut next = 0;
    text.split_inclusive(is_a_gap).filter_map(move |piece| {
        let word = next..next + piece.trim_end_matches(is_a_gap).len();
        next += piece.len();
        (!word.is_empty()).then_some(word)
    })
}

fn parse_word(typed: &str, place: usize) -> Result<Word, UnknownWord> {
    if let Some(rank) = parse_rank(typed) {
        return Ok(Word::closing(rank));
    }
    match WORDS
        .iter()
        .find(|(name, _)| name.eq_ignore_ascii_case(typed))
    {
        Some(&(_, word)) => Ok(word),
        None => Err(UnknownWord {
            place,
            word: shortened(&clean(typed)),
            help: suggest(typed, WORDS.iter().map(|&(name, _)| name)),
        }),
    }
}

/// Of `auto-2` and its like.
fn parse_rank(typed: &str) -> Option<Rank> {
    let (name, number) = typed.split_once('-')?;
    if !name.eq_ignore_ascii_case("auto") {
        return None;
    }
    number.parse::<Rank>().ok()?.checked_sub(1)
}

pub fn spell_out(words: &[Word]) -> String {
    let spelt: Vec<String> = words.iter().map(Word::to_string).collect();
    spelt.join(" ")
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::OtherWay(rank) => write!(f, "auto-{}", u64::from(rank) + 1),
            word => f.write_str(name_in(WORDS, word)),
        }
    }
}

#[test]
fn words_take_any_case_and_separator_and_a_typo_is_placed() {
    assert_eq!(
        spell_out(&parse(" Right,,DOWN\ncast-Up Auto-1 auto-12").unwrap()),
        "right down cast-up auto auto-12"
    );
    assert_eq!(
        parse("up rigth").unwrap_err().to_string(),
        "move 2 is `rigth`, which is not a move: did you mean `right`?"
    );
}
