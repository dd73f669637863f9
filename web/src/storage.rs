//! Files, folders and locks, each under a key of `localStorage`.
//!
//! Nothing is held in memory, so each tab sees what the others write.

use std::io::{self, ErrorKind};
use std::path::{Component, Path, PathBuf};
use std::time::Duration;

use undercoil::embedding::{Durable, FileKind, Files, Held, Storage, Timestamp};

use crate::host::WebHost;
use crate::page;
use crate::record::{self, Record, store};

/// How keys begin. The rest of each is a path.
const FILE: &str = "file:";
const FOLDER: &str = "folder:";
/// Its value names a tab. `store.js` removes those of tabs that have gone.
const LOCK: &str = "lock:";

/// The file that `key` holds, if it holds one.
pub fn file_of(key: &str) -> Option<&Path> {
    key.strip_prefix(FILE).map(Path::new)
}

/// Without `.` and `..`. Every path that is kept begins with `/`, so no other is ever found.
fn plain(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for component in path.components() {
        match component {
            Component::CurDir => {}
            Component::ParentDir => _ = plain.pop(),
            _ => plain.push(component),
        }
    }
    plain
}

fn key(kind: &str, path: &Path) -> String {
    format!("{kind}{}", plain(path).display())
}

/// The keys of `kind` for `folder` and for all that is in it, each with its path.
fn keys_under(kind: &str, folder: &Path) -> Vec<(String, PathBuf)> {
    let folder = plain(folder);
    let mut found = Vec::new();
    for key in page::keys_from(&key(kind, &folder)) {
        let path = PathBuf::from(&key[kind.len()..]);
        if folder.has_root() && path.starts_with(&folder) {
            found.push((key, path));
        }
    }
    found
}

fn read(path: &Path) -> io::Result<Record> {
    Record::parse(&page::get(&key(FILE, path)).ok_or(ErrorKind::NotFound)?)
}

fn sweep() {
    let keys = page::keys_from(FILE);
    record::sweep(&Vec::from_iter(
        keys.iter().filter_map(|key| page::get(key)),
    ));
}

impl WebHost {
    /// One key is set whole or not at all, and so is a file.
    fn write(&self, path: &Path, record: io::Result<Record>) -> io::Result<()> {
        let key = key(FILE, path);
        let had_shared_pieces = page::get(&key).is_some_and(|old| record::shares_pieces(&old));
        let written = record.and_then(|record| store(&key, &record.to_string()));
        if had_shared_pieces || written.is_err() {
            sweep();
        }
        self.note_change(path);
        written
    }

    fn check_folder_of(&self, path: &Path) -> io::Result<()> {
        match path.parent() {
            Some(folder) if self.is_folder(folder) => Ok(()),
            _ => Err(ErrorKind::NotFound.into()),
        }
    }
}

impl Files for WebHost {
    fn read_start(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        let mut bytes = read(path)?.bytes()?;
        bytes.truncate(usize::try_from(limit).unwrap_or(usize::MAX));
        Ok(bytes)
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let depth = plain(folder).components().count() + 1;
        let within = [FILE, FOLDER].map(|kind| keys_under(kind, folder)).concat();
        let entries = within
            .iter()
            .filter(|(_, path)| path.components().count() == depth);
        entries
            .filter_map(|(_, path)| Some(folder.join(path.file_name()?)))
            .collect()
    }

    fn kind(&self, path: &Path) -> Option<FileKind> {
        if page::get(&key(FILE, path)).is_some() {
            return Some(FileKind::File);
        }
        let is_a_folder = plain(path) == Path::new("/") || page::get(&key(FOLDER, path)).is_some();
        is_a_folder.then_some(FileKind::Folder)
    }

    fn resolve(&self, path: &Path) -> Option<PathBuf> {
        self.exists(path).then(|| plain(path))
    }
}

impl Storage for WebHost {
    fn create_folder(&self, path: &Path) -> io::Result<()> {
        if self.exists(path) {
            return Err(ErrorKind::AlreadyExists.into());
        }
        self.ensure_folder(path.parent().ok_or(ErrorKind::NotFound)?)?;
        store(&key(FOLDER, path), "")
    }

    fn create_file(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        if self.exists(path) {
            return Err(ErrorKind::AlreadyExists.into());
        }
        self.replace(path, bytes, Durable::Now)
    }

    fn replace(&self, path: &Path, bytes: &[u8], _: Durable) -> io::Result<()> {
        self.check_folder_of(path)?;
        self.write(path, Record::of(bytes))
    }

    fn append(&self, path: &Path, length: u64, bytes: &[u8]) -> io::Result<()> {
        let mut record = read(path)?;
        if record.length != length {
            return Err(io::Error::other("the file has been changed"));
        }
        record.append(bytes)?;
        store(&key(FILE, path), &record.to_string())
    }

    /// The browser chooses when to write to the disk.
    fn sync(&self, _: &Path) -> io::Result<()> {
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.check_folder_of(to)?;
        if plain(from) != plain(to) {
            self.write(to, read(from))?;
            page::remove(&key(FILE, from));
        }
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        if !self.exists(path) {
            return Err(ErrorKind::NotFound.into());
        }
        for (key, _) in [FILE, FOLDER].map(|kind| keys_under(kind, path)).concat() {
            page::remove(&key);
        }
        sweep();
        self.note_change(path);
        Ok(())
    }

    fn try_lock(&self, path: &Path) -> io::Result<Held> {
        let key = key(LOCK, path);
        if page::get(&key).is_some() {
            return Err(io::Error::new(
                ErrorKind::WouldBlock,
                "another tab is using it",
            ));
        }
        if !self.exists(path) {
            self.create_file(path, b"")?;
        }
        store(&key, &page::this_tab())?;
        Ok(Box::new(Lock(key)))
    }

    fn modified(&self, path: &Path) -> Option<Timestamp> {
        let millis = read(path).ok()?.written_at;
        Some(Timestamp(Duration::from_millis(millis)))
    }
}

/// By its key.
struct Lock(String);

impl Drop for Lock {
    fn drop(&mut self) {
        page::remove(&self.0);
    }
}
