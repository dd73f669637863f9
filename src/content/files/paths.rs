//! The parts of a path.

use std::path::{Path, PathBuf};

use crate::content::clean;

pub fn folder_of(file: &Path) -> PathBuf {
    match file.parent() {
        Some(parent) if !parent.as_os_str().is_empty() => parent.to_owned(),
        _ => PathBuf::from("."),
    }
}

pub fn file_name(path: &Path) -> String {
    path.file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}

/// A path as text that is safe to print.
pub fn shown(path: &Path) -> String {
    clean(&path.display().to_string())
}

pub fn is_called(path: &Path, name: &str) -> bool {
    file_name(path).eq_ignore_ascii_case(name)
}

pub fn folder_above(folder: &Path) -> PathBuf {
    if folder.file_name().is_some() {
        folder.with_file_name("")
    } else {
        folder.join("..")
    }
}
