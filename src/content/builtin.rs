//! The levels, loot and data that are compiled into the binary.

use include_dir::{Dir, File, include_dir};

use super::files::natural_order;
use super::{LevelSource, Pack, Source};

static LEVELS: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");
static LOOT: Dir = include_dir!("$CARGO_MANIFEST_DIR/loot");
static DATA: Dir = include_dir!("$CARGO_MANIFEST_DIR/data");

/// What `undercoil new` writes.
pub const STARTER_LEVEL: &str = include_str!("starter.txt");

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
    sources("levels", &LEVELS, "txt")
        .chain(sources("loot", &LOOT, "toml"))
        .chain(data())
        .collect()
}

pub fn campaign() -> Pack {
    let mut levels: Vec<Source> = sources("levels", &LEVELS, "txt").collect();
    levels.sort_by_cached_key(|level| natural_order(&level.name));
    let level_source = |mut level: Source| {
        // Level 1 is the example of a bare map, so its title and story are kept beside it.
        if let Some(story) = LEVELS.get_file(format!("{}.toml", level.stem())) {
            level.text = format!("{}---\n{}", level.text, source("levels", story).text).into();
        }
        let loot = LOOT
            .get_file(format!("{}.toml", level.stem()))
            .map_or_else(default_loot, |file| source("loot", file));
        LevelSource { level, loot }
    };
    Pack::new(levels.into_iter().map(level_source).collect())
}

pub fn default_loot() -> Source {
    source(
        "loot",
        LOOT.get_file("default.toml")
            .expect("the default loot is built in"),
    )
}

pub fn data() -> Vec<Source> {
    sources("data", &DATA, "toml").collect()
}

pub fn data_file(name: &str) -> Source {
    source(
        "data",
        DATA.get_file(name).expect("the data file is built in"),
    )
}

/// Whether `text` is a built-in data file unchanged, and so need not be laid over itself.
pub fn is_data(text: &str) -> bool {
    DATA.files().any(|file| file.contents() == text.as_bytes())
}
