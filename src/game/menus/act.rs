//! What the player can choose, by a key or from a menu.

use std::path::PathBuf;

use super::page::{Page, Unwanted};
use crate::game::keys::Intent;
use crate::game::launch::Launch;
use crate::game::reload::Reload;
use crate::game::request::Request;
use crate::game::settings::Change;
use crate::game::travel::Errand;
use crate::rules::crawl::{self, Pos};
use crate::rules::player::Player;

/// One choice of the player's, for `App::act` to carry out.
#[derive(Clone, Debug, PartialEq)]
pub enum Act {
    Open(Page),
    /// Shows a changed version of the open page.
    Revise(Page),
    Back,
    /// Closes every menu.
    Close,
    /// As if its key were pressed.
    Intent(Intent),
    /// A move on the map, with a question first if it is lethal.
    Try(crawl::Command),
    /// As `Try`, with the offer of a rest first if that would make the cast cheaper.
    Cast(crawl::Command),
    RestAndCast(crawl::Command),
    Request(Request),
    /// A request that leaves the menu open.
    Adjust(Request),
    /// These two ask first if the way has a toll.
    Travel(Pos),
    Explore,
    /// As `Travel`, but once he stands ready before a creature, he takes it on.
    TravelOrFight(Pos),
    PayToll(Errand),
    Hint,
    Start(Launch),
    Resume(PathBuf),
    TakeFiles(Reload),
    LeaveContest,
    Seat(Player),
    Change(Change),
    NewDungeon(Beginning),
    /// Text that was pasted. Outside a run, a code in it is opened.
    Paste(String),
    OpenCode(String),
    /// These three are only for a browser.
    AskForFiles,
    Download(PathBuf),
    Remove(Unwanted),
    KeepFloor,
    Title,
    Ask(FrontEndTask),
}

/// What a new dungeon starts as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Beginning {
    Starter,
    EmptyRoom,
    /// A level of the campaign, by its depth.
    BuiltIn(usize),
}

/// What only a front end can do.
#[derive(Clone, Debug, PartialEq)]
pub enum FrontEndTask {
    Look,
    PickDestination,
    ShowLog,
    /// Show the last round of a duel again.
    Rewatch,
    Watch(PathBuf),
    Edit(PathBuf),
    Rebind(Intent),
    AskForCode,
    /// For a run of the Descent.
    AskForSeed,
    /// To the clipboard.
    Copy(String),
    Quit,
}
