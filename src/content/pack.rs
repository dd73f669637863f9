//! The text of a run's levels, with their loot and data. A save holds this, so it outlives the files.

use std::cell::RefCell;
use std::slice::SliceIndex;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::level::read_level;
use super::{Data, Problems, Source, builtin};
use crate::rules::adventure::Level;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LevelSource {
    pub level: Source,
    /// Used if the level has no `[[loot]]` of its own.
    pub loot: Source,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pack {
    #[serde(rename = "chapters")]
    pub levels: Vec<LevelSource>,
    /// The built-in data as it was when the book was made, then any that overrides it.
    pub data: Vec<Source>,
}

#[derive(Clone, Debug)]
pub struct Loaded {
    pub level: Arc<Level>,
    pub warnings: Problems,
}

impl Loaded {
    pub fn all_warnings(levels: Vec<Self>) -> Problems {
        let mut all = Problems::default();
        levels
            .into_iter()
            .for_each(|level| all.absorb(level.warnings));
        all
    }
}

impl LevelSource {
    pub fn with_default_loot(level: Source) -> Self {
        Self {
            level,
            loot: builtin::default_loot(),
        }
    }
}

impl Pack {
    /// With the built-in data.
    pub fn new(levels: Vec<LevelSource>) -> Self {
        Self {
            levels,
            data: builtin::data(),
        }
    }

    pub fn of_one(level: Source) -> Self {
        Self::new(vec![LevelSource::with_default_loot(level)])
    }

    /// Whether the data, and the levels at these `depths`, read the same in both, whatever their files are called.
    pub fn has_same_text(
        &self,
        other: &Self,
        depths: impl SliceIndex<[LevelSource], Output = [LevelSource]> + Clone,
    ) -> bool {
        let texts = |pack: &Self| {
            let levels = pack
                .levels
                .get(depths.clone())?
                .iter()
                .flat_map(|level_source| [&level_source.level, &level_source.loot]);
            Some(
                levels
                    .chain(&pack.data)
                    .map(|source| source.text.clone())
                    .collect::<Vec<_>>(),
            )
        };
        texts(self) == texts(other)
    }

    pub fn read_data(&self) -> Result<Data, Problems> {
        let problems = RefCell::default();
        let data = Data::read(&self.data, &problems);
        if problems.borrow().has_errors() {
            Err(problems.into_inner())
        } else {
            Ok(data)
        }
    }

    /// Parses the level at `depth`, which must be in the book.
    pub fn load(&self, depth: usize) -> Result<Loaded, Problems> {
        let problems = RefCell::default();
        let level = read_level(
            &self.levels[depth].level,
            &Ok(self.levels[depth].loot.clone()),
            &Data::read(&self.data, &problems),
            &problems,
        );
        match level {
            Some(level) => Ok(Loaded {
                level: Arc::new(level),
                warnings: problems.into_inner(),
            }),
            None => Err(problems.into_inner()),
        }
    }

    /// Parses every level, so that a mistake in the last is told before the first is played.
    pub fn load_all(&self) -> Result<Vec<Loaded>, Problems> {
        let (mut levels, mut problems) = (Vec::new(), Problems::default());
        for depth in 0..self.levels.len() {
            match self.load(depth) {
                Ok(loaded) => levels.push(loaded),
                Err(found) => problems.absorb(found),
            }
        }
        if problems.is_empty() {
            Ok(levels)
        } else {
            Err(problems)
        }
    }
}
