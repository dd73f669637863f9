//! A level's file, and the copy of unsaved work that outlives a crash.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use super::findings::News;
use super::surroundings::Surroundings;
use crate::content::files::{self, FileKind, file_name};
use crate::content::{MOST_FILE_BYTES, Problem};
use crate::game::host::{Durable, Held, Host};
use crate::game::job_result::JobResult;
use crate::rules::fingerprint::Fingerprint;

/// What should become of the spare copy.
enum Spare {
    Write(Vec<u8>),
    Remove,
}

/// The file that is being edited.
pub struct Keeper {
    host: Arc<dyn Host>,
    path: PathBuf,
    /// The file as it was last read or written. `None` while there is none.
    saved: Option<Vec<u8>>,
    spare: Arc<SpareCopy>,
    watch: Option<Held>,
}

/// Only the latest wish is carried out, so a burst of edits costs one write.
struct SpareCopy {
    path: PathBuf,
    wish: Mutex<Option<Spare>>,
    /// Held from taking a wish until it is done, so that an older one never lands last.
    turn: Mutex<()>,
}

impl Keeper {
    pub fn open(host: Arc<dyn Host>, given: &Path) -> Result<Self, Problem> {
        let path = files::true_path(&*host, given);
        if matches!(host.kind(&path), Some(FileKind::Folder | FileKind::Other)) {
            let problem = Problem::error(&given.display().to_string(), "this is not a level file");
            return Err(problem.help("name one level, such as `mine.txt`; it need not exist yet"));
        }
        let mut keeper = Self {
            spare: Arc::new(SpareCopy {
                path: spare_path(&*host, &path),
                wish: Mutex::default(),
                turn: Mutex::default(),
            }),
            host,
            path,
            saved: None,
            watch: None,
        };
        keeper.saved = keeper.on_the_disk()?;
        Ok(keeper)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn saved(&self) -> Option<&[u8]> {
        self.saved.as_deref()
    }

    fn on_the_disk(&self) -> Result<Option<Vec<u8>>, Problem> {
        let read = || files::read_bytes(&*self.host, &self.path, MOST_FILE_BYTES);
        self.host.exists(&self.path).then(read).transpose()
    }

    /// The file, if another program has changed it. One that is gone or unreadable is no news.
    pub fn changed_on_the_disk(&self) -> Option<Vec<u8>> {
        let bytes = self.on_the_disk().ok()??;
        (self.saved() != Some(&bytes)).then_some(bytes)
    }

    /// From now on, these `bytes` are what the file is known to hold.
    pub fn accept(&mut self, bytes: Vec<u8>) {
        self.saved = Some(bytes);
    }

    pub fn save(&mut self, bytes: Vec<u8>) -> io::Result<()> {
        self.host.replace(&self.path, &bytes, Durable::Now)?;
        self.accept(bytes);
        self.drop_the_spare();
        Ok(())
    }

    /// From now on, each change near the file comes back as `News::Disk`.
    pub fn watch(&mut self) {
        if self.watch.is_some() {
            return;
        }
        let (host, path) = (self.host.clone(), self.path.clone());
        let mut last = None;
        let job = move || {
            let bytes = host.read_start(&path, MOST_FILE_BYTES).ok();
            let now = (bytes, Surroundings::of(&*host, &path));
            if last.as_ref() == Some(&now) {
                return None;
            }
            let (_, surroundings) = last.insert(now);
            let news = News::Disk(Box::new(surroundings.clone()));
            Some(JobResult::Editor(news))
        };
        self.watch = Some(self.host.watch(&self.path, Box::new(job)));
    }

    /// Work from an earlier sitting that the file does not have.
    pub fn recovered(&self) -> Option<Vec<u8>> {
        let bytes = self.host.read_start(&self.spare.path, u64::MAX).ok()?;
        (self.saved() != Some(&bytes)).then_some(bytes)
    }

    /// Whether the file was written after the spare copy was.
    pub fn is_newer_than_the_spare(&self) -> bool {
        self.host.modified(&self.path) > self.host.modified(&self.spare.path)
    }

    pub fn keep_a_spare(&self, bytes: Vec<u8>) {
        self.wish(Spare::Write(bytes));
    }

    pub fn drop_the_spare(&self) {
        self.wish(Spare::Remove);
    }

    fn wish(&self, wish: Spare) {
        let (host, spare) = (self.host.clone(), self.spare.clone());
        *spare.wish.lock().unwrap_or_else(PoisonError::into_inner) = Some(wish);
        self.host.queue(Box::new(move || {
            let error = spare.bring_up_to_date(&*host).err()?;
            Some(JobResult::Editor(News::CannotKeep(error.to_string())))
        }));
    }

    /// Waits until the spare copy is as it should be.
    pub fn finish(&self) -> io::Result<()> {
        self.spare.bring_up_to_date(&*self.host)
    }
}

impl SpareCopy {
    fn bring_up_to_date(&self, host: &dyn Host) -> io::Result<()> {
        let _turn = self.turn.lock().unwrap_or_else(PoisonError::into_inner);
        let wish = self
            .wish
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .take();
        match wish {
            Some(Spare::Write(bytes)) => {
                if let Some(folder) = self.path.parent() {
                    host.ensure_folder(folder)?;
                }
                host.replace(&self.path, &bytes, Durable::Now)
            }
            Some(Spare::Remove) if host.exists(&self.path) => host.remove(&self.path),
            Some(Spare::Remove) | None => Ok(()),
        }
    }
}

/// Among the player's data, or with no home, hidden beside the level.
fn spare_path(host: &dyn Host, level: &Path) -> PathBuf {
    match &host.home().data {
        Some(data) => {
            let print = Fingerprint::EMPTY.bytes(level.as_os_str().as_encoded_bytes());
            data.join("unsaved")
                .join(format!("{:016x}.unsaved", print.value()))
        }
        None => level.with_file_name(format!(".{}.unsaved", file_name(level))),
    }
}
