//! Picking a saved run up again, with the best that its files still give.
//!
//! The snapshot is the authority. The replay adds the undo history and the log if it leads to the
//! same place, and any moves that it has beyond it; with no snapshot left, it is the run.

use std::io;
use std::path::{Path, PathBuf};

use super::folder::{Locked, REPLAY, RunFolder, SAVE, SAVE_BEFORE, SECOND_COPY};
use super::reading::{read_json, read_levels, read_replay, read_save, set_aside};
use super::writer::Destination;
use crate::content::files::{file_name, shown};
use crate::formats::{CURRENT, CheckedEntry, Replay, ReplayEnd, SaveFile, Snapshot, Unreadable};
use crate::game::host::Host;
use crate::game::playthrough::Game;

/// Why a saved run stays closed.
#[derive(Debug, thiserror::Error)]
pub enum CannotResume {
    #[error("There is no saved run to continue.")]
    NoSave,
    #[error("That run is open in another copy of Undercoil, so it is left alone.")]
    Locked,
    #[error(
        "That run was saved by a newer version of Undercoil (format {0}), so it is left alone."
    )]
    Newer(u64),
    #[error("That save is damaged beyond repair. Its files are kept in {}.", shown(.0))]
    Damaged(PathBuf),
}

/// A run that is ready to go on.
pub struct Resumed {
    /// Its whole replay is waiting in it, to be written again in today's format.
    pub game: Game,
    pub destination: Destination,
    /// What the player should be told.
    pub notices: Vec<String>,
}

pub fn resume(host: &dyn Host, path: &Path) -> Result<Resumed, CannotResume> {
    let folder = RunFolder::open(host, path).map_err(|Locked| CannotResume::Locked)?;
    let latest = read_save(host, &path.join(SAVE));
    let before = read_save(host, &path.join(SAVE_BEFORE));
    let replay = read_replay(host, &path.join(REPLAY));
    for failure in [
        latest.as_ref().err(),
        before.as_ref().err(),
        replay.as_ref().err(),
    ] {
        if let Some(&Unreadable::Newer(version)) = failure {
            return Err(CannotResume::Newer(version));
        }
    }

    let mut recovery = Recovery {
        host,
        folder: path,
        notices: Vec::new(),
    };
    let latest = recovery.usable(SAVE, latest);
    let before = recovery.usable(SAVE_BEFORE, before);
    let replay = recovery.usable(REPLAY, replay);
    let Some((start, game)) = recovery.best_game(latest, before, replay.as_ref()) else {
        return Err(CannotResume::Damaged(path.to_owned()));
    };
    if let Some(replay) = replay.filter(|replay| replay.version != CURRENT) {
        recovery.keep_replay_of(&replay);
    }
    _ = host.remove(&path.join(SECOND_COPY));
    Ok(Resumed {
        game,
        destination: Destination {
            folder: Some(folder),
            start,
        },
        notices: recovery.notices,
    })
}

/// The work on one run's folder, and what it has to tell.
struct Recovery<'a> {
    host: &'a dyn Host,
    folder: &'a Path,
    notices: Vec<String>,
}

