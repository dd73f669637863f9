//! Replaying an author's proof, just as `run` would play it.

use super::retrace::try_word;
use super::solution::Solution;
use crate::content::Proof;
use crate::content::moves::Word;
use crate::rules::adventure::{Adventure, Command, Refusal};
use crate::rules::crawl::Outcome;

/// The first word at which a proof that does not win goes wrong.
#[derive(Clone, Debug, PartialEq)]
pub struct Flaw {
    /// Counted from 1. It is 0 only if there are no words.
    pub place: usize,
    pub fault: Fault,
}

/// How a proof goes wrong.
#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    Refused(Word, Refusal),
    /// It costs the last life.
    Fatal(Word),
    /// The words end short of the gateway.
    EndsEarly,
}

/// The win that `proof` plays from `start`. As in `run`, a word that is refused is passed over.
pub fn replay_proof(start: &Adventure, proof: &Proof) -> Result<Solution, Flaw> {
    let mut replay = Replay {
        now: start.clone(),
        moves: Vec::new(),
        earlier: Vec::new(),
    };
    let mut first_flaw = None;
    for (place, &word) in (1..).zip(proof.words()) {
        let fault = match (replay.play(word), replay.now.crawl().outcome()) {
            (_, Outcome::Won) => break,
            (Err(refusal), _) => Fault::Refused(word, refusal),
            (Ok(()), Outcome::Dead) => Fault::Fatal(word),
            (Ok(()), Outcome::Playing) => continue,
        };
        first_flaw.get_or_insert(Flaw { place, fault });
    }
    Solution::from_moves(start, replay.moves).ok_or_else(|| {
        first_flaw.unwrap_or(Flaw {
            place: proof.words().len(),
            fault: Fault::EndsEarly,
        })
    })
}

/// A proof part of the way through.
struct Replay {
    now: Adventure,
    /// Less those that were refused or undone.
    moves: Vec<Word>,
    /// The position before each move on the map, and how many moves had led to it.
    earlier: Vec<(Adventure, usize)>,
}

impl Replay {
    fn play(&mut self, word: Word) -> Result<(), Refusal> {
        match word {
            Word::Crawl(command) => {
                let before = self.now.clone();
                self.now.play(&Command::Crawl(command))?;
                self.earlier.push((before, self.moves.len()));
                self.moves.push(word);
            }
            Word::Auto | Word::OtherWay(_) => {
                try_word(&mut self.now, word)?;
                self.moves.push(word);
            }
            // An encounter is undone along with the move that began it.
            Word::Undo => {
                if let Some((before, moves)) = self.earlier.pop() {
                    self.now = before;
                    self.moves.truncate(moves);
                }
            }
        }
        Ok(())
    }
}
