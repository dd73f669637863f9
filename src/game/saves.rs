//! Finding saved runs, and opening one without harming it.
//!
//! Each run has a numbered folder in its slot: `saves/campaign/3/`. Starting over takes the next
//! number, so the run that it replaces stays where it is, as a backup.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use super::home::{Home, set_aside};
use crate::content::Pack;
use crate::content::files::entries;
use crate::formats::record::{Origin, Replay, SaveFile, Snapshot, Unreadable};
use crate::rules::fingerprint::Fingerprint;

pub const SAVE: &str = "save.json";
pub const SAVE_BEFORE: &str = "save-before.json";
pub const REPLAY: &str = "replay.jsonl";
const LOCK: &str = "lock";
/// How many of a slot's runs are looked at for another copy's lock.
const RECENT_RUNS: usize = 8;
/// Marks a run that was begun while another copy of the game had the slot, so that `continue` prefers that one's.
const SECOND_COPY: &str = "second-copy";

/// A run's folder, locked against other copies of the game for as long as this lives.
#[derive(Debug)]
pub struct Folder {
    pub path: PathBuf,
    _lock: Option<File>,
}

#[derive(Debug, thiserror::Error)]
pub enum CannotOpen {
    #[error("That run is open in another copy of Undercoil, so it is left alone.")]
    Locked,
    #[error(
        "That run was saved by a newer version of Undercoil (format {0}), so it is left alone."
    )]
    Newer(u64),
    #[error("That save is damaged beyond repair. Its files are kept in {}.", .0.display())]
    Damaged(PathBuf),
}

impl Folder {
    /// A folder that cannot be locked at all is read-only, so there is nothing to guard against.
    fn lock(path: PathBuf) -> Result<Self, CannotOpen> {
        let lock = File::options()
            .create(true)
            .append(true)
            .open(path.join(LOCK))
            .ok();
        match lock.as_ref().map(File::try_lock) {
            Some(Err(TryLockError::WouldBlock)) => Err(CannotOpen::Locked),
            _ => Ok(Self { path, _lock: lock }),
        }
    }

    /// Drops the mark of a second copy once the first has gone, and gives whether it is still there.
    pub(super) fn is_still_shared(&self) -> bool {
        let others = self.path.parent().map(entries).unwrap_or_default();
        let is_shared = others
            .into_iter()
            .rev()
            .take(RECENT_RUNS)
            .any(|run| run != self.path && Self::lock(run).is_err());
        if !is_shared {
            _ = fs::remove_file(self.path.join(SECOND_COPY));
        }
        is_shared
    }

    /// A new run's folder, and whether another copy of the game is playing in the same slot.
    pub(super) fn create(data: &Path, origin: &Origin) -> io::Result<(Self, bool)> {
        let slot = data.join("saves").join(origin.slot());
        fs::create_dir_all(&slot)?;
        let runs = entries(&slot);
        let mut is_shared = false;
        for run in runs.iter().rev().take(RECENT_RUNS) {
            match Self::lock(run.clone()) {
                Err(_) => is_shared = true,
                // A run in which nothing was played is not worth a backup.
                Ok(_held) if is_untouched(run) => _ = fs::remove_dir_all(run),
                Ok(_) => {}
            }
        }
        let last = runs
            .iter()
            .filter_map(|run| run.file_name()?.to_str()?.parse::<u32>().ok())
            .max()
            .unwrap_or(0);
        for number in u64::from(last) + 1.. {
            let path = slot.join(number.to_string());
            match fs::create_dir(&path) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => continue,
                created => created?,
            }
            if is_shared {
                File::create(path.join(SECOND_COPY))?;
            }
            return Ok((Self::lock(path).map_err(io::Error::other)?, is_shared));
        }
        unreachable!("the numbers never run out")
    }
}

fn is_untouched(run: &Path) -> bool {
    let is_whole = entries(run)
        .iter()
        .all(|file| !file.to_string_lossy().contains(".damaged-"));
    let has_no_moves = || {
        Replay::read(&run.join(REPLAY))
            .is_ok_and(|replay| replay.entries.is_empty() && !replay.is_cut_short)
    };
    is_whole
        && !run.join(SAVE_BEFORE).exists()
        && SaveFile::read(&run.join(SAVE)).is_ok()
        && has_no_moves()
}

