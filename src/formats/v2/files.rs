//! The files of version 2. Each has a checksum, and holds its levels as they were read.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Level;
use super::changes::{Change, apply_changes, changes};
use crate::content::{self, LoadedPack, Pack};
use crate::formats::json::Unreadable;
use crate::formats::record;
use crate::formats::v1::Command;
use crate::formats::v1::files::{Snapshot, Source};

/// A level as it was read, and the file that it was read from.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct PackLevel {
    file: Source,
    level: Level,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    proof: Option<Source>,
}

/// A run's levels and data.
#[derive(Serialize, Deserialize)]
pub struct Book {
    levels: Vec<PackLevel>,
    data: Vec<Source>,
}

/// `levels-*.json`
#[derive(Serialize, Deserialize)]
pub struct LevelsFile {
    pub version: u32,
    pub book: Book,
}

/// `save.json`
#[derive(Serialize, Deserialize)]
pub struct Save {
    pub version: u32,
    pub about: String,
    /// In milliseconds since 1970.
    pub played: u64,
    /// The name of the levels file.
    pub levels: String,
    pub snapshot: Snapshot,
}

/// The first line of a replay.
#[derive(Serialize, Deserialize)]
pub struct Header {
    pub version: u32,
    pub start: Snapshot,
    pub book: Book,
}

/// What a line of a replay does.
#[derive(Serialize, Deserialize)]
pub enum Entry {
    Play(Command),
    Decide(Command),
    Undo,
    Rewind(u32),
    TakeBack,
    Redo,
    Hint,
    Descend(Option<Box<PackLevel>>),
    TakeGift {
        gift: String,
        floor: Box<PackLevel>,
    },
    /// The new levels and data, each told against those before.
    Reload {
        levels: Vec<Change<PackLevel>>,
        data: Vec<Change<Source>>,
        restart_at: Option<u32>,
    },
}

impl PackLevel {
    fn of(level: &content::PackLevel) -> Self {
        Self {
            file: Source::of(&level.file),
            level: Level::of(&level.level),
            proof: level.proof.as_ref().map(|proof| Source::of(proof.file())),
        }
    }

    fn restore(&self) -> Result<content::PackLevel, Unreadable> {
        let read = |file: &Source| content::Proof::read(&file.restore());
        let proof = self.proof.as_ref().map(read).transpose();
        Ok(content::PackLevel {
            proof: proof.map_err(|_| Unreadable::Damaged)?,
            file: self.file.restore(),
            level: Arc::new(self.level.restore()?),
        })
    }
}

impl Book {
    pub fn of(pack: &LoadedPack) -> Self {
        Self {
            levels: pack.levels.iter().map(PackLevel::of).collect(),
            data: pack.data.iter().map(Source::of).collect(),
        }
    }

    pub fn restore(&self) -> Result<Arc<LoadedPack>, Unreadable> {
        let data: Vec<content::Source> = self.data.iter().map(Source::restore).collect();
        let only_data = Pack::with_data(Vec::new(), data);
        only_data.read_data().map_err(|_| Unreadable::Damaged)?;
        let levels: Result<_, _> = self.levels.iter().map(PackLevel::restore).collect();
        Ok(Arc::new(LoadedPack {
            levels: levels?,
            data: only_data.data,
        }))
    }
}

impl Entry {
    /// `pack` is that of the replay's header, or of its latest reload.
    pub fn of(entry: &record::Entry, pack: &LoadedPack) -> Self {
        match entry {
            record::Entry::Play(command) => Self::Play(command.into()),
            record::Entry::Decide(command) => Self::Decide(command.into()),
            record::Entry::Undo => Self::Undo,
            record::Entry::Rewind(moves) => Self::Rewind(*moves),
            record::Entry::TakeBack => Self::TakeBack,
            record::Entry::Redo => Self::Redo,
            record::Entry::Hint => Self::Hint,
            record::Entry::Descend(floor) => {
                Self::Descend(floor.as_ref().map(PackLevel::of).map(Box::new))
            }
            record::Entry::TakeGift { gift, floor } => Self::TakeGift {
                gift: gift.to_string(),
                floor: Box::new(PackLevel::of(floor)),
            },
            record::Entry::Reload {
                pack: new,
                restart_at,
            } => {
                let old = Book::of(pack);
                let new = Book::of(new);
                Self::Reload {
                    levels: changes(&old.levels, new.levels, |level| &level.file.name),
                    data: changes(&old.data, new.data, |file| &file.name),
                    restart_at: restart_at.map(|depth| depth as u32),
                }
            }
        }
    }

    pub fn restore(self, pack: &LoadedPack) -> Result<record::Entry, Unreadable> {
        Ok(match self {
            Self::Play(command) => record::Entry::Play(command.restore()),
            Self::Decide(command) => record::Entry::Decide(command.restore()),
            Self::Undo => record::Entry::Undo,
            Self::Rewind(moves) => record::Entry::Rewind(moves),
            Self::TakeBack => record::Entry::TakeBack,
            Self::Redo => record::Entry::Redo,
            Self::Hint => record::Entry::Hint,
            Self::Descend(None) => record::Entry::Descend(None),
            Self::Descend(Some(floor)) => record::Entry::Descend(Some(floor.restore()?)),
            Self::TakeGift { gift, floor } => record::Entry::TakeGift {
                gift: gift.into(),
                floor: floor.restore()?,
            },
            Self::Reload {
                levels,
                data,
                restart_at,
            } => {
                let old = Book::of(pack);
                let new = Book {
                    levels: apply_changes(&old.levels, levels)?,
                    data: apply_changes(&old.data, data)?,
                };
                record::Entry::Reload {
                    pack: new.restore()?,
                    restart_at: restart_at.map(|depth| depth as usize),
                }
            }
        })
    }
}
