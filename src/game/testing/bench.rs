//! The game on a host in memory.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use super::memory::MemoryHost;
use crate::game::saving::saved_runs;
use crate::game::{App, JobResult, Options, Playback};

/// An empty machine.
pub struct Bench {
    pub host: Arc<MemoryHost>,
}

impl Bench {
    pub fn new() -> Self {
        Self {
            host: Arc::new(MemoryHost::new()),
        }
    }

    /// The game on seed 0, with nothing opened yet.
    pub fn app(&self) -> App {
        App::new(
            self.host.clone(),
            Options {
                seed: Some(0),
                ..Options::default()
            },
        )
    }

    /// Writes a file among the player's own, and gives its path.
    pub fn write(&self, name: &str, text: &str) -> PathBuf {
        let path = self.path(name);
        self.host.put(&path, text.as_bytes());
        path
    }

    pub fn path(&self, name: &str) -> PathBuf {
        Path::new("/dungeons").join(name)
    }

    /// Moves the clock on.
    pub fn pass(&self, time: Duration) {
        self.host.pass(time);
    }

    /// Runs the background jobs that are waiting.
    pub fn results(&self) -> Vec<JobResult> {
        self.host.run_jobs()
    }

    /// Saves, and runs the background until it has nothing more to say.
    pub fn settle(&self, app: &mut App) {
        loop {
            app.save();
            let results = self.results();
            if results.is_empty() {
                return;
            }
            for result in results {
                app.receive(result);
            }
        }
    }

    /// Checks every replay that has been saved.
    #[track_caller]
    pub fn assert_replays_verify(&self) {
        self.results();
        for run in saved_runs(&*self.host, None) {
            let mut playback = Playback::open(&*self.host, &run.folder).unwrap();
            playback.seek(usize::MAX);
            assert_eq!(playback.desync(), None, "{}", run.about);
        }
    }
}
