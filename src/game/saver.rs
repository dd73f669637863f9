//! Writing a run to disk after every move, on a thread of its own.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};

use super::home::{no_home, replace, set_aside};
use super::saves::{Folder, REPLAY, SAVE, SAVE_BEFORE, levels_file_name};
use crate::content::Pack;
use crate::content::files::entries;
use crate::formats::record::{Checked, Header, SaveFile, Snapshot, to_json};

/// The moves since the last update, and where they led.
pub struct Update {
    pub entries: Vec<Checked>,
    pub snapshot: Snapshot,
    pub pack: Arc<Pack>,
    pub about: String,
}

pub enum Destination {
    /// A new folder under this data folder.
    New(Option<PathBuf>),
    Resumed(Folder),
}

pub enum Journal {
    /// Begin the replay anew. Any that is there is set aside.
    Begin(Box<Header>),
    /// Carry on after this many bytes of it.
    After(u64),
}

#[derive(Debug)]
pub enum SaveStatus {
    CannotSave(io::Error),
    SavingAgain,
    SlotIsShared,
}

/// Dropping it waits until everything is written.
pub struct Saver {
    updates: Option<Sender<Update>>,
    thread: Option<JoinHandle<()>>,
}

impl Saver {
    pub fn start(
        destination: Destination,
        journal: Journal,
        tell: impl Fn(SaveStatus) + Send + 'static,
    ) -> Self {
        let (updates, inbox) = mpsc::channel::<Update>();
        let thread = thread::spawn(move || {
            let (mut writer, mut is_failing) = (Writer::new(destination, journal), false);
            while let Ok(first) = inbox.recv() {
                // A burst of moves needs all of its entries, but only its last snapshot.
                let burst = std::iter::once(first).chain(inbox.try_iter());
                let Some(last) = burst.inspect(|update| writer.queue(&update.entries)).last()
                else {
                    continue;
                };
                let written = writer.write(last, &tell);
                match (
                    std::mem::replace(&mut is_failing, written.is_err()),
                    written,
                ) {
                    (false, Err(error)) => tell(SaveStatus::CannotSave(error)),
                    (true, Ok(())) => tell(SaveStatus::SavingAgain),
                    _ => {}
                }
            }
        });
        Self {
            updates: Some(updates),
            thread: Some(thread),
        }
    }

    pub fn send(&self, update: Update) {
        // Sending fails only if the thread has panicked, which has been reported already.
        if let Some(updates) = &self.updates {
            _ = updates.send(update);
        }
    }
}

impl Drop for Saver {
    fn drop(&mut self) {
        self.updates = None;
        _ = self.thread.take().map(JoinHandle::join);
    }
}

/// Every step can be tried again, so a disk that was full loses nothing once it has room.
struct Writer {
    destination: Destination,
    is_shared: bool,
    replay: Option<File>,
    /// The length of the replay that is known to be good, and what is still to go after it.
    written: u64,
    pending: Vec<u8>,
    /// The levels on disk, and their file.
    levels: Option<(Arc<Pack>, String)>,
}

impl Writer {
    fn new(destination: Destination, journal: Journal) -> Self {
        let (written, pending) = match journal {
            Journal::Begin(header) => (0, to_json(&header)),
            Journal::After(length) => (length, Vec::new()),
        };
        Self {
            destination,
            is_shared: false,
            replay: None,
            written,
            pending,
            levels: None,
        }
    }

    fn queue(&mut self, entries: &[Checked]) {
        self.pending.extend(entries.iter().flat_map(to_json));
    }

    fn write(&mut self, update: Update, tell: &impl Fn(SaveStatus)) -> io::Result<()> {
        if let Destination::New(data) = &self.destination {
            let (folder, is_shared) =
                Folder::create(data.as_ref().ok_or_else(no_home)?, &update.snapshot.origin)?;
            (self.destination, self.is_shared) = (Destination::Resumed(folder), is_shared);
            if is_shared {
                tell(SaveStatus::SlotIsShared);
            }
        }
        let Destination::Resumed(run) = &self.destination else {
            return Ok(());
        };
        self.is_shared = self.is_shared && run.is_still_shared();
        let folder = run.path.clone();
        if !folder.join(REPLAY).exists() {
            self.start_again(&folder)?;
        }
        // The replay goes first: it is a short append, and enough by itself to recover the move.
        self.append(folder.join(REPLAY))?;

        let (mut stale, known) = (
            None,
            self.levels
                .as_ref()
                .filter(|(pack, _)| Arc::ptr_eq(pack, &update.pack)),
        );
        let levels = match known {
            Some((_, name)) => name.clone(),
            None => {
                let json = to_json(&update.pack);
                let name = levels_file_name(&json);
                replace(&folder.join(&name), &json, None)?;
                stale = self
                    .levels
                    .replace((update.pack, name.clone()))
                    .map(|(_, before)| [before, name.clone()]);
                name
            }
        };
        let save = to_json(&SaveFile::new(&update.snapshot, update.about, levels));
        replace(&folder.join(SAVE), &save, Some(&folder.join(SAVE_BEFORE)))?;

        if let Some(in_use) = stale {
            let is_unused = |name: &str| {
                name.starts_with("levels-")
                    && name.ends_with(".json")
                    && in_use.iter().all(|used| used != name)
            };
            let unused = entries(&folder).into_iter().filter(|file| {
                file.file_name()
                    .and_then(|name| name.to_str())
                    .is_some_and(is_unused)
            });
            unused.for_each(|file| _ = fs::remove_file(file));
        }
        Ok(())
    }

    /// If the run's files are deleted during play, the open replay can still be read, and all is written anew.
    fn start_again(&mut self, folder: &Path) -> io::Result<()> {
        if let Some(mut deleted) = self.replay.take() {
            let mut so_far = Vec::new();
            deleted
                .rewind()
                .and_then(|()| deleted.read_to_end(&mut so_far))?;
            self.pending.splice(..0, so_far);
            (self.written, self.levels) = (0, None);
        }
        fs::create_dir_all(folder)
    }

    fn append(&mut self, path: PathBuf) -> io::Result<()> {
        let mut replay = match self.replay.take() {
            Some(replay) => replay,
            None => {
                if self.written == 0 && path.metadata().is_ok_and(|old| old.len() > 0) {
                    set_aside(&path)?;
                }
                let mut replay = File::options()
                    .create(true)
                    .truncate(false)
                    .read(true)
                    .write(true)
                    .open(path)?;
                // A killed program may have left half a line, or a whole one without its end.
                replay.set_len(self.written)?;
                if let Some(last) = self.written.checked_sub(1) {
                    replay.seek(SeekFrom::Start(last))?;
                    replay.write_all(b"\n")?;
                }
                replay
            }
        };
        if let Err(error) = replay.write_all(&self.pending) {
            _ = replay.set_len(self.written);
            return Err(error);
        }
        self.written += std::mem::take(&mut self.pending).len() as u64;
        self.replay = Some(replay);
        Ok(())
    }
}
