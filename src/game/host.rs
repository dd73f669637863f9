//! The one seam to the outside: storage, background jobs, time and fresh seeds.

use std::any::Any;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::job_result::JobResult;
use super::search::Search;
use crate::content::files::Files;
use crate::formats::Timestamp;

/// Work that a key must not wait for. The host gives its result, if any, to the front end.
pub type Job = Box<dyn FnOnce() -> Option<JobResult> + Send>;

/// A job that is done again and again.
pub type RepeatedJob = Box<dyn FnMut() -> Option<JobResult> + Send>;

/// A lock or a watch, which lasts until this is dropped.
pub type Held = Box<dyn Any + Send>;

/// The player's folders. Either is `None` where the player has no home.
#[derive(Clone, Debug, Default)]
pub struct Home {
    pub data: Option<PathBuf>,
    pub config: Option<PathBuf>,
}

/// When a write must be safe from a power cut.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Durable {
    /// Before the call returns.
    Now,
    /// Once `Storage::sync` has been called on it.
    AfterSync,
}

/// Somewhere that files can be kept.
pub trait Storage: Files {
    /// Makes a private folder, and any above it. It is an error if the folder itself is there already.
    fn create_folder(&self, path: &Path) -> io::Result<()>;

    /// Writes a file that must not exist yet.
    fn create_file(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;

    /// Writes a file so that it is whole at every moment. It writes through a link, and keeps the file's mode.
    fn replace(&self, path: &Path, bytes: &[u8], durable: Durable) -> io::Result<()>;

    /// Adds to a file. It is an error if the file is not `length` bytes long.
    fn append(&self, path: &Path, length: u64, bytes: &[u8]) -> io::Result<()>;

    /// Makes a file, or a folder's list of names, safe from a power cut.
    fn sync(&self, path: &Path) -> io::Result<()>;

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;

    /// Removes a file, or a folder with all that is in it.
    fn remove(&self, path: &Path) -> io::Result<()>;

    /// Locks `path` against other copies of the game. The error is `WouldBlock` if one of them has it.
    fn try_lock(&self, path: &Path) -> io::Result<Held>;

    /// The same, but it waits a moment for the other copy.
    fn lock(&self, path: &Path) -> io::Result<Held> {
        self.try_lock(path)
    }

    fn modified(&self, path: &Path) -> Option<Timestamp>;

    fn ensure_folder(&self, path: &Path) -> io::Result<()> {
        match self.create_folder(path) {
            Err(_) if self.is_folder(path) => Ok(()),
            created => created,
        }
    }
}

/// What a game in a browser can ask of its page.
pub trait WebPage {
    /// The address that opens `code`.
    fn link_to(&self, code: &str) -> String;

    /// Hands the player a file to keep.
    fn download(&self, name: &str, bytes: &[u8]);

    /// Lets the player choose files, which then arrive as if they were dropped on the page.
    fn ask_for_files(&self);
}

/// The machine that the game runs on.
pub trait Host: Storage + Send + Sync {
    fn home(&self) -> &Home;

    /// `None` outside a browser.
    fn web_page(&self) -> Option<&dyn WebPage> {
        None
    }

    /// Whether more than ASCII can be shown.
    fn shows_unicode(&self) -> bool;

    /// The time since the program began. It never goes back.
    fn now(&self) -> Duration;

    fn date(&self) -> Timestamp;

    fn fresh_seed(&self) -> u64;

    /// Starts a job that may take long, beside any others.
    fn spawn(&self, job: Job);

    /// The same, for one that may take many seconds. Once it is called off, its result may be dropped.
    fn search(&self, search: Box<dyn Search>) {
        self.spawn(Box::new(move || Some(search.run())));
    }

    /// Runs a short job after those queued before it.
    fn queue(&self, job: Job);

    /// Runs a job once nothing has been queued for a moment. It takes the place of one that is still waiting.
    fn queue_after_a_pause(&self, job: Job);

    /// Runs `job` once, and again whenever the files behind the level or folder at `path` may have changed.
    fn watch(&self, path: &Path, job: RepeatedJob) -> Held;
}

impl Home {
    /// Where "my dungeons" looks besides `./levels`.
    pub fn levels(&self) -> Option<PathBuf> {
        Some(self.data.as_ref()?.join("levels"))
    }
}

pub fn no_home() -> io::Error {
    io::Error::other("there is no home folder")
}
