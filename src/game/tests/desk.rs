//! What the game's tests share.

use std::path::PathBuf;

use crate::content::files::{Files, file_name};
use crate::content::moves;
use crate::game::saving::saved_runs;
use crate::game::testing::Bench;
use crate::game::{Act, App, Launch};

/// A machine with a level, or a folder of levels, to play.
pub struct Desk {
    pub bench: Bench,
    pub path: PathBuf,
}

impl Desk {
    /// With `level` as `mine.txt`.
    pub fn with(level: &str) -> Self {
        let bench = Bench::new();
        let path = bench.write("mine.txt", level);
        Self { bench, path }
    }

    /// With each name and text as a level in one folder.
    pub fn with_folder(levels: &[(&str, &str)]) -> Self {
        let bench = Bench::new();
        for (name, text) in levels {
            bench.write(name, text);
        }
        Self {
            path: bench.path(""),
            bench,
        }
    }

    /// Plays each of `sittings` in a program of its own, so that each leaves a save.
    pub fn saved(level: &str, sittings: &[&str]) -> Self {
        let desk = Self::with(level);
        desk.start(sittings[0]).close();
        for words in &sittings[1..] {
            let mut app = desk.resume();
            desk.play(&mut app, words);
            app.close();
        }
        desk
    }

    pub fn start(&self, words: &str) -> App {
        let mut app = self.bench.app();
        app.start(&Launch::Path(self.path.clone())).unwrap();
        self.bench.settle(&mut app);
        self.play(&mut app, words);
        app
    }

    pub fn resume(&self) -> App {
        let mut app = self.bench.app();
        app.resume(None).unwrap();
        app
    }

    pub fn play(&self, app: &mut App, words: &str) {
        for word in moves::parse(words).unwrap() {
            self.act(app, Act::Request(word.into()));
        }
    }

    pub fn act(&self, app: &mut App, act: Act) {
        app.act(act);
        self.bench.settle(app);
    }

    /// Saves a file as an editor would, and lets the game notice.
    pub fn edit(&self, app: &mut App, name: &str, text: &str) {
        self.bench.write(name, text);
        self.bench.settle(app);
    }

    pub fn run_folder(&self) -> PathBuf {
        saved_runs(&*self.bench.host, None).remove(0).folder
    }

    /// The file of the latest run whose name starts with `prefix`.
    pub fn run_file(&self, prefix: &str) -> PathBuf {
        let files = self.bench.host.entries(&self.run_folder());
        files
            .into_iter()
            .find(|file| file_name(file).starts_with(prefix))
            .unwrap()
    }

    pub fn read(&self, prefix: &str) -> String {
        String::from_utf8(self.bench.host.get(&self.run_file(prefix))).unwrap()
    }

    pub fn rewrite(&self, prefix: &str, change: impl FnOnce(&str) -> String) {
        let text = change(&self.read(prefix));
        self.bench.host.put(&self.run_file(prefix), text.as_bytes());
    }
}

pub fn map(app: &App) -> String {
    let adventure = app.game().unwrap().adventure().unwrap();
    adventure.crawl().rows().join("/")
}

pub fn last_line(app: &App) -> String {
    let log = app.game().unwrap().log();
    log.text_since(0).pop().unwrap()
}

pub fn said(app: &App, words: &str) -> bool {
    let lines = app.game().unwrap().log().since(0);
    lines.iter().any(|line| line.text.contains(words))
}
