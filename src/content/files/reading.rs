//! Reading one file or folder.

use std::io;
use std::path::{Path, PathBuf};

use super::natural_order;
use super::paths::{file_name, folder_of};
use crate::content::{MOST_FILE_BYTES, Problem, Source, capitalise, nearest};

/// What is at a path, once links are followed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    File,
    Folder,
    /// A pipe or a device.
    Other,
}

/// Somewhere that files can be read from: the reading half of the game's `Host`.
pub trait Files {
    /// The file's first bytes, up to `limit`.
    fn read_start(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>>;

    /// The paths in a folder, in any order. Empty if it cannot be listed.
    fn list(&self, folder: &Path) -> Vec<PathBuf>;

    /// `None` if nothing is there.
    fn kind(&self, path: &Path) -> Option<FileKind>;

    /// The absolute path, with every link followed.
    fn resolve(&self, path: &Path) -> Option<PathBuf>;

    fn exists(&self, path: &Path) -> bool {
        self.kind(path).is_some()
    }

    fn is_folder(&self, path: &Path) -> bool {
        self.kind(path) == Some(FileKind::Folder)
    }

    /// The paths in a folder, in natural order.
    fn entries(&self, folder: &Path) -> Vec<PathBuf> {
        let mut paths = self.list(folder);
        paths.sort_by_cached_key(|path| (natural_order(&file_name(path)), path.clone()));
        paths
    }
}

/// Reads no more than one byte past `limit`, so an endless file is refused at once.
pub fn read_bytes(files: &dyn Files, path: &Path, limit: u64) -> Result<Vec<u8>, Problem> {
    let bytes = files
        .read_start(path, limit + 1)
        .map_err(|error| unreadable(files, path, &error))?;
    if bytes.len() as u64 > limit {
        return Err(past_the_limit(&path.display().to_string(), limit));
    }
    Ok(bytes)
}

pub fn past_the_limit(file: &str, limit: u64) -> Problem {
    let message = format!("the file is past the limit of {} MiB", limit >> 20);
    Problem::error(file, message).help("check that this is the file you meant")
}

/// The text of a file of at most `limit` bytes.
pub fn read_within(files: &dyn Files, path: &Path, limit: u64) -> Result<Source, Problem> {
    Source::decode(
        &path.display().to_string(),
        &read_bytes(files, path, limit)?,
    )
}

/// The text of a level, loot, data or settings file.
pub fn read(files: &dyn Files, path: &Path) -> Result<Source, Problem> {
    read_within(files, path, MOST_FILE_BYTES)
}

fn unreadable(files: &dyn Files, path: &Path, error: &io::Error) -> Problem {
    let name = path.display().to_string();
    if error.kind() != io::ErrorKind::NotFound {
        return Problem::error(&name, format!("cannot read this file: {error}"));
    }
    let neighbours = files.entries(&folder_of(path));
    let names: Vec<String> = neighbours.iter().map(|path| file_name(path)).collect();
    let help = match nearest(&file_name(path), names.iter().map(String::as_str)) {
        Some(found) => format!("did you mean `{found}`?"),
        None => "check the path".into(),
    };
    Problem::error(&name, "no such file or folder").help(help)
}

/// A folder's files with one extension. Hidden files are left out: editors and archivers scatter them.
pub fn files_in(files: &dyn Files, folder: &Path, extension: &str) -> Vec<PathBuf> {
    let mut paths = files.entries(folder);
    paths.retain(|path| {
        path.extension()
            .is_some_and(|found| found.eq_ignore_ascii_case(extension))
            && !file_name(path).starts_with('.')
            && files.kind(path) == Some(FileKind::File)
    });
    paths
}

/// The folder called `name` in `folder`, in any of the usual letter cases.
pub fn folder_in(files: &dyn Files, folder: &Path, name: &str) -> Option<PathBuf> {
    let spellings = [name.to_owned(), capitalise(name), name.to_uppercase()];
    let mut candidates = spellings.iter().map(|name| folder.join(name));
    candidates.find(|path| files.is_folder(path))
}
