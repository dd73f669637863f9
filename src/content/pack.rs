//! A list of levels with their loot and data: as text, and as read.

use std::cell::RefCell;
use std::sync::Arc;

use super::level::{Billing, read_level};
use super::{Cover, Data, Problem, Problems, Proof, Source, builtin};
use crate::rules::adventure::Level;

/// The text of one level, of its loot and of its proof.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelSource {
    pub level: Source,
    /// A loot file that cannot be read is a problem only for a level that uses it.
    pub loot: Result<Source, Problem>,
    /// `None` if the level has no `.moves` beside it.
    pub proof: Option<Result<Source, Problem>>,
    /// What its pack says of it.
    pub billing: Billing,
}

/// Levels in the order that they are played, as text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pack {
    pub levels: Vec<LevelSource>,
    /// The built-in data as it was when the pack was made, then any that overrides it.
    pub data: Vec<Source>,
    pub cover: Cover,
}

/// A level that has been read, and what its files were warned of.
#[derive(Clone, Debug)]
pub struct Loaded {
    pub level: Arc<Level>,
    pub proof: Option<Proof>,
    pub warnings: Problems,
}

/// A level as it was read, with the file that it was read from.
#[derive(Clone, Debug, PartialEq)]
pub struct PackLevel {
    pub file: Source,
    pub level: Arc<Level>,
    pub proof: Option<Proof>,
}

/// A pack with every level read. A run keeps one, so it outlives the files and the loader.
#[derive(Clone, Debug, PartialEq)]
pub struct LoadedPack {
    pub levels: Vec<PackLevel>,
    pub data: Vec<Source>,
}

impl LevelSource {
    pub fn with_default_loot(level: Source) -> Self {
        Self {
            level,
            loot: Ok(builtin::default_loot()),
            proof: None,
            billing: Billing::default(),
        }
    }

    /// `problems` are those of the data, to be told together with the level's own.
    pub(super) fn load(&self, data: &Data, problems: Problems) -> Result<Loaded, Problems> {
        let problems = RefCell::new(problems);
        let level = read_level(&self.level, &self.loot, data, &problems);
        let mut problems = problems.into_inner();
        let Some(mut level) = level else {
            return Err(problems);
        };
        self.billing.clone().apply_to(&mut level);
        Ok(Loaded {
            level: Arc::new(level),
            proof: self.read_proof(&mut problems),
            warnings: problems,
        })
    }

    fn read_proof(&self, warnings: &mut Problems) -> Option<Proof> {
        let proof = self.proof.clone()?.and_then(|file| Proof::read(&file));
        proof.map_err(|problem| warnings.warn(|| problem)).ok()
    }
}

impl Pack {
    /// With the built-in data.
    pub fn new(levels: Vec<LevelSource>) -> Self {
        Self::with_data(levels, builtin::data())
    }

    /// In one chapter, which has no title.
    pub fn with_data(levels: Vec<LevelSource>, data: Vec<Source>) -> Self {
        Self {
            cover: Cover::blank(levels.len()),
            levels,
            data,
        }
    }

    pub fn of_one(level: Source) -> Self {
        Self::new(vec![LevelSource::with_default_loot(level)])
    }

    pub fn read_data(&self) -> Result<Data, Problems> {
        let (data, problems) = Data::read(&self.data);
        if problems.has_errors() {
            Err(problems)
        } else {
            Ok(data)
        }
    }

    /// Reads the level at `depth`, which must be in the pack.
    pub fn load(&self, depth: usize) -> Result<Loaded, Problems> {
        let (data, problems) = Data::read(&self.data);
        self.levels[depth].load(&data, problems)
    }

    /// Reads every level, so that a mistake in the last is told before the first is played.
    pub fn load_all(&self) -> Result<Vec<Loaded>, Problems> {
        let (data, data_problems) = Data::read(&self.data);
        let mut levels = Vec::new();
        let mut problems = Problems::default();
        if data_problems.has_errors() {
            problems.absorb(data_problems.clone());
        }
        for source in &self.levels {
            match source.load(&data, data_problems.clone()) {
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

    /// Every level as read, and all of their warnings.
    pub fn load_whole(&self) -> Result<(LoadedPack, Problems), Problems> {
        let mut pack = LoadedPack {
            levels: Vec::new(),
            data: self.data.clone(),
        };
        let mut warnings = self.cover.notes.clone();
        for (source, loaded) in self.levels.iter().zip(self.load_all()?) {
            pack.levels.push(PackLevel {
                file: source.level.clone(),
                level: loaded.level,
                proof: loaded.proof,
            });
            warnings.absorb(loaded.warnings);
        }
        Ok((pack, warnings))
    }
}

impl PackLevel {
    /// Whether both have the same text and play alike, wherever their files are.
    pub fn is_same_as(&self, other: &Self) -> bool {
        self.file.text == other.file.text && self.level == other.level
    }
}

impl LoadedPack {
    pub fn level(&self, depth: usize) -> Option<Arc<Level>> {
        Some(self.levels.get(depth)?.level.clone())
    }

    /// Reads one more level with this pack's own data.
    pub fn read_level(&self, file: Source) -> Result<PackLevel, Problems> {
        let levels = vec![LevelSource::with_default_loot(file.clone())];
        let pack = Pack::with_data(levels, self.data.clone());
        Ok(PackLevel {
            file,
            level: pack.load(0)?.level,
            proof: None,
        })
    }
}
