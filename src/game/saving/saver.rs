//! Saving after every move, in the background.

use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::writer::{Destination, Update, Writer};
use crate::game::host::Host;
use crate::game::job_result::{JobResult, SaveStatus};

/// Saves one run. A key never waits for it, but `finish` does.
pub struct Saver(Arc<Shared>);

/// What the game and its background jobs both hold.
struct Shared {
    host: Arc<dyn Host>,
    /// Not yet written. It has a lock of its own, so that handing it over never waits for the disk.
    waiting: Mutex<Option<Update>>,
    /// `None` once the run is finished with.
    progress: Mutex<Option<Progress>>,
}

struct Progress {
    writer: Writer,
    /// Taken from `waiting`, and kept until it has been written.
    unwritten: Option<Update>,
    is_failing: bool,
    has_told_of_second_copy: bool,
}

impl Saver {
    pub fn new(host: Arc<dyn Host>, destination: Destination) -> Self {
        let progress = Progress {
            writer: Writer::new(destination),
            unwritten: None,
            is_failing: false,
            has_told_of_second_copy: false,
        };
        Self(Arc::new(Shared {
            host,
            waiting: Mutex::new(None),
            progress: Mutex::new(Some(progress)),
        }))
    }

    /// Writes `update` at once, and syncs it after a pause.
    pub fn save(&self, update: Update) {
        let mut waiting = locked(&self.0.waiting);
        let is_already_queued = waiting.is_some();
        *waiting = Some(joined(waiting.take(), update));
        drop(waiting);
        if !is_already_queued {
            let shared = self.0.clone();
            self.0
                .host
                .queue(Box::new(move || shared.work(Progress::write)));
        }
        let shared = self.0.clone();
        self.0
            .host
            .queue_after_a_pause(Box::new(move || shared.work(Progress::write_and_sync)));
    }

    /// Syncs without waiting for a pause.
    pub fn sync_soon(&self) {
        let shared = self.0.clone();
        self.0
            .host
            .queue(Box::new(move || shared.work(Progress::write_and_sync)));
    }

    /// Writes and syncs whatever is left, and lets go of the run's folder. After an error it can be tried again.
    pub fn finish(&self) -> io::Result<()> {
        let mut slot = locked(&self.0.progress);
        if let Some(progress) = &mut *slot {
            progress.write_and_sync(&self.0)?;
        }
        *slot = None;
        Ok(())
    }
}

impl Shared {
    /// Does `task`, and tells of any change in how saving is going.
    fn work(&self, task: fn(&mut Progress, &Self) -> io::Result<()>) -> Option<JobResult> {
        let mut slot = locked(&self.progress);
        let progress = slot.as_mut()?;
        let result = task(progress, self);
        progress.status_after(result).map(JobResult::Saving)
    }
}

impl Progress {
    fn write(&mut self, shared: &Shared) -> io::Result<()> {
        let newer = locked(&shared.waiting).take();
        if let Some(newer) = newer {
            self.unwritten = Some(joined(self.unwritten.take(), newer));
        }
        if let Some(update) = &mut self.unwritten {
            self.writer.write(&*shared.host, update)?;
        }
        self.unwritten = None;
        Ok(())
    }

    fn write_and_sync(&mut self, shared: &Shared) -> io::Result<()> {
        self.write(shared)?;
        self.writer.sync(&*shared.host)
    }

    fn status_after(&mut self, result: io::Result<()>) -> Option<SaveStatus> {
        let was_failing = std::mem::replace(&mut self.is_failing, result.is_err());
        match result {
            Err(_) if was_failing => None,
            Err(error) => Some(SaveStatus::CannotSave(error)),
            Ok(()) if was_failing => Some(SaveStatus::SavingAgain),
            Ok(()) if self.writer.is_second_copy() && !self.has_told_of_second_copy => {
                self.has_told_of_second_copy = true;
                Some(SaveStatus::SlotIsShared)
            }
            Ok(()) => None,
        }
    }
}

/// A burst of moves needs all of its entries, but only its last snapshot.
fn joined(older: Option<Update>, newer: Update) -> Update {
    let mut entries = older.map(|older| older.entries).unwrap_or_default();
    entries.extend(newer.entries);
    Update { entries, ..newer }
}

/// A panic elsewhere is no reason to stop saving.
fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
