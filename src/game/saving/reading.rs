//! Reading what was saved, and keeping what cannot be read.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::content::LoadedPack;
use crate::content::files::{FileKind, Files, file_name};
use crate::formats::{LevelsFile, Replay, SaveFile, Unreadable};
use crate::game::host::Storage;

/// A replay holds its levels, so it can be large, but not endless.
const MOST_BYTES: u64 = 1 << 30;
/// A pipe or a device may never end, and should not take long to refuse.
const MOST_STREAMED_BYTES: u64 = 64 << 20;

pub fn read_json(files: &dyn Files, path: &Path) -> Result<Vec<u8>, Unreadable> {
    let is_a_stream = files.kind(path) == Some(FileKind::Other);
    let limit = if is_a_stream {
        MOST_STREAMED_BYTES
    } else {
        MOST_BYTES
    };
    Ok(files.read_start(path, limit)?)
}

pub fn read_replay(files: &dyn Files, path: &Path) -> Result<Replay, Unreadable> {
    Replay::read(&read_json(files, path)?)
}

pub fn read_save(files: &dyn Files, path: &Path) -> Result<SaveFile, Unreadable> {
    SaveFile::read(&read_json(files, path)?)
}

pub fn read_levels(files: &dyn Files, path: &Path) -> Result<Arc<LoadedPack>, Unreadable> {
    LevelsFile::read(&file_name(path), &read_json(files, path)?)
}

/// Keeps a copy of a damaged file beside it, over no other, and gives the copy's name.
pub fn set_aside(storage: &dyn Storage, path: &Path) -> io::Result<String> {
    let bytes = storage.read_start(path, MOST_BYTES)?;
    let mut number = 1;
    loop {
        let copy = PathBuf::from(format!("{}.damaged-{number}", path.display()));
        match storage.read_start(&copy, MOST_BYTES) {
            Ok(kept) if kept == bytes => return Ok(file_name(&copy)),
            Ok(_) => number += 1,
            Err(_) => {
                return storage
                    .create_file(&copy, &bytes)
                    .map(|()| file_name(&copy));
            }
        }
    }
}