impl Recovery<'_> {
    /// The game, and the snapshot that its replay starts from.
    fn best_game(
        &mut self,
        latest: Option<SaveFile>,
        before: Option<SaveFile>,
        replay: Option<&Replay>,
    ) -> Option<(Snapshot, Game)> {
        let is_latest = latest.is_some();
        let save = latest.or(before);
        let name = if is_latest { SAVE } else { SAVE_BEFORE };
        let Some(replay) = replay else {
            let snapshot = self.snapshot(name, &save?, None)?;
            return Some(self.without_history(snapshot));
        };

        // Up to the snapshot, where the entries lead is the proof of them, so a spoilt check costs nothing.
        let moves = save.as_ref().map_or(0, SaveFile::moves);
        let mut game = Game::new(replay.start.clone());
        let saved_entries = &replay.entries[..moves.min(replay.entries.len())];
        let mut is_sound = play_unchecked(&mut game, saved_entries);
        let snapshot = save.and_then(|save| self.snapshot(name, &save, Some(&game)));
        let agrees = snapshot
            .as_ref()
            .is_some_and(|snapshot| is_at(&game, snapshot));
        if !agrees {
            game = Game::new(replay.start.clone());
            is_sound = true;
        }
        let rest = &replay.entries[game.recorded()..];
        let is_whole = play_checked(&mut game, rest) && replay.end != ReplayEnd::Damage;
        match snapshot {
            // The snapshot before the latest is behind any whole replay.
            Some(snapshot) if !agrees && (is_latest || !is_whole) => {
                self.report_damage(REPLAY);
                Some(self.without_history(snapshot))
            }
            _ => {
                if !(is_sound && is_whole) {
                    self.report_damage(REPLAY);
                }
                Some((replay.start.clone(), game))
            }
        }
    }

    /// The run in `save`, on its own levels or else on those that the replay has `reached`.
    fn snapshot(
        &mut self,
        name: &str,
        save: &SaveFile,
        reached: Option<&Game>,
    ) -> Option<Snapshot> {
        let levels_file = file_name(Path::new(&save.levels_file));
        let own_levels = read_levels(self.host, &self.folder.join(&levels_file));
        if is_missing(&own_levels) {
            self.notices
                .push("The save is damaged: its file of levels is missing.".into());
        }
        let pack = match self.usable(&levels_file, own_levels) {
            Some(pack) => pack,
            None => reached?.levels().pack().clone(),
        };
        self.usable(name, save.restore(&pack))
    }

    fn without_history(&mut self, snapshot: Snapshot) -> (Snapshot, Game) {
        self.notices
            .push("The list of moves no longer fits the save, so undo starts from here.".into());
        let game = Game::new(snapshot);
        (game.snapshot(), game)
    }

    fn usable<T>(&mut self, name: &str, read: Result<T, Unreadable>) -> Option<T> {
        if read.is_err() && !is_missing(&read) {
            self.report_damage(name);
        }
        read.ok()
    }

    fn report_damage(&mut self, name: &str) {
        let path = self.folder.join(name);
        self.notices.push(match set_aside(self.host, &path) {
            Ok(copy) => format!(
                "A save file was damaged, and is set aside as {}.",
                shown(Path::new(&copy))
            ),
            Err(_) => format!("A save file is damaged: {}.", shown(&path)),
        });
    }

    /// A replay stands alone, so this copy keeps the run as its own release wrote it.
    fn keep_replay_of(&self, replay: &Replay) {
        let copy = self
            .folder
            .join(format!("replay.format-{}.jsonl", replay.version as u32));
        if let Ok(bytes) = read_json(self.host, &self.folder.join(REPLAY)) {
            _ = self.host.create_file(&copy, &bytes);
        }
    }
}

fn is_missing<T>(read: &Result<T, Unreadable>) -> bool {
    matches!(read, Err(Unreadable::Io(error)) if error.kind() == io::ErrorKind::NotFound)
}

fn is_at(game: &Game, snapshot: &Snapshot) -> bool {
    let reached = game.snapshot();
    // What is known of other levels than this one may have been dropped as out of date.
    let knowledge = reached.knowledge.clone();
    let counts = |snapshot: &Snapshot| (snapshot.knowledge.undos, snapshot.knowledge.hints);
    // Earlier releases lost a level's counts on the way back to it, so there the replay is believed.
    (counts(&reached) == counts(snapshot) || game.has_gone_back_a_level())
        && reached
            == Snapshot {
                knowledge,
                ..snapshot.clone()
            }
}

/// Plays entries until one is refused. Gives whether all were played, each with the right check.
fn play_unchecked(game: &mut Game, entries: &[CheckedEntry]) -> bool {
    let mut is_sound = true;
    for checked in entries {
        if game.apply(checked.entry.clone()).is_err() {
            return false;
        }
        game.cues_mut().beats.clear();
        is_sound &= checked.check == Some(game.run().fingerprint().value());
    }
    is_sound
}

/// Plays entries for as long as each has the right check. Gives whether all had.
fn play_checked(game: &mut Game, entries: &[CheckedEntry]) -> bool {
    let start = game.clone();
    let is_wrong = |checked: &CheckedEntry| !play_unchecked(game, std::slice::from_ref(checked));
    let Some(first_wrong) = entries.iter().position(is_wrong) else {
        return true;
    };
    *game = start;
    play_unchecked(game, &entries[..first_wrong]);
    false
}
