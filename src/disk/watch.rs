//! Noticing when a level's files are saved.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use notify::{Event, RecursiveMode, Watcher};

use super::files::Disk;
use crate::content::files::folders_behind;
use crate::game::host::RepeatedJob;
use crate::game::{JobResult, Post};

/// An editor saves in several steps, so the files are read once it has been quiet for this long.
const SETTLING: Duration = Duration::from_millis(60);
/// Another file in the folder may never be quiet.
const LONGEST_WAIT: Duration = Duration::from_millis(400);
/// Saves, logs and swap files may share a folder with a level.
const BUSY_EXTENSIONS: [&str; 6] = ["swp", "swx", "json", "jsonl", "tmp", "log"];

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

pub fn start(path: PathBuf, job: RepeatedJob, post: Post) -> Watch {
    let (sender, signals) = mpsc::channel();
    let watch = Watch(sender.clone());
    thread::spawn(move || {
        let own_path = path.clone();
        let on_event = move |event: notify::Result<Event>| {
            if event.is_ok_and(|event| could_matter(&event, &own_path)) {
                _ = sender.send(Signal::Changed);
            }
        };
        match notify::recommended_watcher(on_event) {
            Ok(watcher) => keep_watching(watcher, &path, &signals, job, &post),
            Err(error) => post(JobResult::CannotWatch(error.to_string())),
        }
    });
    watch
}

fn keep_watching(
    mut watcher: impl Watcher,
    path: &Path,
    signals: &Receiver<Signal>,
    mut job: RepeatedJob,
    post: &Post,
) {
    loop {
        // Editors replace a file rather than write to it, so it is the folders that are watched.
        // They are listed each time round, because one may have appeared.
        for folder in folders_behind(&Disk, path) {
            _ = watcher.watch(&folder, RecursiveMode::NonRecursive);
        }
        if let Some(result) = job() {
            post(result);
        }
        if !wait_for_a_change(signals) {
            return;
        }
    }
}

/// `false` if the watch has been dropped.
fn wait_for_a_change(signals: &Receiver<Signal>) -> bool {
    let Ok(Signal::Changed) = signals.recv() else {
        return false;
    };
    let began = Instant::now();
    while began.elapsed() < LONGEST_WAIT {
        match signals.recv_timeout(SETTLING) {
            Ok(Signal::Changed) => {}
            Err(RecvTimeoutError::Timeout) => break,
            Ok(Signal::Stop) | Err(RecvTimeoutError::Disconnected) => return false,
        }
    }
    true
}

fn could_matter(event: &Event, level: &Path) -> bool {
    let is_busy = |path: &PathBuf| {
        let extension = path.extension().unwrap_or_default();
        path != level && BUSY_EXTENSIONS.iter().any(|busy| extension == *busy)
    };
    // After too many events at once, the system says only that some were lost.
    event.need_rescan() || (!event.kind.is_access() && !event.paths.iter().all(is_busy))
}
