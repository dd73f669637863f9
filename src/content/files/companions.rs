//! The files that go with a level: its loot, its proof and its data.
//!
//! `loot` and `data` are looked for beside the level's folder, and then in it. One that is beside it
//! may well be some other program's, and is then passed over.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use super::paths::{folder_above, folder_of};
use super::reading::{FileKind, Files, files_in, folder_in, read};
use crate::content::data::SECTIONS;
use crate::content::fields::is_foreign;
use crate::content::loot::LOOT_KEYS;
use crate::content::proof::PROOF_EXTENSION;
use crate::content::{Problem, Source, builtin};

pub const DEFAULT_LOOT: &str = "default";

/// Where a `loot` or `data` folder is, from the level's own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Beside,
    Within,
}

/// The folders called `name` that a level has, in the order that they are looked in.
pub fn side_folders(files: &dyn Files, level: &Path, name: &str) -> Vec<(Side, PathBuf)> {
    let own = folder_of(level);
    [(Side::Beside, folder_above(&own)), (Side::Within, own)]
        .into_iter()
        .filter_map(|(side, folder)| Some((side, folder_in(files, &folder, name)?)))
        .collect()
}

/// The loot file that is named after `level`, or else the pack's default one, or else the game's.
pub fn read_loot(files: &dyn Files, level: &Path) -> Result<Source, Problem> {
    let folders = side_folders(files, level, "loot");
    let stem = level.file_stem().unwrap_or_default();
    let mut stems = [stem, DEFAULT_LOOT.as_ref()].into_iter();
    match stems.find_map(|stem| loot_called(files, &folders, stem)) {
        Some((_, loot)) => loot,
        None => Ok(builtin::default_loot()),
    }
}

/// The loot file that is named after `level`, and that no other level reads.
pub fn own_loot(files: &dyn Files, level: &Path) -> Option<PathBuf> {
    let stem = level
        .file_stem()
        .filter(|stem| !stem.eq_ignore_ascii_case(DEFAULT_LOOT))?;
    let (path, _) = loot_called(files, &side_folders(files, level, "loot"), stem)?;
    Some(path)
}

fn loot_called(
    files: &dyn Files,
    folders: &[(Side, PathBuf)],
    stem: &OsStr,
) -> Option<(PathBuf, Result<Source, Problem>)> {
    folders.iter().find_map(|(side, folder)| {
        let mut named = files_in(files, folder, "toml");
        named.retain(|file| {
            file.file_stem()
                .is_some_and(|found| found.eq_ignore_ascii_case(stem))
        });
        let same_case = named.iter().find(|file| file.file_stem() == Some(stem));
        let file = same_case.or(named.first())?;
        let loot = read(files, file);
        let is_another_programs = loot.as_ref().is_ok_and(|loot| is_foreign(loot, LOOT_KEYS));
        (*side == Side::Within || !is_another_programs).then(|| (file.clone(), loot))
    })
}

pub fn read_proof(files: &dyn Files, level: &Path) -> Option<Result<Source, Problem>> {
    let path = level.with_extension(PROOF_EXTENSION);
    let is_there = path != level && files.kind(&path) == Some(FileKind::File);
    is_there.then(|| read(files, &path))
}

/// The built-in data, and then the level's own. Later files win, so the folder that is looked in first goes last.
pub fn read_data_of(files: &dyn Files, level: &Path) -> Result<Vec<Source>, Problem> {
    let mut data = builtin::data();
    for (side, folder) in side_folders(files, level, "data").iter().rev() {
        let paths = files_in(files, folder, "toml");
        let texts: Vec<_> = paths.iter().map(|path| read(files, path)).collect();
        let is_another_programs = texts
            .iter()
            .flatten()
            .all(|file| is_foreign(file, SECTIONS));
        if *side == Side::Within || !is_another_programs {
            data.extend(texts.into_iter().collect::<Result<Vec<_>, _>>()?);
        }
    }
    Ok(data)
}

/// The `.toml` files of a `data` folder.
pub fn read_data(files: &dyn Files, folder: &Path) -> Result<Vec<Source>, Problem> {
    let paths = files_in(files, folder, "toml");
    paths.iter().map(|path| read(files, path)).collect()
}
