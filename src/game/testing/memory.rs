//! A `Host` with no disk, threads or clock behind it.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, Weak};
use std::time::Duration;

use crate::content::files::{FileKind, Files};
use crate::formats::Timestamp;
use crate::game::host::{Durable, Held, Home, Host, Job, RepeatedJob, Storage, WebPage};
use crate::game::search::Search;
use crate::game::{GivenFile, JobResult};

const ADDRESS: &str = "http://localhost/";
const FIRST_DATE: Duration = Duration::from_secs(1_800_000_000);

/// Its jobs wait until a test runs them, and its clock until a test moves it.
pub struct MemoryHost {
    home: Home,
    state: Mutex<State>,
}

#[derive(Default)]
pub struct State {
    pub files: BTreeMap<PathBuf, Vec<u8>>,
    folders: BTreeSet<PathBuf>,
    /// The files that a power cut could take.
    pub unsynced: BTreeSet<PathBuf>,
    /// While this is set, every write fails.
    pub is_full: bool,
    pub now: Duration,
    /// While this is set, it is a page at `ADDRESS`.
    pub is_a_browser: bool,
    pub downloads: Vec<GivenFile>,
    pub is_asking_for_files: bool,
    locks: BTreeMap<PathBuf, Weak<()>>,
    jobs: VecDeque<Job>,
    after_a_pause: Option<Job>,
    watches: Vec<Weak<Mutex<RepeatedJob>>>,
}

impl MemoryHost {
    pub fn new() -> Self {
        let home = Home {
            data: Some("/data".into()),
            config: Some("/config".into()),
        };
        Self {
            home,
            state: Mutex::default(),
        }
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }

    /// Writes a file as another program would, with any folders that it needs.
    pub fn put(&self, path: &Path, bytes: &[u8]) {
        let mut state = self.state();
        state
            .folders
            .extend(path.ancestors().skip(1).map(Path::to_owned));
        state.files.insert(path.to_owned(), bytes.to_vec());
    }

    pub fn get(&self, path: &Path) -> Vec<u8> {
        self.read_start(path, u64::MAX).unwrap()
    }

    /// Runs every job that is waiting, and looks at every watched file.
    pub fn run_jobs(&self) -> Vec<JobResult> {
        let jobs = std::mem::take(&mut self.state().jobs);
        let mut results: Vec<JobResult> = jobs.into_iter().filter_map(|job| job()).collect();
        let watches: Vec<_> = self
            .state()
            .watches
            .iter()
            .filter_map(Weak::upgrade)
            .collect();
        results.extend(watches.iter().filter_map(|watch| watch.lock().unwrap()()));
        results
    }

    /// Moves the clock on, and makes the job that waits for a pause due.
    pub fn pass(&self, time: Duration) {
        let mut state = self.state();
        state.now += time;
        let due = state.after_a_pause.take();
        state.jobs.extend(due);
    }

    /// The state, if a file can be written at `path`.
    fn writable(&self, path: &Path) -> io::Result<MutexGuard<'_, State>> {
        let state = self.state();
        if state.is_full {
            return Err(ErrorKind::StorageFull.into());
        }
        if !path
            .parent()
            .is_some_and(|folder| state.folders.contains(folder))
        {
            return Err(ErrorKind::NotFound.into());
        }
        Ok(state)
    }
}

impl Files for MemoryHost {
    fn read_start(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        let mut bytes = self
            .state()
            .files
            .get(path)
            .cloned()
            .ok_or(ErrorKind::NotFound)?;
        bytes.truncate(usize::try_from(limit).unwrap_or(usize::MAX));
        Ok(bytes)
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let state = self.state();
        let paths = state.files.keys().chain(&state.folders);
        paths
            .filter(|path| path.parent() == Some(folder))
            .cloned()
            .collect()
    }

    fn kind(&self, path: &Path) -> Option<FileKind> {
        let state = self.state();
        if state.files.contains_key(path) {
            return Some(FileKind::File);
        }
        state.folders.contains(path).then_some(FileKind::Folder)
    }

    fn resolve(&self, path: &Path) -> Option<PathBuf> {
        self.kind(path).map(|_| path.to_owned())
    }
}

