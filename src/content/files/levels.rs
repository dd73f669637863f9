//! Where a level's loot, proof and data are, and what a folder of levels holds.

use std::path::{Path, PathBuf};

use super::reading::{FileKind, Files, files_in, folder_of, read};
use crate::content::proof::PROOF_EXTENSION;
use crate::content::{LevelSource, Pack, Problem, Problems, Source, builtin, capitalise};

/// The level files that `path` stands for: itself, or a folder's own `*.txt` in natural order.
pub fn level_paths(files: &dyn Files, path: &Path) -> Result<Vec<PathBuf>, Problem> {
    if !files.is_folder(path) {
        return Ok(vec![path.to_owned()]);
    }
    let levels = files_in(files, path, "txt");
    if levels.is_empty() {
        let problem = Problem::error(&path.display().to_string(), "this folder has no levels");
        return Err(problem.help("a level is a `.txt` file; `undercoil new` makes one"));
    }
    Ok(levels)
}

/// The text of a level or a folder of levels, with their loot and data.
pub fn open(files: &dyn Files, path: &Path) -> Result<Pack, Problems> {
    let levels = level_paths(files, path)?;
    let mut pack = Pack::new(Vec::new());
    let mut problems = Problems::default();
    for path in &levels {
        match read(files, path) {
            Ok(level) => pack.levels.push(LevelSource {
                level,
                loot: read_loot(files, path),
                proof: read_proof(files, path),
            }),
            Err(problem) => problems.add(|| problem),
        }
    }
    // Later files win, so the folder that is looked in first goes last.
    for folder in side_folders(files, &levels[0], "data").iter().rev() {
        pack.data.extend(read_data(files, folder)?);
    }
    if problems.is_empty() {
        Ok(pack)
    } else {
        Err(problems)
    }
}

/// The `.toml` files of a `data` folder.
pub fn read_data(files: &dyn Files, folder: &Path) -> Result<Vec<Source>, Problem> {
    let paths = files_in(files, folder, "toml");
    paths.iter().map(|path| read(files, path)).collect()
}

/// The folders in which a change can change what `open` gives.
pub fn folders_behind(files: &dyn Files, path: &Path) -> Vec<PathBuf> {
    let any_level = if files.is_folder(path) {
        path.join("level.txt")
    } else {
        path.to_owned()
    };
    let own = folder_of(&any_level);

    // A `loot` or `data` folder can appear in the level's folder or the one above. If those are
    // gone, as in a switch of branches, they are awaited from higher up.
    let existing = own.ancestors().filter(|folder| files.is_folder(folder));
    let mut folders: Vec<PathBuf> = existing.take(2).map(Path::to_owned).collect();

    let mut read_files = level_paths(files, path).unwrap_or_default();
    for name in ["loot", "data"] {
        for folder in side_folders(files, &any_level, name) {
            read_files.extend(files_in(files, &folder, "toml"));
            folders.push(folder);
        }
    }
    // A link is saved where it leads.
    let targets = read_files.iter().filter_map(|file| files.resolve(file));
    folders.extend(targets.map(|target| folder_of(&target)));
    folders.sort();
    folders.dedup();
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

/// The loot file that is named after `level`, or else the default one.
fn read_loot(files: &dyn Files, level: &Path) -> Result<Source, Problem> {
    let stem = level.file_stem().unwrap_or_default();
    for folder in side_folders(files, level, "loot") {
        let mut named = files_in(files, &folder, "toml");
        named.retain(|file| {
            file.file_stem()
                .is_some_and(|found| found.eq_ignore_ascii_case(stem))
        });
        let same_case = named.iter().find(|file| file.file_stem() == Some(stem));
        if let Some(file) = same_case.or(named.first()) {
            return read(files, file);
        }
    }
    Ok(builtin::default_loot())
}

fn read_proof(files: &dyn Files, level: &Path) -> Option<Result<Source, Problem>> {
    let path = level.with_extension(PROOF_EXTENSION);
    let is_there = path != level && files.kind(&path) == Some(FileKind::File);
    is_there.then(|| read(files, &path))
}

/// The folders called `name` that exist beside the level's folder and inside it, in that order.
fn side_folders(files: &dyn Files, level: &Path, name: &str) -> Vec<PathBuf> {
    let own = folder_of(level);
    let above = if own.file_name().is_some() {
        own.with_file_name("")
    } else {
        own.join("..")
    };
    let spellings = [name.to_owned(), capitalise(name), name.to_uppercase()];
    let within = |folder: PathBuf| {
        let mut candidates = spellings.iter().map(|name| folder.join(name));
        candidates.find(|path| files.is_folder(path))
    };
    [above, own].into_iter().filter_map(within).collect()
}
