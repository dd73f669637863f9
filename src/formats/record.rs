//! The formats of saves and replays. Whatever a release has written, every later one must read.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;
use std::{fs, io};

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::content::{Pack, Source, clean};
use crate::rules::adventure::{Command, Saved};
use crate::rules::crawl::TileSet;
use crate::rules::fingerprint::Fingerprint;

pub const VERSION: u64 = 1;
/// A replay holds its levels, so it can be large, but not endless.
const MOST_REPLAY_BYTES: u64 = 1 << 30;

/// Where a run's levels come from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Origin {
    Campaign,
    /// The campaign, begun from the list of levels.
    LevelSelect,
    Endless {
        daily: bool,
    },
    /// An absolute path.
    Path(String),
    Arena,
}

impl Origin {
    /// The folder that runs of this kind are saved in.
    pub fn slot(&self) -> String {
        match self {
            Self::Campaign => "campaign".into(),
            Self::LevelSelect => "level-select".into(),
            Self::Endless { .. } => "endless".into(),
            Self::Arena => "arena".into(),
            Self::Path(path) => {
                let stem = Path::new(path)
                    .file_stem()
                    .unwrap_or_default()
                    .to_string_lossy();
                let stem: String = stem
                    .chars()
                    .filter(char::is_ascii_alphanumeric)
                    .take(24)
                    .collect();
                format!("{stem}-{}", Fingerprint::EMPTY.bytes(path.as_bytes()))
            }
        }
    }
}

/// What the player has learnt and used. Undo takes none of it back.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PlayerKnowledge {
    /// On this level.
    pub undos: u32,
    pub hints: u32,
    /// The tiles seen on each level with fog, by its depth.
    pub known: BTreeMap<usize, Arc<TileSet>>,
}

/// A run at one moment, apart from its levels.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    pub origin: Origin,
    pub ironman: bool,
    pub run: Saved,
    pub notes: PlayerKnowledge,
    /// How many entries of the replay beside it lead here.
    pub moves: usize,
}

/// One thing that changed a run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Entry {
    Play(Command),
    Undo,
    Redo,
    Hint,
    /// On to the next level, which in endless mode is given here.
    Descend(Option<Source>),
    /// The files changed. `restart_at` is the depth to start over on, if the level being played is among them.
    Reload {
        #[serde(rename = "book")]
        pack: Arc<Pack>,
        restart_at: Option<usize>,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Checked {
    #[serde(rename = "do")]
    pub entry: Entry,
    /// The run's fingerprint afterwards.
    pub check: String,
}

/// The first line of a replay.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Header {
    pub version: u64,
    pub start: Snapshot,
    #[serde(rename = "book")]
    pub pack: Arc<Pack>,
}

#[derive(Debug)]
pub struct Replay {
    pub header: Header,
    /// Each with the length of the file up to its end.
    pub entries: Vec<(Checked, u64)>,
    pub header_length: u64,
    /// Whether lines that cannot be read follow the last entry.
    pub is_cut_short: bool,
}

#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    #[error("it cannot be read ({0})")]
    Io(#[from] io::Error),
    #[error("it is damaged")]
    Damaged,
    #[error("it is from a newer version of Undercoil (format {0})")]
    Newer(u64),
}

/// The version is looked at first, because nothing else in a newer file can be relied on.
pub fn parse_versioned<'a, T: Deserialize<'a>>(json: &'a [u8]) -> Result<T, Unreadable> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u64,
    }
    match serde_json::from_slice(json) {
        Ok(Versioned { version }) if version > VERSION => Err(Unreadable::Newer(version)),
        _ => serde_json::from_slice(json).map_err(|_| Unreadable::Damaged),
    }
}

pub fn to_json(value: &impl Serialize) -> Vec<u8> {
    let mut json = serde_json::to_vec(value).expect("every key in these types is text or a number");
    json.push(b'\n');
    json
}

/// A save file. The snapshot is kept as raw text until its check has been compared.
#[derive(Serialize, Deserialize)]
pub struct SaveFile {
    version: u64,
    /// For lists of saves.
    pub about: String,
    /// The name of the file beside this one that holds the levels.
    pub levels: String,
    check: String,
    snapshot: Box<RawValue>,
}

impl SaveFile {
    pub fn new(snapshot: &Snapshot, about: String, levels: String) -> Self {
        let snapshot = serde_json::value::to_raw_value(snapshot)
            .expect("every key in a snapshot is text or a number");
        Self {
            version: VERSION,
            about,
            levels,
            check: check_of(&snapshot),
            snapshot,
        }
    }

    pub fn read(path: &Path) -> Result<(Self, Snapshot), Unreadable> {
        let mut file: Self = parse_versioned(&fs::read(path)?)?;
        file.about = clean(&file.about);
        let snapshot = serde_json::from_str(file.snapshot.get())
            .ok()
            .filter(|_| check_of(&file.snapshot) == file.check);
        Ok((file, snapshot.ok_or(Unreadable::Damaged)?))
    }
}

/// Blind to spacing, so that a save survives being pretty-printed.
fn check_of(snapshot: &RawValue) -> String {
    snapshot
        .get()
        .split_ascii_whitespace()
        .fold(Fingerprint::EMPTY, |print, piece| {
            print.bytes(piece.as_bytes())
        })
        .to_string()
}

impl Replay {
    pub fn read(path: &Path) -> Result<Self, Unreadable> {
        let mut file = io::BufReader::new(io::Read::take(fs::File::open(path)?, MOST_REPLAY_BYTES));
        if !io::BufRead::fill_buf(&mut file)?.starts_with(b"{") {
            return Err(Unreadable::Damaged);
        }
        let mut bytes = Vec::new();
        io::Read::read_to_end(&mut file, &mut bytes)?;
        let mut lines = bytes.split_inclusive(|&byte| byte == b'\n');
        let first = lines.next().unwrap_or_default();
        let (header, header_length) = (parse_versioned(first)?, first.len() as u64);
        let mut length = header_length;
        let entries: Vec<_> = lines
            .map_while(|line| {
                let entry = serde_json::from_slice(line).ok()?;
                length += line.len() as u64;
                Some((entry, length))
            })
            .collect();
        let is_cut_short = !bytes[length as usize..].trim_ascii().is_empty();
        Ok(Self {
            header,
            entries,
            header_length,
            is_cut_short,
        })
    }
}
