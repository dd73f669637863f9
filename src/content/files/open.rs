//! From whatever names a dungeon to its text: a level, a pack's folder, a code, or a file that holds one.

use std::cell::RefCell;
use std::path::Path;

use super::bundle::{Bundle, ROOT};
use super::code::has_a_code;
use super::companions::{read_data_of, read_loot, read_proof};
use super::layout::{Layout, LevelFile};
use super::not_a_level::holds_a_code;
use super::paths::file_name;
use super::reading::{Files, read};
use crate::content::pack_file::{PackFile, Placement};
use crate::content::{Cover, Data, LevelSource, Pack, Problem, Problems, Source};

/// A pack, in which some of the levels may not even be text.
pub struct Listing {
    /// In the order that they are played.
    pub levels: Vec<Result<LevelSource, Problem>>,
    pub data: Vec<Source>,
    pub cover: Cover,
}

/// The text of the levels that `path` stands for, with their loot and data.
pub fn open(files: &dyn Files, path: &Path) -> Result<Pack, Problems> {
    list(files, path)?.into_pack()
}

/// The same, for whoever can go on without a level that cannot be read.
pub fn list(files: &dyn Files, path: &Path) -> Result<Listing, Problems> {
    if files.is_folder(path) {
        return list_folder(files, path);
    }
    match read_level_or_code(files, path)? {
        Named::Code(bundle) => list_folder(&bundle, Path::new(ROOT)),
        Named::Level(level) => Ok(Listing {
            levels: vec![Ok(with_its_files(files, path, level))],
            data: read_data_of(files, path)?,
            cover: Cover::blank(1),
        }),
    }
}

/// The files of the code that `path` is, or holds.
pub fn open_code(files: &dyn Files, path: &Path) -> Result<Bundle, Problem> {
    if !is_a_code(files, path) && files.exists(path) {
        return Bundle::from_code(&read(files, path)?.text);
    }
    Bundle::from_code(&path.to_string_lossy())
}

/// Whether `path` is no path at all, but a code.
pub fn is_a_code(files: &dyn Files, path: &Path) -> bool {
    let text = path.to_string_lossy();
    let is_a_level_name = text.ends_with("coil1.txt");
    has_a_code(&text) && !is_a_level_name && !files.exists(path)
}

impl Bundle {
    pub fn open(&self) -> Result<Pack, Problems> {
        open(self, Path::new(ROOT))
    }
}

impl Listing {
    fn into_pack(self) -> Result<Pack, Problems> {
        let mut levels = Vec::new();
        let mut problems = Problems::default();
        for level in self.levels {
            match level {
                Ok(level) => levels.push(level),
                Err(problem) => problems.add(|| problem),
            }
        }
        if !problems.is_empty() {
            return Err(problems);
        }
        Ok(Pack {
            levels,
            data: self.data,
            cover: self.cover,
        })
    }
}

enum Named {
    Level(Source),
    Code(Bundle),
}

/// It reads only once, as the file may be a pipe.
fn read_level_or_code(files: &dyn Files, path: &Path) -> Result<Named, Problem> {
    if is_a_code(files, path) {
        return Bundle::from_code(&path.to_string_lossy()).map(Named::Code);
    }
    let file = read(files, path)?;
    if !holds_a_code(files, path, &file) {
        return Ok(Named::Level(file));
    }
    match Bundle::from_code(&file.text) {
        Ok(bundle) => Ok(Named::Code(bundle)),
        Err(problem) => Err(problem.in_file(&file.name)),
    }
}

fn with_its_files(files: &dyn Files, path: &Path, level: Source) -> LevelSource {
    LevelSource {
        loot: read_loot(files, path),
        proof: read_proof(files, path),
        ..LevelSource::with_default_loot(level)
    }
}

fn list_folder(files: &dyn Files, folder: &Path) -> Result<Listing, Problems> {
    let Layout {
        levels,
        skipped,
        pack_file,
    } = Layout::of(files, folder);
    let problems = RefCell::<Problems>::default();
    for file in &skipped {
        problems.borrow_mut().warn(|| no_map_in(&file.path));
    }
    let Some(first) = levels.first() else {
        problems.borrow_mut().add(|| no_levels_in(folder));
        return Err(problems.take());
    };
    let data = read_data_of(files, &first.path)?;

    let names: Vec<String> = levels.iter().map(|file| file_name(&file.path)).collect();
    let pack_file = pack_file.map(|path| read(files, &path)).transpose()?;
    let PackFile { cover, placements } = match pack_file {
        Some(file) => {
            let (data, in_the_data) = Data::read(&data);
            let pack_file = PackFile::read(file, &names, &data, &problems);
            // A slip in the data may be why the pack's names are unknown.
            if in_the_data.has_errors() && problems.borrow().has_errors() {
                return Err(in_the_data);
            }
            pack_file
        }
        None => PackFile::blank(names.len()),
    };
    let notes = problems.take();
    if notes.has_errors() {
        return Err(notes);
    }
    let source_of = |placement: Placement| {
        let LevelFile { path, text } = &levels[placement.place];
        Ok(LevelSource {
            billing: placement.billing,
            ..with_its_files(files, path, text.clone()?)
        })
    };
    Ok(Listing {
        levels: placements.into_iter().map(source_of).collect(),
        data,
        cover: Cover { notes, ..cover },
    })
}

fn no_map_in(file: &Path) -> Problem {
    let name = file.display().to_string();
    let message = format!("{} was skipped, as it has no map", file_name(file));
    Problem::error(&name, message).help("a level has a map, such as `S.E.G`")
}

fn no_levels_in(folder: &Path) -> Problem {
    Problem::error(&folder.display().to_string(), "this folder has no levels")
        .help("a level is a `.txt` file; `undercoil new` makes one")
}
