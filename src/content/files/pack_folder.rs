//! The pack that a level is in, found from the level's side.

use std::path::{Path, PathBuf};

use super::layout::{LEVELS_FOLDER, Layout, find_pack_file};
use super::paths::{file_name, folder_of, is_called};
use super::reading::{Files, read};
use crate::content::pack_file::is_another_programs;

const LONGEST_FOLDER_NAME: usize = 32;

/// The `pack.toml` that speaks for `level`, unless it is some other program's.
pub fn pack_file_of(files: &dyn Files, level: &Path) -> Option<PathBuf> {
    let path = find_pack_file(files, &folder_of(level))?;
    (!read(files, &path).is_ok_and(|file| is_another_programs(&file))).then_some(path)
}

/// The names of the level files in the folder of `level`, in natural order.
pub fn levels_beside(files: &dyn Files, level: &Path) -> Vec<String> {
    let mut layout = Layout::default();
    layout.add_from(files, &folder_of(level));
    layout
        .levels
        .iter()
        .map(|file| file_name(&file.path))
        .collect()
}

/// What a pack with no title is called: by its own folder, and not by the `levels` within it.
pub fn name_of_the_pack_in(levels_folder: &Path) -> String {
    let above = levels_folder
        .parent()
        .filter(|above| above.file_name().is_some());
    match above {
        Some(above) if is_called(levels_folder, LEVELS_FOLDER) => file_name(above),
        _ => file_name(levels_folder),
    }
}

/// For a pack with this `title`. It never is `loot` or `data`, which every level beside it would read.
pub fn folder_name_for(title: &str) -> Option<String> {
    let words = title.split(|letter: char| !letter.is_alphanumeric());
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let name = words.join("-").to_lowercase();
    let is_free = !["", "loot", "data", LEVELS_FOLDER].contains(&name.as_str());
    is_free.then(|| name.chars().take(LONGEST_FOLDER_NAME).collect())
}
