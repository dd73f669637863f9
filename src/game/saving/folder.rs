//! The folder of one saved run.
//!
//! Each run has a numbered folder in its slot: `saves/campaign/3/`. Starting over takes the next
//! number, so the run that it replaces stays where it is, as a backup.

use std::io;
use std::path::{Path, PathBuf};

use super::reading::{read_replay, read_save};
use crate::content::files::file_name;
use crate::formats::{LevelsFile, Origin, ReplayEnd};
use crate::game::host::{Held, Host, no_home};
use crate::rules::fingerprint::Fingerprint;

pub const SAVE: &str = "save.json";
pub const SAVE_BEFORE: &str = "save-before.json";
pub const REPLAY: &str = "replay.jsonl";
/// Marks a run that was begun while another copy of the game had the slot, so that `continue` prefers that one's.
pub const SECOND_COPY: &str = "second-copy";
const LOCK: &str = "lock";
/// How many of a slot's runs are looked at for another copy's lock.
const RECENT_RUNS: usize = 8;

/// A run's folder, locked against other copies of the game for as long as this lives.
pub struct RunFolder {
    pub path: PathBuf,
    /// `None` in a folder that could not be written to when it was opened.
    lock: Option<Held>,
    /// Whether another copy of the game was playing in the same slot when this run began, and still is.
    pub is_second_copy: bool,
}

/// Another copy of the game has the run open.
pub struct Locked;

pub fn saves_folder(host: &dyn Host) -> Option<PathBuf> {
    Some(host.home().data.as_ref()?.join("saves"))
}

/// The name of the folder that runs from `origin` are saved in.
pub fn slot_name(origin: &Origin) -> String {
    match origin {
        Origin::Campaign => "campaign".into(),
        Origin::LevelSelect => "level-select".into(),
        Origin::Endless { .. } => "endless".into(),
        Origin::Descent { .. } => "descent".into(),
        Origin::Arena => "arena".into(),
        Origin::Code(print) => format!("code-{}", Fingerprint::EMPTY.bytes(print.as_bytes())),
        Origin::Path(path) => {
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

/// Whether a run was opened and left with nothing played, and its folder holds nothing else.
pub fn is_untouched(host: &dyn Host, run: &Path) -> bool {
    let is_usual =
        |name: &str| [SAVE, REPLAY, LOCK, SECOND_COPY].contains(&name) || LevelsFile::is_name(name);
    let has_no_moves = || {
        let replay = read_replay(host, &run.join(REPLAY));
        replay.is_ok_and(|replay| replay.entries.is_empty() && replay.end == ReplayEnd::Nothing)
    };
    host.list(run).iter().all(|file| is_usual(&file_name(file)))
        && read_save(host, &run.join(SAVE)).is_ok_and(|save| save.moves() == 0)
        && has_no_moves()
}

/// It is an error if another copy of the game has the run open.
pub fn remove_run(host: &dyn Host, run: &Path) -> io::Result<()> {
    match RunFolder::open(host, run) {
        Ok(_held) => host.remove(run),
        Err(Locked) => Err(io::Error::other("another copy of the game is using it")),
    }
}

impl RunFolder {
    /// One that cannot be written to still opens, so that its run can be played.
    pub fn open(host: &dyn Host, path: &Path) -> Result<Self, Locked> {
        let lock = match host.try_lock(&path.join(LOCK)) {
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => return Err(Locked),
            lock => lock.ok(),
        };
        Ok(Self {
            path: path.to_owned(),
            lock,
            is_second_copy: false,
        })
    }

    /// The next folder in the slot of `origin`.
    pub fn create(host: &dyn Host, origin: &Origin) -> io::Result<Self> {
        let slot = saves_folder(host)
            .ok_or_else(no_home)?
            .join(slot_name(origin));
        host.ensure_folder(&slot)?;
        let runs = host.entries(&slot);
        let mut is_second_copy = false;
        for run in runs.iter().rev().take(RECENT_RUNS) {
            match Self::open(host, run) {
                Err(Locked) => is_second_copy = true,
                // A run in which nothing was played is not worth a backup.
                Ok(_held) if is_untouched(host, run) => _ = host.remove(run),
                Ok(_) => {}
            }
        }

        let numbers = runs
            .iter()
            .filter_map(|run| file_name(run).parse::<u32>().ok());
        let mut number = u64::from(numbers.max().unwrap_or(0));
        let path = loop {
            number += 1;
            let path = slot.join(number.to_string());
            match host.create_folder(&path) {
                Ok(()) => break path,
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
                Err(error) => return Err(error),
            }
        };
        if is_second_copy {
            host.create_file(&path.join(SECOND_COPY), b"")?;
        }
        Ok(Self {
            path,
            lock: None,
            is_second_copy,
        })
    }

    /// Makes sure that the folder is there and is ours. Nothing is written without the lock.
    pub fn claim(&mut self, host: &dyn Host) -> io::Result<()> {
        let lock_file = self.path.join(LOCK);
        if self.lock.is_none() || !host.exists(&lock_file) {
            self.lock = None;
            host.ensure_folder(&self.path)?;
            self.lock = Some(host.lock(&lock_file)?);
        }
        if self.is_second_copy && !self.is_slot_shared(host) {
            self.is_second_copy = false;
            _ = host.remove(&self.path.join(SECOND_COPY));
        }
        Ok(())
    }

    fn is_slot_shared(&self, host: &dyn Host) -> bool {
        let runs = self
            .path
            .parent()
            .map(|slot| host.entries(slot))
            .unwrap_or_default();
        let mut others = runs
            .iter()
            .rev()
            .take(RECENT_RUNS)
            .filter(|run| **run != self.path);
        others.any(|run| Self::open(host, run).is_err())
    }
}
