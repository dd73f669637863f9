//! What is asked of the generator, and what it gives back.

use std::sync::Arc;

use crate::content::moves::{self, Word};
use crate::content::{LevelSource, Pack, PackLevel, Proof, Source};
use crate::rules::adventure::{Adventure, Level, Seed};
use crate::rules::crawl::{CrawlState, Hero};
use crate::rules::points::Points;

/// The kind of run that a floor is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// The hero is refilled at each gateway, and floors keep pace with him.
    Endless,
    /// Health and gold carry on, and floors keep pace with the depth. Every fourth has a boss.
    Descent,
}

/// The hero at the top of the stairs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Newcomer {
    /// In the Descent he starts the floor exactly so, wounds and all. In endless mode he is
    /// refilled and raised, as at any gateway.
    pub hero: Hero,
    /// The floor's file gives him this, as its `[hero]`'s `gold`.
    pub gold: Points,
}

/// All that a floor depends on: equal orders give equal floors.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Order {
    /// The run's data files, which the floor is proven with.
    pub data: Vec<Source>,
    pub seed: u64,
    pub mode: Mode,
    /// Counted from 1.
    pub depth: u32,
    /// `None` for the hero who is usual at that depth, unhurt and with no gold.
    pub newcomer: Option<Newcomer>,
}

/// A level, and the proof that it can be won.
///
/// Its `[hero]` is the newcomer unhurt, so a gateway raises none of his numbers and leaves no spell
/// lying. His wounds are left to the run, as in [`Order::start_on`].
#[derive(Clone, Debug, PartialEq)]
pub struct Floor {
    pub file: Source,
    /// They win from [`Order::start_on`], make the floor's par, and meet no encounter.
    pub moves: Vec<Word>,
}

impl Order {
    /// For the hero who is usual at `depth`.
    pub fn new(data: Vec<Source>, seed: u64, mode: Mode, depth: u32) -> Self {
        Self {
            data,
            seed,
            mode,
            depth,
            newcomer: None,
        }
    }

    pub fn for_hero(self, hero: Hero, gold: Points) -> Self {
        Self {
            newcomer: Some(Newcomer { hero, gold }),
            ..self
        }
    }

    /// The newcomer on `level`, which was made for this order. `None` if no play could have led to him.
    pub fn start_on(&self, level: Arc<Level>) -> Option<Adventure> {
        let unhurt = Adventure::begin(level.clone(), Seed::Fallback(self.seed), 0);
        let Some(newcomer) = &self.newcomer else {
            return Some(unhurt);
        };
        let hero = match self.mode {
            Mode::Endless => newcomer.hero.raised_to(&level.hero),
            Mode::Descent => newcomer.hero.clone(),
        };
        let state = CrawlState {
            hero,
            ..unhurt.crawl().state().clone()
        };
        Adventure::resume(level, state, unhurt.progress().clone()).ok()
    }

    /// The newcomer on the level in `file`, if that loads and is not warned of.
    pub(super) fn start_in(&self, file: &Source) -> Option<Adventure> {
        let levels = vec![LevelSource::with_default_loot(file.clone())];
        let loaded = Pack::with_data(levels, self.data.clone()).load(0).ok()?;
        // A warning about the data is no fault of the floor.
        let warnings = loaded.warnings.shown();
        if warnings.iter().any(|warning| *warning.file == *file.name) {
            return None;
        }
        self.start_on(loaded.level)
    }

    pub(super) fn file(&self, text: &str) -> Source {
        Source::new(&format!("floor{}.txt", self.depth), text)
    }
}

impl Floor {
    /// With yellow keys in the hero's hand that it was not made to need. Its moves win all the same.
    pub fn with_spare_keys(self, keys: u32) -> Self {
        if keys == 0 {
            return self;
        }
        let text = &self.file.text;
        let (before, rest) = text.split_once("[hero]\n").unwrap_or((text, ""));
        let file = Source::new(
            &self.file.name,
            &format!("{before}[hero]\nkeys = {{ yellow = {keys} }}\n{rest}"),
        );
        Self { file, ..self }
    }

    /// Its moves, as the file that would lie beside it.
    pub fn proof_file(&self) -> Source {
        let name = format!("{}.moves", self.file.stem());
        Source::new(&name, &moves::spell_out(&self.moves))
    }

    /// `level`, which was read from this floor's file, with the moves for hints to follow.
    pub fn proving(&self, level: PackLevel) -> PackLevel {
        PackLevel {
            proof: Proof::read(&self.proof_file()).ok(),
            ..level
        }
    }
}
