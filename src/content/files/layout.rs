//! Which files of a folder are its levels, and where its other folders are.

use std::path::{Path, PathBuf};

use super::not_a_level::has_no_map;
use super::paths::{folder_above, folder_of, is_called};
use super::reading::{FileKind, Files, files_in, folder_in, read};
use crate::content::pack_file::PACK_FILE;
use crate::content::{Problem, Source};

pub const LEVELS_FOLDER: &str = "levels";

/// A file that is taken for a level.
pub struct LevelFile {
    pub path: PathBuf,
    pub text: Result<Source, Problem>,
}

/// The `*.txt` of a pack, in natural order.
#[derive(Default)]
pub struct Layout {
    pub levels: Vec<LevelFile>,
    /// Those with no map in them, such as a README.
    pub skipped: Vec<LevelFile>,
    pub pack_file: Option<PathBuf>,
}

impl Layout {
    /// Its levels are its own `*.txt`, or if it has none, those of its `levels` folder.
    pub fn of(files: &dyn Files, folder: &Path) -> Self {
        let mut layout = Self::default();
        layout.add_from(files, folder);
        let mut levels_folder = folder.to_owned();
        if layout.levels.is_empty()
            && let Some(inner) = folder_in(files, folder, LEVELS_FOLDER)
        {
            layout.add_from(files, &inner);
            levels_folder = inner;
        }
        layout.pack_file = find_pack_file(files, &levels_folder);
        layout
    }

    pub fn add_from(&mut self, files: &dyn Files, folder: &Path) {
        for path in files_in(files, folder, "txt") {
            let text = read(files, &path);
            let is_skipped = text
                .as_ref()
                .is_ok_and(|file| has_no_map(files, &path, file));
            let list = if is_skipped {
                &mut self.skipped
            } else {
                &mut self.levels
            };
            list.push(LevelFile { path, text });
        }
    }
}

/// It is among the levels, or beside a folder that is called `levels`.
pub fn find_pack_file(files: &dyn Files, levels_folder: &Path) -> Option<PathBuf> {
    let mut folders = vec![levels_folder.to_owned()];
    let true_folder = files.resolve(levels_folder)?;
    if is_called(levels_folder, LEVELS_FOLDER) || is_called(&true_folder, LEVELS_FOLDER) {
        folders.push(folder_above(levels_folder));
    }
    let is_it =
        |path: &PathBuf| is_called(path, PACK_FILE) && files.kind(path) == Some(FileKind::File);
    folders.iter().find_map(|folder| {
        // The folder above a bare name has no name at all.
        let listed = files.entries(&folder_of(&folder.join(PACK_FILE)));
        let found = listed.into_iter().find(is_it)?;
        Some(folder.join(found.file_name()?))
    })
}

/// Whether `folder` holds a pack, going by the names of its files alone.
pub fn looks_like_a_pack(files: &dyn Files, folder: &Path) -> bool {
    let has_levels = |folder: &Path| !files_in(files, folder, "txt").is_empty();
    has_levels(folder) || folder_in(files, folder, LEVELS_FOLDER).is_some_and(|it| has_levels(&it))
}
