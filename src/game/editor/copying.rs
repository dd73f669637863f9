//! New files among the player's own levels.

use std::io;
use std::path::{Path, PathBuf};

use super::surroundings::Surroundings;
use crate::content::draft::{Draft, Refusal, Setting};
use crate::content::files::{self, file_name};
use crate::content::level::Billing;
use crate::content::schema::{KeyPath, Literal};
use crate::content::{LevelSource, PROOF_EXTENSION, Pack, PackLevel, Source, builtin};
use crate::game::host::{Host, no_home};
use crate::rules::points::Points;

/// A name for a level that no level, proof or loot there has yet. It makes the folder.
pub fn free_level_path(host: &dyn Host, stem: &str) -> io::Result<PathBuf> {
    let folder = host.home().levels().ok_or_else(no_home)?;
    host.ensure_folder(&folder)?;
    let is_taken = |path: &Path| {
        let proof = path.with_extension(PROOF_EXTENSION);
        host.exists(path) || host.exists(&proof) || host.exists(&loot_path(path))
    };
    let mut path = folder.join(format!("{stem}.txt"));
    let mut copies = 1;
    while is_taken(&path) {
        copies += 1;
        path = folder.join(format!("{stem}-{copies}.txt"));
    }
    Ok(path)
}

/// Writes the campaign's level at `depth` so that it stands by itself, and gives its path.
pub fn copy_built_in(host: &dyn Host, depth: usize) -> io::Result<PathBuf> {
    let source = &builtin::campaign().levels[depth];
    let path = free_level_path(host, source.level.stem())?;
    let draft = Draft::open(
        &source.level.name,
        source.level.text.as_bytes(),
        Setting::default(),
    );
    let draft = standing_alone(draft, &source.billing).map_err(io::Error::other)?;
    write_level(host, &path, &draft.bytes(), source)?;
    Ok(path)
}

/// Writes a generated floor, with its proof, for a hero who came to it with `wounds`. Gives its path.
pub fn copy_floor(host: &dyn Host, floor: &PackLevel, wounds: Points) -> io::Result<PathBuf> {
    let PackLevel { file, proof, .. } = floor;
    let path = free_level_path(host, file.stem())?;
    let mut draft = Draft::open(&file.name, file.text.as_bytes(), Setting::default());
    if !wounds.is_zero() {
        let key = KeyPath::of(&["hero", "wounds"]);
        draft
            .set(&key, Literal::number(wounds))
            .map_err(io::Error::other)?;
    }
    let source = LevelSource {
        proof: proof.as_ref().map(|proof| Ok(proof.file().clone())),
        ..LevelSource::with_default_loot(file.clone())
    };
    write_level(host, &path, &draft.bytes(), &source)?;
    Ok(path)
}

/// Writes a level that is not there yet, and whichever of its files it would not find there. `level`
/// is a pack of it alone.
pub fn write_with_its_files(
    host: &dyn Host,
    path: &Path,
    bytes: &[u8],
    level: &Pack,
) -> io::Result<()> {
    let there = Surroundings::of(host, path);
    for file in level.data.iter().filter(|file| !there.has_the_data(file)) {
        add_data(host, &path.with_file_name("data"), file)?;
    }
    let mut source = level.levels[0].clone();
    if source
        .loot
        .as_ref()
        .is_ok_and(|loot| there.has_the_loot(loot))
    {
        source.loot = Ok(builtin::default_loot());
    }
    write_level(host, path, bytes, &source)
}

/// Writes a level that is not there yet, with the loot and the proof of `source` under its name.
fn write_level(host: &dyn Host, path: &Path, bytes: &[u8], source: &LevelSource) -> io::Result<()> {
    if let Ok(loot) = &source.loot
        && loot.text != builtin::default_loot().text
    {
        host.ensure_folder(&path.with_file_name("loot"))?;
        host.create_file(&loot_path(path), loot.text.as_bytes())?;
    }
    host.create_file(path, bytes)?;
    if let Some(Ok(proof)) = &source.proof {
        host.create_file(&path.with_extension(PROOF_EXTENSION), proof.text.as_bytes())?;
    }
    Ok(())
}

pub fn loot_path(level: &Path) -> PathBuf {
    let name = level.with_extension("toml");
    level
        .with_file_name("loot")
        .join(name.file_name().unwrap_or_default())
}

/// What a pack says of a level goes into the level's own text.
pub fn standing_alone(mut draft: Draft, billing: &Billing) -> Result<Draft, Refusal> {
    for (key, value) in billing.values() {
        draft.set(&KeyPath::of(&[key]), value)?;
    }
    Ok(draft)
}

fn add_data(host: &dyn Host, folder: &Path, file: &Source) -> io::Result<()> {
    let path = folder.join(format!("{}.toml", file.stem()));
    match files::read(host, &path) {
        Ok(there) if there.text == file.text => Ok(()),
        Ok(_) => Err(io::Error::other(format!(
            "it has another data/{}",
            file_name(&path)
        ))),
        Err(_) => {
            host.ensure_folder(folder)?;
            host.create_file(&path, file.text.as_bytes())
        }
    }
}

/// With its own loot and its proof.
pub fn remove_level(host: &dyn Host, level: &Path) -> io::Result<()> {
    host.remove(level)?;
    // It may have neither.
    _ = host.remove(&level.with_extension(PROOF_EXTENSION));
    _ = host.remove(&loot_path(level));
    Ok(())
}
