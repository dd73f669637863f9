//! Putting a pack into a bundle, with all that it needs to play the same somewhere else.

use std::path::Path;

use super::bundle::Bundle;
use super::layout::LEVELS_FOLDER;
use super::order::natural_order;
use super::paths::{folder_of, is_called};
use crate::content::pack_file::PACK_FILE;
use crate::content::proof::PROOF_EXTENSION;
use crate::content::{Pack, Problem, Source, builtin};

impl Bundle {
    /// What every copy of the game has already is left out.
    pub fn of(pack: &Pack) -> Result<Self, Problem> {
        let mut bundle = Self::default();
        if let Some(file) = &pack.cover.file {
            bundle.add(PACK_FILE.into(), file.text.clone());
        }
        let folder = folder_for_levels(pack);
        for source in &pack.levels {
            let stem = source.level.stem();
            bundle.add(format!("{folder}{stem}.txt"), source.level.text.clone());
            if let Some(Ok(proof)) = &source.proof {
                let name = format!("{folder}{stem}.{PROOF_EXTENSION}");
                bundle.add(name, proof.text.clone());
            }
            if let Ok(loot) = &source.loot
                && !is_the_default_loot(loot)
            {
                bundle.add(format!("loot/{}.toml", loot.stem()), loot.text.clone());
            }
        }
        bundle.add_data(&pack.data);

        if let Some(name) = bundle.first_bad_name() {
            let help = "rename it: no dot or drive letter at the start, and no backslash";
            return Err(Problem::error(name, "this name cannot go in a code").help(help));
        }
        if !bundle.is_within_the_count() {
            let problem = Problem::error(folder, "this pack has too many files for a code");
            return Err(problem.help("share fewer levels at a time"));
        }
        Ok(bundle)
    }

    /// Later files win, so files from two folders are numbered to keep their order.
    fn add_data(&mut self, data: &[Source]) {
        let built_in = builtin::data();
        let is_built_in = |file: &&Source| built_in.iter().any(|base| base.text == file.text);
        let own: Vec<&Source> = data.iter().filter(|file| !is_built_in(file)).collect();
        let name_of = |file: &Source| format!("{}.toml", file.stem());
        let is_in_order = own
            .is_sorted_by(|one, next| natural_order(&name_of(one)) < natural_order(&name_of(next)));
        for (place, file) in own.into_iter().enumerate() {
            let name = if is_in_order {
                format!("data/{}", name_of(file))
            } else {
                format!("data/{}-{}", place + 1, name_of(file))
            };
            self.add(name, file.text.clone());
        }
    }
}

/// A pack keeps its layout. A level by itself needs no folder.
fn folder_for_levels(pack: &Pack) -> &'static str {
    let is_alone = pack.levels.len() == 1 && pack.cover.file.is_none();
    let is_nested = pack.levels.first().is_some_and(|first| {
        let folder = folder_of(Path::new(&*first.level.name));
        is_called(&folder, LEVELS_FOLDER)
    });
    if is_nested && !is_alone {
        "levels/"
    } else {
        ""
    }
}

fn is_the_default_loot(loot: &Source) -> bool {
    let default = builtin::default_loot();
    loot.stem() == default.stem() && loot.text == default.text
}
