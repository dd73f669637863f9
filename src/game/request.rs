//! What can be asked of a run, and why it may say no.

use crate::content::Problems;
use crate::content::moves::{Rank, Word};
use crate::narration::InWords;
use crate::rules::adventure::{self, Command};
use crate::rules::crawl;

/// A command for the rules, or something that only a whole run can do.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Play(Command),
    /// The built-in player finishes the open encounter.
    Auto,
    /// The same, by another of the ways that an exact encounter can end.
    OtherWay(Rank),
    /// As `Auto`, with the first commands that it would choose, which have been found beforehand.
    AutoAfter(Vec<Command>),
    /// Takes back a move on the map, or a decision in a contest.
    Undo,
    /// Undoes moves until the last fight, door or purchase is taken back. So it leaves an open contest.
    /// It counts as one undo.
    Rewind,
    Redo,
    /// Through the gateway, to the next level.
    Descend,
    /// Through a gateway of the Descent, with the gift at this place in its offer.
    TakeGift(usize),
}

/// Why a request changed nothing.
#[derive(Debug)]
pub enum Refusal {
    Rules(adventure::Refusal),
    NothingToUndo,
    FirstDecision,
    /// One of two players has ended his turn.
    TurnIsOver,
    NothingToRewind,
    NoMapToLeaveFor,
    NothingToRedo,
    Ironman,
    NoEncounter,
    NoSuchWay,
    NoNextLevel,
    NoSuchGift,
    Unloadable(Problems),
}

impl InWords for Refusal {
    fn in_words(&self) -> String {
        match self {
            Self::Rules(refusal) => refusal.in_words(),
            Self::NothingToUndo => "There is nothing to undo.".into(),
            Self::FirstDecision => {
                "There is nothing to undo here: this is the first decision. To get out, choose Leave in the menu.".into()
            }
            Self::TurnIsOver => "With two players, a turn that is over cannot be taken back.".into(),
            Self::NothingToRewind => "There is no fight, door or purchase to take back.".into(),
            Self::NoMapToLeaveFor => "The arena has no map to go back to. The menu can change the sides.".into(),
            Self::NothingToRedo => "There is nothing to redo.".into(),
            Self::Ironman => "This is an ironman run: no move can be taken back.".into(),
            Self::NoEncounter => "There is no battle, duel or card match to finish.".into(),
            Self::NoSuchWay => "No exact encounter is open that can end in so many ways.".into(),
            Self::NoNextLevel => "There is no next level to go to.".into(),
            Self::NoSuchGift => "No such gift is on offer.".into(),
            Self::Unloadable(problems) => format!(
                "That level cannot be loaded. {}",
                problems.shown()[0].brief()
            ),
        }
    }
}

impl From<crawl::Command> for Request {
    fn from(command: crawl::Command) -> Self {
        Self::Play(Command::Crawl(command))
    }
}

impl From<Word> for Request {
    fn from(word: Word) -> Self {
        match word {
            Word::Crawl(command) => command.into(),
            Word::Auto => Self::Auto,
            Word::OtherWay(rank) => Self::OtherWay(rank),
            Word::Undo => Self::Undo,
        }
    }
}
