//! The built-in levels as a pack: the same as `export` writes, but found without a disk.

use std::cell::RefCell;

use super::files::{data, default_loot, file, levels, pack_file};
use crate::content::files::natural_order;
use crate::content::pack_file::{PackFile, Placement};
use crate::content::proof::PROOF_EXTENSION;
use crate::content::{Data, LevelSource, Pack, Source};

pub fn campaign() -> Pack {
    let mut levels: Vec<Source> = levels().collect();
    levels.sort_by_cached_key(|level| natural_order(&level.name));
    let name_of = |level: &Source| format!("{}.txt", level.stem());
    let names: Vec<String> = levels.iter().map(name_of).collect();

    let ignored = RefCell::default();
    let PackFile { cover, placements } =
        PackFile::read(pack_file(), &names, &Data::default(), &ignored);
    let source_of = |placement: Placement| LevelSource {
        billing: placement.billing,
        ..with_its_files(levels[placement.place].clone())
    };
    Pack {
        levels: placements.into_iter().map(source_of).collect(),
        data: data(),
        cover,
    }
}

fn with_its_files(level: Source) -> LevelSource {
    let loot = file(&format!("loot/{}.toml", level.stem())).unwrap_or_else(default_loot);
    let proof = file(&format!("levels/{}.{PROOF_EXTENSION}", level.stem()));
    LevelSource {
        loot: Ok(loot),
        proof: proof.map(Ok),
        ..LevelSource::with_default_loot(level)
    }
}
