//! What comes back from the background.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::editor::News;
use super::hint::{Advice, Hint};
use crate::content::{LoadedPack, Problems};
use crate::generator::{Floor, Order};
use crate::narration::{Line, Tone};
use crate::players::Odds;
use crate::rules::adventure::Command;

/// The result of a background job. The front end passes it to `App::receive`.
#[derive(Debug)]
pub enum JobResult {
    Saving(SaveStatus),
    /// The files behind this path have changed.
    Revised(PathBuf, Revision),
    CannotWatch(String),
    Hint(CancelToken, Hint),
    Advice(CancelToken, Advice),
    /// The commands with which `auto` begins.
    AutoLine(CancelToken, Vec<Command>),
    Verdict(CancelToken, Line),
    /// For the encounter with this key, in tenths.
    Odds(u64, Option<Odds>),
    Editor(News),
    Floor(Box<(Order, Floor)>),
}

/// How a host reaches the front end's loop.
pub type Post = Arc<dyn Fn(JobResult) + Send + Sync>;

/// It tells one search from another, and is set when its search is called off.
pub type CancelToken = Arc<AtomicBool>;

/// A new version of a run's files, with their warnings.
pub type Revision = Result<(LoadedPack, Problems), Problems>;

/// A change in how saving is going.
#[derive(Debug)]
pub enum SaveStatus {
    CannotSave(io::Error),
    SavingAgain,
    SlotIsShared,
}

impl SaveStatus {
    pub fn line(&self) -> Line {
        match self {
            Self::CannotSave(error) => Tone::Bad.says(format!("The game cannot save: {error}.")),
            Self::SavingAgain => Tone::Good.says("Saving works again, and no move was lost."),
            Self::SlotIsShared => Tone::Notice.says(
                "Another copy of the game is using this slot, so this run is saved beside it.",
            ),
        }
    }
}
