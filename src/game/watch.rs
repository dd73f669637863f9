//! Noticing when a level's files are saved.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::Duration;

use notify::{RecursiveMode, Watcher};

use super::{JobResult, Post};
use crate::content::{Loaded, Pack, Problems, files};

/// An editor saves in several steps; the files are read once it has been quiet for this long.
const SETTLING: Duration = Duration::from_millis(60);

/// A new version of the files, with their warnings.
pub type Revision = Result<(Arc<Pack>, Problems), Problems>;

enum Signal {
    Changed,
    Stop,
}

/// Watches until it is dropped.
pub struct Watch(Sender<Signal>);

impl Drop for Watch {
    fn drop(&mut self) {
        _ = self.0.send(Signal::Stop);
    }
}

pub fn validate(read: Result<Pack, Problems>) -> Revision {
    let pack = read?;
    let warnings = Loaded::all_warnings(pack.load_all()?);
    Ok((Arc::new(pack), warnings))
}

impl Watch {
    /// Posts a revision whenever the files behind `path` come to differ from `last`, the version already known.
    pub fn start(path: PathBuf, mut last: Result<Pack, Problems>, post: Post) -> Self {
        let (signals, inbox) = mpsc::channel();
        let changes = signals.clone();
        thread::spawn(move || {
            // Editors replace a file rather than write to it, so it is the folders that are watched.
            let watcher =
                notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
                    if event.is_ok_and(|event| {
                        !event.kind.is_access() && event.paths.iter().any(|path| could_matter(path))
                    }) {
                        _ = changes.send(Signal::Changed);
                    }
                });
            let Ok(mut watcher) =
                watcher.inspect_err(|error| post(JobResult::CannotWatch(error.to_string())))
            else {
                return;
            };
            loop {
                // Each time round, because a `loot` or `data` folder may have appeared.
                files::folders_behind(&path)
                    .iter()
                    .for_each(|folder| _ = watcher.watch(folder, RecursiveMode::NonRecursive));
                let now = files::open(&path);
                let is_same = match (&now, &last) {
                    (Ok(now), Ok(last)) => now.has_same_text(last, ..),
                    (now, last) => now == last,
                };
                if !is_same {
                    post(JobResult::Revised(path.clone(), validate(now.clone())));
                }
                last = now;
                let mut signal = inbox.recv().ok();
                while let Some(Signal::Changed) = signal {
                    signal = inbox.recv_timeout(SETTLING).ok();
                }
                if signal.is_some() {
                    return;
                }
            }
        });
        Self(signals)
    }
}

/// Leaves out the saves and swap files that may share a folder with a level.
fn could_matter(path: &Path) -> bool {
    let is_busy = |extension: &std::ffi::OsStr| {
        ["swp", "swx", "json", "jsonl", "new", "log"]
            .iter()
            .any(|busy| extension == *busy)
    };
    !path.extension().is_some_and(is_busy)
}
