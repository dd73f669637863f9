//! The files of version 1: a save, its levels, and the lines of a replay.
//!
//! This version kept its levels as text, so reading it goes through the loader, with the save's own
//! data. That is safe for as long as every level that loaded then loads as the same dungeon, which
//! `tests/format-1` holds the loader to.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{Command, Run, TileSet};
use crate::content::{self, LevelSource, LoadedPack, Pack};
use crate::formats::json::{self, Unreadable};
use crate::formats::record::{self, PlayerKnowledge};
use crate::rules::fingerprint::Fingerprint;

/// Counters stop far short of this, so adding to one that is read back cannot overflow.
const MOST_COUNTED: u32 = 1 << 30;

/// A text file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Source {
    pub name: String,
    text: String,
}

#[derive(Serialize, Deserialize)]
struct Chapter {
    level: Source,
    loot: Source,
}

/// A run's levels, loot and data.
#[derive(Serialize, Deserialize)]
pub struct Book {
    chapters: Vec<Chapter>,
    data: Vec<Source>,
}

#[derive(Serialize, Deserialize)]
enum Origin {
    Campaign,
    LevelSelect,
    Endless {
        daily: bool,
    },
    Path(String),
    /// Since version 2.
    Code(String),
    /// Since version 2.
    Descent {
        daily: bool,
    },
    Arena,
}

#[derive(Serialize, Deserialize)]
struct Notes {
    undos: u32,
    hints: u32,
    known: BTreeMap<u32, TileSet>,
}

/// A run at one moment, apart from its levels.
#[derive(Serialize, Deserialize)]
pub struct Snapshot {
    origin: Origin,
    ironman: bool,
    run: Run,
    notes: Notes,
    moves: u32,
}

/// `save.json`. The snapshot is kept as raw text until its check has been compared.
#[derive(Deserialize)]
pub struct Save {
    pub about: String,
    pub levels: String,
    check: String,
    snapshot: Box<RawValue>,
}

/// The first line of a replay.
#[derive(Deserialize)]
pub struct Header {
    pub start: Snapshot,
    pub book: Book,
}

/// What a line of a replay does.
#[derive(Deserialize)]
pub enum Entry {
    Play(Command),
    Undo,
    Redo,
    Hint,
    Descend(Option<Source>),
    Reload { book: Book, restart_at: Option<u32> },
}

/// Any later line of a replay.
#[derive(Serialize, Deserialize)]
pub struct Line<E> {
    #[serde(rename = "do")]
    pub entry: E,
    pub check: String,
}

impl Source {
    pub fn of(source: &content::Source) -> Self {
        Self {
            name: source.name.to_string(),
            text: source.text.to_string(),
        }
    }

    pub fn restore(&self) -> content::Source {
        content::Source::new(&self.name, &self.text)
    }
}

impl Book {
    /// The file is named after its contents, which is also its check.
    pub fn file_name(&self) -> String {
        format!(
            "levels-{}.json",
            Fingerprint::EMPTY.bytes(&json::line(self))
        )
    }

    pub fn restore(&self) -> Result<Arc<LoadedPack>, Unreadable> {
        let source = |chapter: &Chapter| LevelSource {
            loot: Ok(chapter.loot.restore()),
            ..LevelSource::with_default_loot(chapter.level.restore())
        };
        let pack = Pack::with_data(
            self.chapters.iter().map(source).collect(),
            self.data.iter().map(Source::restore).collect(),
        );
        let (loaded, _warnings) = pack.load_whole().map_err(|_| Unreadable::Damaged)?;
        Ok(Arc::new(loaded))
    }
}

impl Save {
    /// The check is of the snapshot's text, less its spacing.
    pub fn snapshot(&self) -> Result<Snapshot, Unreadable> {
        let text = self.snapshot.get();
        let pieces = text.split_ascii_whitespace();
        let check = pieces.fold(Fingerprint::EMPTY, |print, piece| {
            print.bytes(piece.as_bytes())
        });
        if check.to_string() != self.check {
            return Err(Unreadable::Damaged);
        }
        Ok(serde_json::from_str(text)?)
    }
}

