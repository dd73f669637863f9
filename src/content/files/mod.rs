//! Finding and reading the files that make up a level. The only module of `content` that touches the disk.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::{
    LevelSource, MOST_FILE_BYTES, Pack, Problem, Problems, Source, builtin, capitalise, nearest,
};

/// Reads no more than one byte past `most_bytes`, so an endless file is refused at once.
pub fn read_within(path: &Path, most_bytes: u64) -> Result<Source, Problem> {
    let (name, mut bytes) = (path.display().to_string(), Vec::new());
    File::open(path)
        .and_then(|file| file.take(most_bytes + 1).read_to_end(&mut bytes))
        .map_err(|error| unreadable(path, &error))?;
    if bytes.len() as u64 > most_bytes {
        let message = format!("the file is past the limit of {} MiB", most_bytes >> 20);
        return Err(Problem::error(&name, message).help("check that this is the file you meant"));
    }
    Source::decode(&name, &bytes)
}

pub fn read(path: &Path) -> Result<Source, Problem> {
    read_within(path, MOST_FILE_BYTES)
}

fn unreadable(path: &Path, error: &io::Error) -> Problem {
    let name = path.display().to_string();
    if error.kind() != io::ErrorKind::NotFound {
        return Problem::error(&name, format!("cannot read this file: {error}"));
    }
    let beside: Vec<String> = entries(&folder_of(path))
        .iter()
        .map(|path| file_name(path))
        .collect();
    let help = match nearest(&file_name(path), beside.iter().map(String::as_str)) {
        Some(found) => format!("did you mean `{found}`?"),
        None => "check the path".into(),
    };
    Problem::error(&name, "no such file or folder").help(help)
}

/// The level files that `path` stands for: itself, or a folder's own `*.txt` in natural order.
pub fn level_paths(path: &Path) -> Result<Vec<PathBuf>, Problem> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let levels = files_in(path, "txt");
    if levels.is_empty() {
        let problem = Problem::error(&path.display().to_string(), "this folder has no levels");
        return Err(problem.help("a level is a `.txt` file; `undercoil new` makes one"));
    }
    Ok(levels)
}

/// The text of a level or a folder of levels, with their loot and data.
pub fn open(path: &Path) -> Result<Pack, Problems> {
    let levels = level_paths(path)?;
    let (mut pack, mut problems) = (Pack::new(Vec::new()), Problems::default());
    for level in &levels {
        match read_level_source(level) {
            Ok(level_source) => pack.levels.push(level_source),
            Err(problem) => problems.add(|| problem),
        }
    }
    // Later files win, so the folder that is looked in first goes last.
    for folder in side_folders(&levels[0], "data").iter().rev() {
        pack.data.extend(read_data(folder)?);
    }
    if problems.is_empty() {
        Ok(pack)
    } else {
        Err(problems)
    }
}

pub fn read_data(folder: &Path) -> Result<Vec<Source>, Problem> {
    files_in(folder, "toml")
        .iter()
        .map(|file| read(file))
        .collect()
}

/// The folders in which a change to a file can change what `open` gives.
pub fn folders_behind(path: &Path) -> Vec<PathBuf> {
    let level = if path.is_dir() {
        path.join("level.txt")
    } else {
        path.to_owned()
    };
    // If the level's folder is gone, as in a switch of branches, it is awaited from above.
    let mut folders: Vec<PathBuf> = folder_of(&level)
        .ancestors()
        .find(|folder| folder.is_dir())
        .map(Into::into)
        .into_iter()
        .collect();
    folders.extend(fs::canonicalize(&level).map(|target| folder_of(&target)));
    folders.extend(
        ["loot", "data"]
            .into_iter()
            .flat_map(|name| side_folders(&level, name)),
    );
    folders
}

/// The same for every way of spelling `path`. A link to a level stays a link, as its loot is looked for beside it.
pub fn true_path(path: &Path) -> PathBuf {
    let resolved = match path.file_name().filter(|_| !path.is_dir()) {
        Some(name) => fs::canonicalize(folder_of(path)).map(|folder| folder.join(name)),
        None => fs::canonicalize(path),
    };
    resolved.unwrap_or_else(|_| path.to_owned())
}

fn read_level_source(path: &Path) -> Result<LevelSource, Problem> {
    let level = read(path)?;
    let candidates = side_folders(path, "loot").into_iter().flat_map(|folder| {
        let mut named: Vec<PathBuf> = files_in(&folder, "toml");
        named.retain(|file| {
            file.file_stem()
                .zip(path.file_stem())
                .is_some_and(|(a, b)| a.eq_ignore_ascii_case(b))
        });
        named.sort_by_key(|file| file.file_stem() != path.file_stem());
        named
    });
    let loot = candidates
        .take(1)
        .next()
        .map_or_else(|| Ok(builtin::default_loot()), |file| read(&file))?;
    Ok(LevelSource { level, loot })
}

/// The folders called `name` that exist beside the level's folder and inside it, in that order.
fn side_folders(level: &Path, name: &str) -> Vec<PathBuf> {
    let own = folder_of(level);
    let above = if own.file_name().is_some() {
        own.with_file_name("")
    } else {
        own.join("..")
    };
    let spellings = [name.to_owned(), capitalise(name), name.to_uppercase()];
    let within = |folder: PathBuf| {
        spellings
            .iter()
            .map(|name| folder.join(name))
            .find(|path| path.is_dir())
    };
    [above, own].into_iter().filter_map(within).collect()
}

fn folder_of(file: &Path) -> PathBuf {
    file.parent()
        .filter(|parent| !parent.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
        .to_owned()
}

/// A path as text that is safe to print.
pub fn shown(path: &Path) -> String {
    super::clean(&path.display().to_string())
}

fn file_name(path: &Path) -> String {
    path.file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}

/// Empty if the folder cannot be listed.
pub fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> = fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path())
        .collect();
    paths.sort_by_cached_key(|path| (natural_order(&file_name(path)), path.clone()));
    paths
}

/// Hidden files are left out: editors and archivers scatter them.
pub fn files_in(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let mut files = entries(folder);
    files.retain(|path| {
        path.extension()
            .is_some_and(|found| found.eq_ignore_ascii_case(extension))
            && !file_name(path).starts_with('.')
            && path.is_file()
    });
    files
}

/// A sort key that puts `level2` before `level10`, in any letter case.
pub fn natural_order(name: &str) -> Vec<(String, usize, String)> {
    let name = name.to_lowercase();
    let mut rest = name.strip_suffix(".txt").unwrap_or(&name);
    let mut key = Vec::new();
    while !rest.is_empty() {
        let (words, after) = rest.split_at(
            rest.find(|c: char| c.is_ascii_digit())
                .unwrap_or(rest.len()),
        );
        let (digits, after) = after.split_at(
            after
                .find(|c: char| !c.is_ascii_digit())
                .unwrap_or(after.len()),
        );
        let digits = digits.trim_start_matches('0');
        key.push((words.to_owned(), digits.len(), digits.to_owned()));
        rest = after;
    }
    key
}