impl Storage for MemoryHost {
    fn create_folder(&self, path: &Path) -> io::Result<()> {
        if self.exists(path) {
            return Err(ErrorKind::AlreadyExists.into());
        }
        let mut state = self.state();
        if state.is_full {
            return Err(ErrorKind::StorageFull.into());
        }
        state.folders.extend(path.ancestors().map(Path::to_owned));
        Ok(())
    }

    fn create_file(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        if self.exists(path) {
            return Err(ErrorKind::AlreadyExists.into());
        }
        self.replace(path, bytes, Durable::Now)
    }

    fn replace(&self, path: &Path, bytes: &[u8], durable: Durable) -> io::Result<()> {
        let mut state = self.writable(path)?;
        state.files.insert(path.to_owned(), bytes.to_vec());
        match durable {
            Durable::Now => state.unsynced.remove(path),
            Durable::AfterSync => state.unsynced.insert(path.to_owned()),
        };
        Ok(())
    }

    fn append(&self, path: &Path, length: u64, bytes: &[u8]) -> io::Result<()> {
        let mut state = self.writable(path)?;
        let file = state
            .files
            .get_mut(path)
            .filter(|file| file.len() as u64 == length);
        file.ok_or(ErrorKind::InvalidData)?.extend(bytes);
        state.unsynced.insert(path.to_owned());
        Ok(())
    }

    fn sync(&self, path: &Path) -> io::Result<()> {
        self.state().unsynced.remove(path);
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let mut state = self.writable(to)?;
        let bytes = state.files.remove(from).ok_or(ErrorKind::NotFound)?;
        state.files.insert(to.to_owned(), bytes);
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        let mut state = self.state();
        state.files.retain(|file, _| !file.starts_with(path));
        state.folders.retain(|folder| !folder.starts_with(path));
        Ok(())
    }

    fn try_lock(&self, path: &Path) -> io::Result<Held> {
        if !self.exists(path) {
            self.create_file(path, b"")?;
        }
        let mut state = self.state();
        if state
            .locks
            .get(path)
            .is_some_and(|lock| lock.strong_count() > 0)
        {
            return Err(ErrorKind::WouldBlock.into());
        }
        let lock = Arc::new(());
        state.locks.insert(path.to_owned(), Arc::downgrade(&lock));
        Ok(Box::new(lock))
    }

    /// Every file is as old as every other, as in a folder that has been copied.
    fn modified(&self, path: &Path) -> Option<Timestamp> {
        self.kind(path).map(|_| Timestamp(FIRST_DATE))
    }
}

impl WebPage for MemoryHost {
    fn link_to(&self, code: &str) -> String {
        format!("{ADDRESS}#{code}")
    }

    fn download(&self, name: &str, bytes: &[u8]) {
        self.state().downloads.push(GivenFile {
            name: name.into(),
            bytes: bytes.into(),
        });
    }

    fn ask_for_files(&self) {
        self.state().is_asking_for_files = true;
    }
}

impl Host for MemoryHost {
    fn web_page(&self) -> Option<&dyn WebPage> {
        self.state().is_a_browser.then_some(self)
    }

    fn home(&self) -> &Home {
        &self.home
    }

    fn shows_unicode(&self) -> bool {
        true
    }

    fn now(&self) -> Duration {
        self.state().now
    }

    fn date(&self) -> Timestamp {
        Timestamp(FIRST_DATE + self.now())
    }

    fn fresh_seed(&self) -> u64 {
        u64::MAX - 1
    }

    fn spawn(&self, job: Job) {
        self.queue(job);
    }

    /// As a browser does it, so that every test of a search also tests how its result is sent.
    fn search(&self, mut search: Box<dyn Search>) {
        self.queue(Box::new(move || {
            let found = search.find();
            Some(search.conclude(Some(&found)))
        }));
    }

    fn queue(&self, job: Job) {
        self.state().jobs.push_back(job);
    }

    fn queue_after_a_pause(&self, job: Job) {
        let _replaced = self.state().after_a_pause.replace(job);
    }

    fn watch(&self, _: &Path, job: RepeatedJob) -> Held {
        let watch = Arc::new(Mutex::new(job));
        self.state().watches.push(Arc::downgrade(&watch));
        Box::new(watch)
    }
}
