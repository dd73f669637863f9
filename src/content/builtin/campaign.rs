//! The built-in levels as a pack.

use super::files::{default_loot, file, levels};
use crate::content::files::natural_order;
use crate::content::proof::PROOF_EXTENSION;
use crate::content::{LevelSource, Pack, Source};

pub fn campaign() -> Pack {
    let mut levels: Vec<Source> = levels().collect();
    levels.sort_by_cached_key(|level| natural_order(&level.name));
    Pack::new(levels.into_iter().map(with_its_files).collect())
}

fn with_its_files(mut level: Source) -> LevelSource {
    // Level 1 is the example of a bare map, so its title and story are kept beside it.
    if let Some(story) = file(&format!("levels/{}.toml", level.stem())) {
        level.text = format!("{}---\n{}", level.text, story.text).into();
    }
    let loot = file(&format!("loot/{}.toml", level.stem())).unwrap_or_else(default_loot);
    let proof = file(&format!("levels/{}.{PROOF_EXTENSION}", level.stem()));
    LevelSource {
        level,
        loot: Ok(loot),
        proof: proof.map(Ok),
    }
}
