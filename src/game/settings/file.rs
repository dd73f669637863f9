//! The settings file on the host.

use std::io;
use std::path::PathBuf;

use super::edit::edited;
use super::spelling::spelt_like;
use super::values::{Change, Settings};
use crate::content::{MOST_FILE_BYTES, Problems, Source, files};
use crate::game::host::{Durable, Host, no_home};

/// `None` with no home folder.
pub fn path(host: &dyn Host) -> Option<PathBuf> {
    Some(host.home().config.as_ref()?.join("settings.toml"))
}

impl Settings {
    /// The defaults if there is no file.
    pub fn load(host: &dyn Host) -> Result<Self, Problems> {
        match path(host) {
            Some(path) if host.exists(&path) => Self::read(&files::read(host, &path)?),
            _ => Ok(Self::default()),
        }
    }

    /// Makes `change` in the file. One with a mistake in it is left for the player to mend.
    pub fn save(host: &dyn Host, change: Change) -> io::Result<()> {
        let broken =
            || io::Error::other("settings.toml has a mistake in it, so it is left as it is");
        let path = path(host).ok_or_else(no_home)?;
        let mut old_bytes = Vec::new();
        if host.exists(&path) {
            old_bytes = files::read_bytes(host, &path, MOST_FILE_BYTES).map_err(|_| broken())?;
        }
        let source = Source::decode("settings.toml", &old_bytes).map_err(|_| broken())?;
        let settings = Self::read(&source).map_err(|_| broken())?;
        let text = edited(&source.text, &settings, change).ok_or_else(broken)?;
        if let Some(folder) = path.parent() {
            host.ensure_folder(folder)?;
        }
        host.replace(&path, &spelt_like(&old_bytes, &text), Durable::Now)
    }
}
