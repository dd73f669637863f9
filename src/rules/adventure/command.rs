//! What can be asked of a run, and why it may be refused.

use crate::rules::points::Points;
use crate::rules::{battle, cards, crawl, duel};

/// Anything that changes a run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Crawl(crawl::Command),
    Contest(Move),
    /// Takes the result of a finished contest.
    Settle,
    /// Who leaves a full party: an ally's place in it, or one past the end for the newcomer.
    Dismiss(usize),
    Deck(DeckEdit),
    Restart(Restart),
    /// Another game in the arena.
    Again,
}

/// A command for whichever contest is open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    Battle(battle::Command),
    Duel(duel::Command),
    Cards(cards::Command),
}

/// A change to the deck, made between contests.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeckEdit {
    PutIn(cards::Card),
    TakeOut(cards::Card),
    Lead(cards::Hero),
}

/// Which hero starts the level over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Restart {
    AsHeCame,
    LevelsOwn,
}

/// Why a command is not allowed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    Crawl(crawl::Refusal),
    Battle(battle::Refusal),
    Duel(duel::Refusal),
    Cards(cards::Refusal),
    EncounterIsOpen,
    NothingToDo,
    CannotCoverStake(Points),
    NoCards,
    DeckTooSmall,
}
