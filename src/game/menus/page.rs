//! Every menu that can be open, with what it is about.

use std::path::PathBuf;

use super::targeting::{BattleAction, RowAction};
use crate::content::Problems;
use crate::game::lineup::Lineup;
use crate::game::reload::Reload;
use crate::game::request::Request;
use crate::game::saving::SavedRun;
use crate::game::travel::Errand;
use crate::rules::cards::{Card, Slot};
use crate::rules::crawl;
use crate::rules::player::Player;

/// The name of a menu. `build` makes the `Menu` itself, afresh after every change.
#[derive(Clone, Debug, PartialEq)]
pub enum Page {
    Title,
    Campaign,
    /// The levels of a folder or a code.
    Pack(PathBuf),
    Descent,
    Endless,
    Arena,
    Lineup(Lineup),
    Dungeons,
    Edit,
    CopyBuiltIn,
    RemoveDungeon,
    Removal(Unwanted),
    Problems(Problems),
    SavedRuns,
    SavedRun(SavedRun),
    Scores,
    Settings,
    Keys,
    Help(Topic),

    Pause,
    CastAt,
    Shop,
    Bestiary,
    /// Of a floor that he is only looking at.
    BestiaryOf(u8),
    Lethal(crawl::Command),
    Toll(Errand),
    RestFirst(crawl::Command),
    Restart,
    FilesChanged(Reload),
    Victory,
    /// The wait for a floor that is still being made.
    Stairs(Request),
    /// What a won floor of the Descent shows in place of `Victory`.
    Gateway,
    Build,
    Summary,
    Death,

    Party,
    Recruit,
    Deck,
    DeckCard(Card),

    /// The first choice of a turn in any contest.
    Turn,
    Handover(Player),
    AutoForBoth,
    ContestOver,
    BattleTarget(BattleAction),
    Items,
    Queue,
    QueueEntry(usize),
    RivalsPlan,
    CardRow(RowAction),
    MinionActions(Slot),
    Inspector,
    DrawPile,
}

impl Page {
    /// Whether a move in a contest is finished on it.
    pub(super) fn is_part_of_a_move(&self) -> bool {
        matches!(
            self,
            Self::BattleTarget(_)
                | Self::Items
                | Self::Queue
                | Self::CardRow(_)
                | Self::MinionActions(_)
        )
    }
}

/// What the player has asked to remove.
#[derive(Clone, Debug, PartialEq)]
pub enum Unwanted {
    Run(SavedRun),
    /// A level, or the folder of a pack.
    Dungeon(PathBuf),
}

/// What a page of help is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Map,
    Battle,
    Duel,
    Cards,
}
