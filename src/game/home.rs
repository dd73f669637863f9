//! What is kept between runs of the program: saves, replays, scores and settings.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use etcetera::BaseStrategy;

/// The user's folders. Either is `None` where the user has no home.
#[derive(Clone, Debug, Default)]
pub struct Home {
    pub data: Option<PathBuf>,
    pub config: Option<PathBuf>,
}

impl Home {
    pub fn of_user() -> Self {
        let is_set = |name: &str| env::var_os(name).is_some_and(|value| !value.is_empty());
        // With no variable to go by, the library would guess from the password file.
        let usual = etcetera::choose_base_strategy()
            .ok()
            .filter(|_| is_set("HOME") || is_set("USERPROFILE"));
        let folder = |name: &str, usual: Option<PathBuf>| {
            env::var_os(name)
                .map(PathBuf::from)
                .filter(|path| path.is_absolute())
                .or(usual)
                .map(|path| path.join("undercoil"))
        };
        Self {
            data: folder("XDG_DATA_HOME", usual.as_ref().map(BaseStrategy::data_dir)),
            config: folder(
                "XDG_CONFIG_HOME",
                usual.as_ref().map(BaseStrategy::config_dir),
            ),
        }
    }

    /// Where "my dungeons" looks besides `./levels`.
    pub fn levels(&self) -> Option<PathBuf> {
        self.data.as_ref().map(|data| data.join("levels"))
    }
}

pub fn no_home() -> io::Error {
    io::Error::other("there is no home folder")
}

/// Writes, then renames, so that `path` is always whole. What was there moves to `keep_old_as`.
pub fn replace(path: &Path, bytes: &[u8], keep_old_as: Option<&Path>) -> io::Result<()> {
    let draft = path.with_extension("new");
    if let Err(error) = fs::write(&draft, bytes) {
        _ = fs::remove_file(&draft);
        return Err(error);
    }
    if let Some(old) = keep_old_as.filter(|_| path.exists()) {
        fs::rename(path, old)?;
    }
    fs::rename(draft, path)
}

/// Moves a file that cannot be used out of the way, over no other, and gives its new path.
pub fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let aside = |number| PathBuf::from(format!("{}.damaged-{number}", path.display()));
    let free = (1..)
        .map(aside)
        .find(|aside| !aside.exists())
        .unwrap_or_default();
    fs::rename(path, &free).map(|()| free)
}

/// Writes a file that must not exist yet, with any folders that it needs.
pub fn create_new(path: &Path, text: &str) -> io::Result<()> {
    path.parent().map(fs::create_dir_all).transpose()?;
    io::Write::write_all(&mut fs::File::create_new(path)?, text.as_bytes())
}
