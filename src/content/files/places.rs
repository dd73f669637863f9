//! Where a dungeon is on the disk, for watching it and for knowing it again.

use std::path::{Path, PathBuf};

use super::companions::side_folders;
use super::layout::LEVELS_FOLDER;
use super::paths::folder_of;
use super::reading::{Files, files_in, folder_in};

/// The folders in which a change can change what `open` gives.
pub fn folders_behind(files: &dyn Files, path: &Path) -> Vec<PathBuf> {
    let mut folders = Vec::new();
    if files.is_folder(path) {
        let inner = folder_in(files, path, LEVELS_FOLDER);
        for folder in [path.to_owned()].into_iter().chain(inner) {
            let levels = files_in(files, &folder, "txt");
            folders.extend(folders_around(files, &folder.join("level.txt"), levels));
        }
    } else {
        folders = folders_around(files, path, vec![path.to_owned()]);
    }
    folders.sort();
    folders.dedup();
    folders
}

/// The folders behind `levels`, which are all in the folder of `any_level`.
fn folders_around(files: &dyn Files, any_level: &Path, levels: Vec<PathBuf>) -> Vec<PathBuf> {
    // A `loot` or `data` folder can appear in the level's folder or the one above. If those are
    // gone, as in a switch of branches, they are awaited from higher up.
    let own = folder_of(any_level);
    let existing = own.ancestors().filter(|folder| files.is_folder(folder));
    let mut folders: Vec<PathBuf> = existing.take(2).map(Path::to_owned).collect();

    let mut read_files = levels;
    for name in ["loot", "data"] {
        for (_, folder) in side_folders(files, any_level, name) {
            read_files.extend(files_in(files, &folder, "toml"));
            folders.push(folder);
        }
    }
    // A link is saved where it leads.
    let targets = read_files.iter().filter_map(|file| files.resolve(file));
    folders.extend(targets.map(|target| folder_of(&target)));
    folders
}

/// The same for every way of spelling `path`. A link to a level stays a link, as its loot is looked for beside it.
pub fn true_path(files: &dyn Files, path: &Path) -> PathBuf {
    let resolved = match path.file_name() {
        Some(name) if !files.is_folder(path) => files
            .resolve(&folder_of(path))
            .map(|folder| folder.join(name)),
        _ => files.resolve(path),
    };
    resolved.unwrap_or_else(|| path.to_owned())
}
