//! A machine for tests to run the game on.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use super::home::Home;
use super::{App, Options};

pub struct Bench(tempfile::TempDir);

impl Bench {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// The game on seed 0, with nothing opened yet.
    pub fn app(&self) -> App {
        let home = Home {
            data: Some(self.0.path().join("home")),
            config: None,
        };
        App::new(
            home,
            Options {
                seed: Some(0),
                ..Options::default()
            },
            Arc::new(drop),
        )
    }

    /// Writes a file, and gives its path.
    pub fn write(&self, name: &str, text: &str) -> PathBuf {
        let path = self.0.path().join(name);
        std::fs::write(&path, text).unwrap();
        path
    }

    /// Moves the clock on.
    pub fn pass(&self, time: Duration) {
        super::app::SKIPPED.set(super::app::SKIPPED.get() + time);
    }
}
