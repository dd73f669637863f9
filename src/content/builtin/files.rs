//! The built-in files, as text.

use include_dir::{Dir, File, include_dir};

use crate::content::Source;
use crate::content::proof::PROOF_EXTENSION;

static LEVELS: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");
static LOOT: Dir = include_dir!("$CARGO_MANIFEST_DIR/loot");
static DATA: Dir = include_dir!("$CARGO_MANIFEST_DIR/data");

/// What `undercoil new` writes.
pub const STARTER_LEVEL: &str = include_str!("../starter.txt");

/// The level that teaches the keys.
pub const FIRST_MAP: &str = include_str!("../../../levels/level1.txt");

fn source(folder: &str, file: &File) -> Source {
    Source::new(
        &format!("{folder}/{}", file.path().display()),
        file.contents_utf8().expect("built-in files are UTF-8"),
    )
}

/// The files of one folder with one extension, which leaves out whatever an editor dropped there.
fn sources(
    folder: &'static str,
    dir: &'static Dir,
    extension: &'static str,
) -> impl Iterator<Item = Source> {
    let wanted = move |file: &&File| {
        file.path()
            .extension()
            .is_some_and(|found| found == extension)
    };
    dir.files()
        .filter(wanted)
        .map(move |file| source(folder, file))
}

/// Every built-in file, named by its path.
pub fn everything() -> Vec<Source> {
    [pack_file()]
        .into_iter()
        .chain(levels())
        .chain(sources("levels", &LEVELS, PROOF_EXTENSION))
        .chain(sources("loot", &LOOT, "toml"))
        .chain(data())
        .chain(DATA.dirs().flat_map(|art| sources("data", art, "toml")))
        .collect()
}

pub fn pack_file() -> Source {
    Source::new("pack.toml", include_str!("../../../pack.toml"))
}

pub fn default_loot() -> Source {
    file("loot/default.toml").expect("the default loot is built in")
}

pub fn data() -> Vec<Source> {
    sources("data", &DATA, "toml").collect()
}

pub fn levels() -> impl Iterator<Item = Source> {
    sources("levels", &LEVELS, "txt")
}

/// The built-in file at `path`, such as `loot/default.toml`.
pub fn file(path: &str) -> Option<Source> {
    let (folder, name) = path.split_once('/')?;
    let dirs = [("levels", &LEVELS), ("loot", &LOOT), ("data", &DATA)];
    let (_, dir) = dirs.into_iter().find(|&(known, _)| known == folder)?;
    // `get_file` would take every path apart, those of the art too.
    let file = dir.files().find(|file| file.path().as_os_str() == name);
    Some(source(folder, file?))
}

/// The text of `name` in `data/art`. A run does not keep a copy of it, as it does of the other data.
pub fn art_text(name: &str) -> Option<&'static [u8]> {
    Some(DATA.get_file(format!("art/{name}"))?.contents())
}

/// The file called `name` in `data/floors`. A run keeps no copy of it either, as it keeps the floors themselves.
pub fn floors_file(name: &str) -> Option<Source> {
    Some(source("data", DATA.get_file(format!("floors/{name}"))?))
}
