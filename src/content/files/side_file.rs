//! Checking a loot, data or pack file by itself.

use std::cell::RefCell;
use std::path::Path;

use super::companions::{read_data, read_data_of};
use super::not_a_level::loads_with;
use super::open::list;
use super::paths::{folder_of, is_called};
use super::reading::{FileKind, Files, read};
use crate::content::fields::is_foreign;
use crate::content::loot::{Finds, LOOT_KEYS, read_loot_file};
use crate::content::pack_file::PACK_FILE;
use crate::content::{Data, Problem, Problems, Source, builtin};

/// A `.toml` file that goes with levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SideFile {
    Loot,
    Data,
    Pack,
}

impl SideFile {
    pub fn name(self) -> &'static str {
        match self {
            Self::Loot => "loot",
            Self::Data => "data",
            Self::Pack => "pack",
        }
    }

    /// `None` if `path` is none of them, as a level is whatever its name.
    pub fn at(files: &dyn Files, path: &Path) -> Option<Self> {
        let is_toml = path.extension()?.eq_ignore_ascii_case("toml");
        if !is_toml || files.kind(path) != Some(FileKind::File) {
            return None;
        }
        let file = read(files, path).ok()?;
        if loads_with(&file, &Data::default()) {
            return None;
        }
        let folder = folder_of(&files.resolve(path)?);
        Some(if is_called(&folder, "data") {
            Self::Data
        } else if is_called(path, PACK_FILE) {
            Self::Pack
        } else if is_called(&folder, "loot") || !is_foreign(&file, LOOT_KEYS) {
            Self::Loot
        } else {
            Self::Data
        })
    }

    /// It is read as its levels would read it: with the data around it.
    pub fn problems(self, files: &dyn Files, path: &Path) -> Problems {
        let found = match self {
            Self::Loot => loot_problems(files, path),
            Self::Data => data_problems(files, path),
            Self::Pack => match list(files, &folder_of(path)) {
                Ok(listing) => Ok(listing.cover.notes),
                Err(problems) => Ok(problems),
            },
        };
        found.unwrap_or_else(Problems::from)
    }
}

fn loot_problems(files: &dyn Files, path: &Path) -> Result<Problems, Problem> {
    let (data, _) = Data::read(&read_data_of(files, path)?);
    let problems = RefCell::default();
    read_loot_file(&read(files, path)?, &data, &mut Finds::default(), &problems);
    Ok(problems.take())
}

fn data_problems(files: &dyn Files, path: &Path) -> Result<Problems, Problem> {
    let file = read(files, path)?;
    let folder = folder_of(path);
    let mut own = Vec::new();
    if files
        .resolve(&folder)
        .is_some_and(|it| is_called(&it, "data"))
    {
        own = read_data(files, &folder)?;
    }
    let is_it = |other: &Source| other.stem() == file.stem() && other.text == file.text;
    match own.iter_mut().find(|other| is_it(other)) {
        Some(other) => *other = file.clone(),
        None => own.push(file.clone()),
    }
    let (_, problems) = Data::read(&[builtin::data(), own].concat());
    Ok(problems.only_in(&file.name))
}
