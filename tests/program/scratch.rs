//! An empty folder that is the program's home and working folder.

use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::Command;
use serde_json::Value;

pub const BINARY: &str = env!("CARGO_BIN_EXE_undercoil");
pub const LEVEL_1: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/levels/level1.txt");

/// A lever and its gate, stairs, and a shop.
pub const TWO_FLOORS: &str = "\
    == Above\n/S|>\n== Below\n<$.G\n---\n\
    hero = { gold = 12, keys = { red = 2 } }\n\
    shops.'$' = { name = 'Pedlar', prices = [10], wares = [{ kind = 'plating', amount = 3 }] }";

/// A home and working folder of its own, removed when this is dropped.
pub struct Scratch(tempfile::TempDir);

/// How the program ended, and what it printed.
#[derive(Debug)]
pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Scratch {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// With `text` as `mine.txt`.
    pub fn with(text: &str) -> Self {
        let scratch = Self::new();
        scratch.write("mine.txt", text);
        scratch
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn environment(&self) -> Vec<(&'static str, PathBuf)> {
        vec![
            ("HOME", self.path("home")),
            ("XDG_DATA_HOME", self.path("kept")),
            ("XDG_CONFIG_HOME", self.path("config")),
            ("LANG", "C.UTF-8".into()),
            ("LC_ALL", "C.UTF-8".into()),
            ("TERM", "xterm".into()),
            ("COLORTERM", "".into()),
            ("NO_COLOR", "".into()),
        ]
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(BINARY);
        command
            .args(arguments)
            .current_dir(self.path(""))
            .envs(self.environment())
            .timeout(std::time::Duration::from_secs(120));
        command
    }

    pub fn feed(&self, arguments: &[&str], input: &str) -> Ran {
        Ran::of(self.command(arguments).write_stdin(input))
    }

    pub fn run(&self, arguments: &[&str]) -> Ran {
        self.feed(arguments, "")
    }

    /// The folder of the only saved run, once there is one.
    pub fn saved_run(&self) -> Option<PathBuf> {
        let only = |folder: &Path| Some(fs::read_dir(folder).ok()?.next()?.ok()?.path());
        only(&only(&self.path("kept/undercoil/saves"))?)
    }
}

impl Ran {
    /// Runs `command` to its end.
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        Self {
            code: output.status.code().unwrap(),
            out: String::from_utf8(output.stdout).unwrap(),
            err: String::from_utf8(output.stderr).unwrap(),
        }
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|error| panic!("{error}: {self:#?}"))
    }

    /// Each of `words` must come, in order, on standard output.
    #[track_caller]
    pub fn prints(&self, words: &[&str]) -> &Self {
        let mut rest = self.out.as_str();
        for word in words {
            let Some((_, after)) = rest.split_once(word) else {
                panic!("no {word:?} in\n{}{}", self.out, self.err);
            };
            rest = after;
        }
        self
    }

    #[track_caller]
    pub fn fails(&self, code: i32, words: &str) {
        assert_eq!(self.code, code, "{self:#?}");
        assert!(self.err.contains(words), "{self:#?}");
    }
}
