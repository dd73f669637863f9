//! What a save and a replay hold, in the game's own types. `v1` and `v2` say how it is written.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use crate::content::{LoadedPack, PackLevel};
use crate::rules::Text;
use crate::rules::adventure::{Command, Run};
use crate::rules::crawl::TileSet;

/// Where a run's levels come from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    Campaign,
    /// The campaign, begun from the list of levels.
    LevelSelect,
    Endless {
        daily: bool,
    },
    Descent {
        daily: bool,
    },
    /// An absolute path.
    Path(String),
    /// A code that was given in place of a path, by the fingerprint of its files.
    Code(String),
    Arena,
}

/// What the player has learnt and used. Undo takes none of it back.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PlayerKnowledge {
    /// On this level, or in the Descent on all its floors; as are the hints.
    pub undos: u32,
    pub hints: u32,
    /// The tiles seen on each level with fog, by its depth.
    pub known: BTreeMap<usize, Arc<TileSet>>,
}

/// A run at one moment.
#[derive(Clone, Debug, PartialEq)]
pub struct Snapshot {
    pub origin: Origin,
    pub ironman: bool,
    pub pack: Arc<LoadedPack>,
    pub run: Run,
    pub knowledge: PlayerKnowledge,
    /// How many entries of the replay lead here.
    pub moves: usize,
}

/// One thing that changed a run.
#[derive(Clone, Debug, PartialEq)]
pub enum Entry {
    Play(Command),
    /// As `Play`, for a person's step into a contest or his decision within one. A replay from before
    /// decisions could be taken back has none, so each of its contests is undone whole.
    Decide(Command),
    /// Of a move on the map, with any contest that it began.
    Undo,
    /// Undoes this many moves on the map, and counts as one undo.
    Rewind(u32),
    /// Undoes one decision.
    TakeBack,
    Redo,
    Hint,
    /// On to the next level, which in endless mode is given here.
    Descend(Option<PackLevel>),
    /// On to the next floor of the Descent, with the gift that has this key.
    TakeGift {
        gift: Text,
        floor: PackLevel,
    },
    /// The files changed. `restart_at` is the depth to start over on, if the level being played is among them.
    Reload {
        pack: Arc<LoadedPack>,
        restart_at: Option<usize>,
    },
}

/// An entry of a replay, and what it led to.
#[derive(Clone, Debug, PartialEq)]
pub struct CheckedEntry {
    pub entry: Entry,
    /// The run's fingerprint afterwards. `None` if the line is not as it was written.
    pub check: Option<u64>,
}

/// A moment of the calendar, as the time since 1970 began in UTC.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Timestamp(pub Duration);
