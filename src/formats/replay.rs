//! Reading a replay in any version, and writing it in today's.

use std::sync::Arc;

use serde_json::Value;

use super::json::{self, CURRENT, Unreadable, Version};
use super::record::{CheckedEntry, Entry, Snapshot};
use super::v1::files::Line;
use super::{v1, v2};
use crate::content::LoadedPack;

/// A run's start, and everything done since.
#[derive(Clone, Debug)]
pub struct Replay {
    pub version: Version,
    pub start: Snapshot,
    pub entries: Vec<CheckedEntry>,
    pub end: ReplayEnd,
}

/// What comes after the last entry that can be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplayEnd {
    Nothing,
    /// The start of a line, as a program leaves that is killed while it writes.
    HalfALine,
    Damage,
}

impl Replay {
    /// The objects need not be one to a line, so a replay survives being pretty-printed.
    pub fn read(bytes: &[u8]) -> Result<Self, Unreadable> {
        let mut objects =
            serde_json::Deserializer::from_slice(json::without_bom(bytes)).into_iter::<Value>();
        let header = objects.next().ok_or(Unreadable::Damaged)??;
        let version = Version::of(&header)?;
        let start = read_start(header, version)?;

        let mut pack = start.pack.clone();
        let mut entries = Vec::new();
        let end = loop {
            let line = match objects.next() {
                None => break ReplayEnd::Nothing,
                Some(Err(error)) if error.is_eof() => break ReplayEnd::HalfALine,
                Some(Err(_)) => break ReplayEnd::Damage,
                Some(Ok(line)) => line,
            };
            let Ok(checked) = read_entry(line, version, &pack) else {
                break ReplayEnd::Damage;
            };
            follow_reload(&mut pack, &checked.entry);
            entries.push(checked);
        };
        Ok(Self {
            version,
            start,
            entries,
            end,
        })
    }
}

fn read_start(header: Value, version: Version) -> Result<Snapshot, Unreadable> {
    let start = match version {
        Version::One => {
            let header: v1::files::Header = serde_json::from_value(header)?;
            header.start.restore(&header.book.restore()?)?
        }
        Version::Two => {
            let header: v2::files::Header = json::unseal(header)?;
            header.start.restore(&header.book.restore()?)?
        }
    };
    if start.moves == 0 {
        Ok(start)
    } else {
        Err(Unreadable::Damaged)
    }
}

fn read_entry(
    mut line: Value,
    version: Version,
    pack: &LoadedPack,
) -> Result<CheckedEntry, Unreadable> {
    let as_number = |check: &str| u64::from_str_radix(check, 16).ok();
    match version {
        Version::One => {
            let line: Line<v1::files::Entry> = serde_json::from_value(line)?;
            Ok(CheckedEntry {
                entry: line.entry.restore(pack)?,
                check: as_number(&line.check),
            })
        }
        Version::Two => {
            let is_unchanged = json::break_seal(&mut line);
            let line: Line<v2::files::Entry> = serde_json::from_value(line)?;
            let check = if is_unchanged {
                as_number(&line.check)
            } else {
                None
            };
            Ok(CheckedEntry {
                entry: line.entry.restore(pack)?,
                check,
            })
        }
    }
}

fn follow_reload(pack: &mut Arc<LoadedPack>, entry: &Entry) {
    if let Entry::Reload { pack: new, .. } = entry {
        *pack = new.clone();
    }
}

/// The bytes of a replay, which only ever grow.
pub struct ReplayText {
    bytes: Vec<u8>,
    pack: Arc<LoadedPack>,
}

impl ReplayText {
    pub fn new(start: &Snapshot) -> Self {
        let header = v2::files::Header {
            version: CURRENT as u32,
            start: v1::files::Snapshot::of(start),
            book: v2::files::Book::of(&start.pack),
        };
        Self {
            bytes: json::sealed_line(&header),
            pack: start.pack.clone(),
        }
    }

    pub fn push(&mut self, checked: &CheckedEntry) {
        let line = Line {
            entry: v2::files::Entry::of(&checked.entry, &self.pack),
            check: format!("{:016x}", checked.check.unwrap_or_default()),
        };
        self.bytes.extend(json::sealed_line(&line));
        follow_reload(&mut self.pack, &checked.entry);
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }
}
