//! Writing to the real disk.

use std::fs::{self, DirBuilder, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, UNIX_EPOCH};
use std::{process, thread};

use super::files::Disk;
use super::host::DiskHost;
use crate::content::files::{FileKind, Files, file_name};
use crate::formats::Timestamp;
use crate::game::host::{Durable, Held, Storage};

/// Another copy holds a lock for milliseconds, unless it has been stopped meanwhile.
const LOCK_TRIES: u32 = 100;
const BETWEEN_LOCK_TRIES: Duration = Duration::from_millis(10);
/// Past this many, links are taken to go round in a circle.
const MOST_LINKS: usize = 40;

impl Files for DiskHost {
    fn read_start(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        Disk.read_start(path, limit)
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        Disk.list(folder)
    }

    fn kind(&self, path: &Path) -> Option<FileKind> {
        Disk.kind(path)
    }

    fn resolve(&self, path: &Path) -> Option<PathBuf> {
        Disk.resolve(path)
    }
}

impl Storage for DiskHost {
    fn create_folder(&self, path: &Path) -> io::Result<()> {
        let mut builder = DirBuilder::new();
        // As the XDG specification asks.
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        if let Some(parent) = path.parent() {
            builder.recursive(true).create(parent)?;
        }
        builder.recursive(false).create(path)
    }

    fn create_file(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let mut file = File::create_new(path)?;
        let written = file.write_all(bytes).and_then(|()| sync_file(&file));
        if written.is_err() {
            _ = fs::remove_file(path);
        }
        written
    }

    fn replace(&self, path: &Path, bytes: &[u8], durable: Durable) -> io::Result<()> {
        let target = behind_links(path);
        let (draft_path, draft) = create_draft(&target)?;
        let replaced = fill_draft(draft, &target, bytes, durable)
            .and_then(|()| fs::rename(&draft_path, &target));
        if replaced.is_err() {
            _ = fs::remove_file(&draft_path);
        }
        replaced?;
        match (durable, target.parent()) {
            (Durable::Now, Some(folder)) => self.sync(folder),
            _ => Ok(()),
        }
    }

    fn append(&self, path: &Path, length: u64, bytes: &[u8]) -> io::Result<()> {
        let mut file = File::options().append(true).open(path)?;
        if file.metadata()?.len() != length {
            return Err(io::Error::other("the file has been changed"));
        }
        file.write_all(bytes)
    }

    fn sync(&self, path: &Path) -> io::Result<()> {
        if path.is_dir() {
            // Not every system can open or sync a folder, and those that cannot do not need to.
            _ = File::open(path).and_then(|folder| folder.sync_all());
            return Ok(());
        }
        // Windows syncs only a file that is open for writing.
        sync_file(&File::options().append(true).open(path)?)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        if path.is_dir() {
            fs::remove_dir_all(path)
        } else {
            fs::remove_file(path)
        }
    }

    fn try_lock(&self, path: &Path) -> io::Result<Held> {
        // Windows cannot lock a file that is open only for appending.
        let writable = File::options()
            .read(true)
            .write(true)
            .create(true)
            .truncate(false)
            .open(path);
        // In a read-only folder, another copy's lock can still be seen.
        let file = writable.or_else(|error| File::open(path).map_err(|_| error))?;
        match file.try_lock() {
            Ok(()) => Ok(Box::new(file)),
            Err(TryLockError::WouldBlock) => Err(io::Error::new(
                io::ErrorKind::WouldBlock,
                "another copy of the game is using it",
            )),
            // Where the file system has no locks, saving without one is better than not saving.
            Err(TryLockError::Error(error)) if error.kind() == io::ErrorKind::Unsupported => {
                Ok(Box::new(file))
            }
            Err(TryLockError::Error(error)) => Err(error),
        }
    }

    fn lock(&self, path: &Path) -> io::Result<Held> {
        for _ in 1..LOCK_TRIES {
            match self.try_lock(path) {
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => {
                    thread::sleep(BETWEEN_LOCK_TRIES)
                }
                settled => return settled,
            }
        }
        self.try_lock(path)
    }

    fn modified(&self, path: &Path) -> Option<Timestamp> {
        let modified = path.metadata().ok()?.modified().ok()?;
        Some(Timestamp(
            modified.duration_since(UNIX_EPOCH).unwrap_or_default(),
        ))
    }
}

/// Where `path` leads, whether or not a file is there yet.
fn behind_links(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else {
            break;
        };
        path.pop();
        path.push(target);
    }
    path
}

/// A new hidden file beside `target`. It is never one that was there before.
fn create_draft(target: &Path) -> io::Result<(PathBuf, File)> {
    let mut number = process::id();
    loop {
        let path = target.with_file_name(format!(".{}.{number}.tmp", file_name(target)));
        match File::create_new(&path) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
                number = number.wrapping_add(1)
            }
            created => return Ok((path, created?)),
        }
    }
}

fn fill_draft(mut draft: File, target: &Path, bytes: &[u8], durable: Durable) -> io::Result<()> {
    if let Ok(old) = target.metadata() {
        // A file system that has no modes has none to keep.
        _ = draft.set_permissions(old.permissions());
    }
    draft.write_all(bytes)?;
    match durable {
        Durable::Now => sync_file(&draft),
        Durable::AfterSync => Ok(()),
    }
}

fn sync_file(file: &File) -> io::Result<()> {
    match file.sync_all() {
        Err(error) if error.kind() == io::ErrorKind::Unsupported => Ok(()),
        synced => synced,
    }
}
