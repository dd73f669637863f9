//! New files among the player's own levels.

use std::io;
use std::path::{Path, PathBuf};

use crate::content::draft::{Draft, Refusal, Setting};
use crate::content::level::Billing;
use crate::content::schema::{KeyPath, Literal};
use crate::content::{LevelSource, PROOF_EXTENSION, builtin};
use crate::game::host::{Host, no_home};
use crate::rules::Text;

/// A name for a level that no level, proof or loot there has yet. It makes the folder.
pub fn free_level_path(host: &dyn Host, stem: &str) -> io::Result<PathBuf> {
    let folder = host.home().levels().ok_or_else(no_home)?;
    host.ensure_folder(&folder)?;
    let is_taken = |path: &Path| host.exists(path) || host.exists(&loot_path(path));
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
    let mut draft = Draft::open(
        &source.level.name,
        source.level.text.as_bytes(),
        Setting::default(),
    );
    write_billing(&mut draft, &source.billing).map_err(|why| io::Error::other(why.to_string()))?;
    write_level(host, &path, &draft.bytes(), source)?;
    Ok(path)
}

/// Writes a level that is not there yet, with the loot and the proof of `source` under its name.
pub fn write_level(
    host: &dyn Host,
    path: &Path,
    bytes: &[u8],
    source: &LevelSource,
) -> io::Result<()> {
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

/// What a pack says of a level goes into the level's own file.
fn write_billing(draft: &mut Draft, billing: &Billing) -> Result<(), Refusal> {
    let text = |text: &Text| Literal::text(&**text);
    let story = |paragraphs: &Vec<Text>| Literal::text(paragraphs.join("\n\n"));
    let keys = [
        ("title", billing.title.as_ref().map(text)),
        ("intro", billing.intro.as_ref().map(story)),
        ("outro", billing.outro.as_ref().map(story)),
        ("hint", billing.hint.as_ref().map(text)),
        ("par", billing.par.map(Literal::number)),
        ("medal", billing.medal.map(Literal::number)),
        ("theme", billing.theme.as_ref().map(text)),
    ];
    for (key, value) in keys {
        if let Some(value) = value {
            draft.set(&KeyPath::of(&[key]), value)?;
        }
    }
    Ok(())
}
