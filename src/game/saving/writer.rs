//! Writing one run to its folder.

use std::io;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use super::folder::{REPLAY, RunFolder, SAVE, SAVE_BEFORE};
use super::list::saved_runs;
use super::reading::read_save;
use crate::content::LoadedPack;
use crate::content::files::file_name;
use crate::formats::{CheckedEntry, LevelsFile, ReplayText, SaveFile, Snapshot, Timestamp};
use crate::game::host::{Durable, Host};

/// The moves since the last update, and where they led.
pub struct Update {
    pub entries: Vec<CheckedEntry>,
    pub snapshot: Snapshot,
    /// A line for lists of saves.
    pub about: String,
}

/// Where a run is saved, and what its replay starts from.
pub struct Destination {
    /// `None` for a new run.
    pub folder: Option<RunFolder>,
    pub start: Snapshot,
}

/// Every step can be tried again, so a disk that was full loses nothing once it has room.
pub struct Writer {
    destination: Destination,
    replay: Option<ReplayText>,
    /// How much of the replay is known to be in its file.
    replay_written: Option<usize>,
    levels: Option<WrittenLevels>,
    played: Option<Timestamp>,
    is_synced: bool,
}

struct WrittenLevels {
    pack: Arc<LoadedPack>,
    file_name: String,
}

impl Writer {
    pub fn new(destination: Destination) -> Self {
        Self {
            destination,
            replay: None,
            replay_written: None,
            levels: None,
            played: None,
            is_synced: true,
        }
    }

    pub fn is_second_copy(&self) -> bool {
        self.destination
            .folder
            .as_ref()
            .is_some_and(|folder| folder.is_second_copy)
    }

    /// It takes the entries out of `update`, and keeps them whether or not it succeeds.
    pub fn write(&mut self, host: &dyn Host, update: &mut Update) -> io::Result<()> {
        let replay = self
            .replay
            .get_or_insert_with(|| ReplayText::new(&self.destination.start));
        for entry in update.entries.drain(..) {
            replay.push(&entry);
        }

        let folder = match &mut self.destination.folder {
            Some(folder) => folder,
            none => none.insert(RunFolder::create(host, &update.snapshot.origin)?),
        };
        folder.claim(host)?;
        let folder = folder.path.clone();
        self.is_synced = false;

        // The replay goes first: it is a short append, and enough by itself to recover the move.
        self.write_replay(host, &folder.join(REPLAY))?;
        let (levels_file, is_new) = self.write_levels(host, &folder, &update.snapshot.pack)?;
        let played = self.next_time(host);
        let save = SaveFile::write(&update.snapshot, &update.about, played, &levels_file);
        if host.exists(&folder.join(SAVE)) {
            host.rename(&folder.join(SAVE), &folder.join(SAVE_BEFORE))?;
        }
        host.replace(&folder.join(SAVE), &save, Durable::AfterSync)?;
        if is_new {
            remove_unused_levels(host, &folder);
        }
        Ok(())
    }

    /// Makes what has been written safe from a power cut.
    pub fn sync(&mut self, host: &dyn Host) -> io::Result<()> {
        let (Some(folder), Some(levels), false) =
            (&self.destination.folder, &self.levels, self.is_synced)
        else {
            return Ok(());
        };
        for name in [REPLAY, &levels.file_name, SAVE] {
            host.sync(&folder.path.join(name))?;
        }
        // The run's folder, its slot, `saves`, and the data folder.
        for folder in folder.path.ancestors().take(4) {
            host.sync(folder)?;
        }
        self.is_synced = true;
        Ok(())
    }

    /// A file that is not as it was left, because it is gone or holds half a line, is written again whole.
    fn write_replay(&mut self, host: &dyn Host, path: &Path) -> io::Result<()> {
        let bytes = self.replay.as_ref().map_or(&[][..], ReplayText::bytes);
        let append = |written: usize| host.append(path, written as u64, &bytes[written..]).is_ok();
        if !self.replay_written.is_some_and(append) {
            // An old replay is given up only for one that a power cut cannot take.
            let durable = if host.exists(path) {
                Durable::Now
            } else {
                Durable::AfterSync
            };
            host.replace(path, bytes, durable)?;
        }
        self.replay_written = Some(bytes.len());
        Ok(())
    }

    /// Gives the name of the levels file, and whether it had to be written.
    fn write_levels(
        &mut self,
        host: &dyn Host,
        folder: &Path,
        pack: &Arc<LoadedPack>,
    ) -> io::Result<(String, bool)> {
        if let Some(written) = &self.levels
            && Arc::ptr_eq(&written.pack, pack)
            && host.exists(&folder.join(&written.file_name))
        {
            return Ok((written.file_name.clone(), false));
        }
        let file = LevelsFile::of(pack);
        host.replace(&folder.join(&file.name), &file.bytes, Durable::AfterSync)?;
        self.levels = Some(WrittenLevels {
            pack: pack.clone(),
            file_name: file.name.clone(),
        });
        Ok((file.name, true))
    }

    /// Later than that of any other save, even if the clock has been put back.
    fn next_time(&mut self, host: &dyn Host) -> Timestamp {
        let latest = self.played.unwrap_or_else(|| {
            let others = saved_runs(host, None);
            let latest = others
                .iter()
                .map(|run| run.played)
                .max()
                .unwrap_or_default();
            Timestamp(latest.0 + Duration::from_millis(1))
        });
        *self.played.insert(host.date().max(latest))
    }
}

fn remove_unused_levels(host: &dyn Host, folder: &Path) {
    let mut files = host.list(folder);
    files.retain(|file| LevelsFile::is_name(&file_name(file)));
    if files.len() <= 1 {
        return;
    }
    let saves = [SAVE, SAVE_BEFORE].map(|name| read_save(host, &folder.join(name)));
    let in_use: Vec<String> = saves
        .into_iter()
        .flatten()
        .map(|save| save.levels_file)
        .collect();
    for file in files {
        if !in_use.contains(&file_name(&file)) {
            _ = host.remove(&file);
        }
    }
}
