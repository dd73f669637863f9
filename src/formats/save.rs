//! Reading a save and its levels file in any version, and writing them in today's.

use std::sync::Arc;
use std::time::Duration;

use super::json::{self, CURRENT, Unreadable, Version};
use super::record::{Snapshot, Timestamp};
use super::{v1, v2};
use crate::content::{LoadedPack, clean};
use crate::rules::fingerprint::Fingerprint;

/// A save whose checksum is right. Its run is validated when it is put on its levels.
pub struct SaveFile {
    /// A line for lists of saves.
    pub about: String,
    /// `None` in version 1.
    pub played: Option<Timestamp>,
    /// The name of the file beside this one that holds the levels.
    pub levels_file: String,
    snapshot: v1::files::Snapshot,
}

/// A run's levels, ready to be written.
pub struct LevelsFile {
    /// It follows from the contents, so an older save goes on finding its own.
    pub name: String,
    pub bytes: Vec<u8>,
}

impl SaveFile {
    pub fn read(bytes: &[u8]) -> Result<Self, Unreadable> {
        let json = json::parse(bytes)?;
        Ok(match Version::of(&json)? {
            Version::One => {
                let save: v1::files::Save = serde_json::from_slice(json::without_bom(bytes))?;
                Self {
                    snapshot: save.snapshot()?,
                    about: clean(&save.about),
                    played: None,
                    levels_file: save.levels,
                }
            }
            Version::Two => {
                let save: v2::files::Save = json::unseal(json)?;
                Self {
                    about: clean(&save.about),
                    played: Some(Timestamp(Duration::from_millis(save.played))),
                    levels_file: save.levels,
                    snapshot: save.snapshot,
                }
            }
        })
    }

    pub fn write(
        snapshot: &Snapshot,
        about: &str,
        played: Timestamp,
        levels_file: &str,
    ) -> Vec<u8> {
        json::sealed_line(&v2::files::Save {
            version: CURRENT as u32,
            about: about.to_owned(),
            played: played.0.as_millis() as u64,
            levels: levels_file.to_owned(),
            snapshot: v1::files::Snapshot::of(snapshot),
        })
    }

    /// How many entries of the replay lead here.
    pub fn moves(&self) -> usize {
        self.snapshot.moves()
    }

    pub fn restore(&self, pack: &Arc<LoadedPack>) -> Result<Snapshot, Unreadable> {
        self.snapshot.restore(pack)
    }
}

impl LevelsFile {
    pub fn of(pack: &LoadedPack) -> Self {
        let bytes = json::sealed_line(&v2::files::LevelsFile {
            version: CURRENT as u32,
            book: v2::files::Book::of(pack),
        });
        let name = format!("levels-{}.json", Fingerprint::EMPTY.bytes(&bytes));
        Self { name, bytes }
    }

    pub fn is_name(name: &str) -> bool {
        name.starts_with("levels-") && name.ends_with(".json")
    }

    /// The save that names it is of a version that is known, so any other version here is damage.
    pub fn read(name: &str, bytes: &[u8]) -> Result<Arc<LoadedPack>, Unreadable> {
        let json = json::parse(bytes)?;
        if json.get("version").is_some() {
            return json::unseal::<v2::files::LevelsFile>(json)?.book.restore();
        }
        let book: v1::files::Book = serde_json::from_value(json)?;
        let name_of_bytes = format!("levels-{}.json", Fingerprint::EMPTY.bytes(bytes));
        if name != name_of_bytes && name != book.file_name() {
            return Err(Unreadable::Damaged);
        }
        book.restore()
    }
}
