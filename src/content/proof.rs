//! An author's proof that a level can be won: the moves in `NAME.moves`, beside `NAME.txt`.

use std::ops::Range;
use std::sync::Arc;

use super::moves::{self, Word};
use super::{Problem, Source};

pub const PROOF_EXTENSION: &str = "moves";

/// Moves that are claimed to win a level from its start. Only replaying them shows whether they do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    file: Source,
    words: Arc<[Word]>,
}

impl Proof {
    /// The level plays as well without it, so a mistake is only a warning.
    pub fn read(file: &Source) -> Result<Self, Problem> {
        match moves::parse(&file.text) {
            Ok(words) => Ok(Self {
                file: file.clone(),
                words: words.into(),
            }),
            Err(unknown) => Err(warning_at(file, unknown.place, &unknown.to_string())),
        }
    }

    pub fn file(&self) -> &Source {
        &self.file
    }

    pub fn words(&self) -> &[Word] {
        &self.words
    }

    /// A warning that points at the word in `place`, counted from 1.
    pub fn warning_at(&self, place: usize, message: &str) -> Problem {
        warning_at(&self.file, place, message)
    }
}

fn warning_at(file: &Source, place: usize, message: &str) -> Problem {
    let word: Option<Range<usize>> = moves::spans(&file.text).take(place).last();
    Problem::at(file, word.unwrap_or_default(), message).warning()
}
