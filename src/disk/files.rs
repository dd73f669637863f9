//! Reading the real disk.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::content::files::{FileKind, Files};

const USUAL_FILE_BYTES: usize = 4_096;

/// The machine's own files, for whatever only reads.
#[derive(Clone, Copy, Debug)]
pub struct Disk;

impl Files for Disk {
    fn read_start(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        // With no room to begin with, it would be read 32 bytes at a time.
        let mut bytes = Vec::with_capacity(USUAL_FILE_BYTES);
        File::open(path)?.take(limit).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let Ok(entries) = fs::read_dir(folder) else {
            return Vec::new();
        };
        entries.flatten().map(|entry| entry.path()).collect()
    }

    fn kind(&self, path: &Path) -> Option<FileKind> {
        let metadata = path.metadata().ok()?;
        Some(if metadata.is_dir() {
            FileKind::Folder
        } else if metadata.is_file() {
            FileKind::File
        } else {
            FileKind::Other
        })
    }

    fn resolve(&self, path: &Path) -> Option<PathBuf> {
        fs::canonicalize(path).ok()
    }
}