/// The folders of saved runs, the one played last first. With an `origin`, only those of its slot.
pub fn list(home: &Home, origin: Option<&Origin>) -> Vec<PathBuf> {
    let Some(saves) = home.data.as_ref().map(|data| data.join("saves")) else {
        return Vec::new();
    };
    let slots = origin.map_or_else(|| entries(&saves), |origin| vec![saves.join(origin.slot())]);

    let runs = slots.iter().flat_map(|slot| entries(slot));
    let mut runs: Vec<(SystemTime, PathBuf)> =
        runs.filter_map(|run| Some((played(&run)?, run))).collect();
    runs.sort_by(|a, b| b.cmp(a));
    // Neither a second copy's run, nor one that was only opened, hides the slot's real run.
    let is_real = |run: &Path| !run.join(SECOND_COPY).exists() && !is_untouched(run);
    if let [(_, last), ..] = &runs[..]
        && let Some(real) = runs
            .iter()
            .position(|(_, run)| run.parent() == last.parent() && is_real(run))
    {
        runs[..=real].rotate_right(1);
    }
    runs.into_iter().map(|(_, run)| run).collect()
}

/// When a run was last played. `None` if its folder holds no run.
pub fn played(run: &Path) -> Option<SystemTime> {
    [SAVE, SAVE_BEFORE, REPLAY]
        .iter()
        .filter_map(|file| run.join(file).metadata().ok()?.modified().ok())
        .max()
}

/// A line about the run in `folder`.
pub fn about(folder: &Path) -> String {
    match SaveFile::read(&folder.join(SAVE)) {
        Ok((file, _)) => file.about,
        Err(Unreadable::Newer(_)) => "A run from a newer version".into(),
        Err(_) => "A run whose save is damaged".into(),
    }
}

/// All that can be read of a saved run.
#[derive(Debug)]
pub struct Opened {
    pub folder: Folder,
    /// The levels are `None` if their file is damaged. The replay has them too.
    pub snapshot: Option<(Snapshot, Option<Arc<Pack>>)>,
    pub replay: Option<Replay>,
    /// What the player should be told.
    pub notices: Vec<String>,
}

pub fn open(path: &Path) -> Result<Opened, CannotOpen> {
    let folder = Folder::lock(path.to_owned())?;
    let saves = [SAVE, SAVE_BEFORE].map(|name| (path.join(name), SaveFile::read(&path.join(name))));
    let replay = Replay::read(&path.join(REPLAY));
    let failures = saves
        .iter()
        .map(|(_, save)| save.as_ref().err())
        .chain([replay.as_ref().err()]);
    if let Some(&Unreadable::Newer(version)) = failures
        .flatten()
        .find(|failure| matches!(failure, Unreadable::Newer(_)))
    {
        return Err(CannotOpen::Newer(version));
    }
    let (mut snapshot, mut notices) = (None, Vec::new());
    let mut discard = |file: &Path| {
        let kept = set_aside(file).unwrap_or_else(|_| file.to_owned());
        notices.push(format!(
            "A save file was damaged, and is set aside as {}.",
            kept.file_name().unwrap_or_default().display()
        ));
    };
    for (file, save) in saves {
        match save {
            Ok((save, saved)) => {
                let levels = path.join(Path::new(&save.levels).file_name().unwrap_or_default());
                let pack = read_pack(&levels);
                if pack.is_none() && levels.is_file() {
                    discard(&levels);
                }
                snapshot = Some((saved, pack));
                break;
            }
            Err(Unreadable::Damaged) => discard(&file),
            Err(_) => {}
        }
    }
    if matches!(replay, Err(Unreadable::Damaged)) {
        discard(&path.join(REPLAY));
    }
    _ = fs::remove_file(path.join(SECOND_COPY));
    Ok(Opened {
        folder,
        snapshot,
        replay: replay.ok(),
        notices,
    })
}

/// A levels file is named after its contents, which is also its check.
pub(super) fn levels_file_name(json: &[u8]) -> String {
    format!("levels-{}.json", Fingerprint::EMPTY.bytes(json))
}

fn read_pack(path: &Path) -> Option<Arc<Pack>> {
    let json = fs::read(path)
        .ok()
        .filter(|json| path.ends_with(levels_file_name(json)))?;
    serde_json::from_slice(&json).ok()
}
