//! What can be asked of a run, and its two kinds of answer.

use serde::{Deserialize, Serialize};

use super::{DeckEdit, Move, Prize};
use crate::rules::points::Points;
use crate::rules::{Text, battle, cards, crawl, duel};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

/// Which hero starts the level over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Restart {
    AsHeCame,
    LevelsOwn,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Crawl(crawl::Event),
    Battle(battle::Event),
    Duel(duel::Event),
    Cards(cards::Event),
    Kept(Prize),
    Joined(Text),
    PartyIsFull(Text),
    Left(Text),
    Challenged(Text),
    Beat(Text),
    LostTo(Text),
    PaidStake {
        stake: Points,
        left: Points,
    },
    /// An escape or a draw.
    Parted(Text),
    Restarted,
    NextGame(u64),
}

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