impl Snapshot {
    pub fn of(snapshot: &record::Snapshot) -> Self {
        let knowledge = &snapshot.knowledge;
        let known = knowledge.known.iter();
        Self {
            origin: match &snapshot.origin {
                record::Origin::Campaign => Origin::Campaign,
                record::Origin::LevelSelect => Origin::LevelSelect,
                record::Origin::Endless { daily } => Origin::Endless { daily: *daily },
                record::Origin::Descent { daily } => Origin::Descent { daily: *daily },
                record::Origin::Path(path) => Origin::Path(path.clone()),
                record::Origin::Code(print) => Origin::Code(print.clone()),
                record::Origin::Arena => Origin::Arena,
            },
            ironman: snapshot.ironman,
            run: Run::of(&snapshot.run),
            notes: Notes {
                undos: knowledge.undos,
                hints: knowledge.hints,
                known: known
                    .map(|(&depth, tiles)| (depth as u32, TileSet::from(&**tiles)))
                    .collect(),
            },
            moves: snapshot.moves as u32,
        }
    }

    /// How many entries of the replay lead here.
    pub fn moves(&self) -> usize {
        self.moves as usize
    }

    pub fn restore(&self, pack: &Arc<LoadedPack>) -> Result<record::Snapshot, Unreadable> {
        let run = self.run.restore(|depth| pack.level(depth))?;
        let origin = match &self.origin {
            Origin::Campaign => record::Origin::Campaign,
            Origin::LevelSelect => record::Origin::LevelSelect,
            Origin::Endless { daily } => record::Origin::Endless { daily: *daily },
            Origin::Descent { daily } => record::Origin::Descent { daily: *daily },
            Origin::Path(path) => record::Origin::Path(path.clone()),
            Origin::Code(print) => record::Origin::Code(print.clone()),
            Origin::Arena => record::Origin::Arena,
        };
        let counters = [self.notes.undos, self.notes.hints, self.moves];
        let is_in_its_place = (origin == record::Origin::Arena) == run.arena().is_some();
        if !is_in_its_place || counters.iter().any(|&count| count > MOST_COUNTED) {
            return Err(Unreadable::Damaged);
        }
        let depth = run.adventure().map(|adventure| adventure.depth());
        Ok(record::Snapshot {
            origin,
            ironman: self.ironman,
            pack: pack.clone(),
            knowledge: self.notes.restore(pack, depth)?,
            run,
            moves: self.moves(),
        })
    }
}

impl Notes {
    fn restore(
        &self,
        pack: &LoadedPack,
        playing: Option<usize>,
    ) -> Result<PlayerKnowledge, Unreadable> {
        let mut known = BTreeMap::new();
        for (&depth, tiles) in &self.known {
            let depth = depth as usize;
            match pack.level(depth).map(|level| tiles.restore(&level.map)) {
                Some(Ok(tiles)) => _ = known.insert(depth, Arc::new(tiles)),
                _ if playing == Some(depth) => return Err(Unreadable::Damaged),
                // Another level can have been edited since it was seen.
                _ => {}
            }
        }
        Ok(PlayerKnowledge {
            undos: self.undos,
            hints: self.hints,
            known,
        })
    }
}

impl Entry {
    /// `pack` is the one that the replay has come to.
    pub fn restore(&self, pack: &LoadedPack) -> Result<record::Entry, Unreadable> {
        Ok(match self {
            Self::Play(command) => record::Entry::Play(command.restore()),
            Self::Undo => record::Entry::Undo,
            Self::Redo => record::Entry::Redo,
            Self::Hint => record::Entry::Hint,
            Self::Descend(None) => record::Entry::Descend(None),
            Self::Descend(Some(floor)) => {
                let floor = pack
                    .read_level(floor.restore())
                    .map_err(|_| Unreadable::Damaged)?;
                record::Entry::Descend(Some(floor))
            }
            Self::Reload { book, restart_at } => record::Entry::Reload {
                pack: book.restore()?,
                restart_at: restart_at.map(|depth| depth as usize),
            },
        })
    }
}
