//! What there is to say about one level.

use crate::content::Problems;
use crate::content::files::SideFile;
use crate::rules::adventure::{Adventure, Seed};
use crate::solver::{Explanation, Obstacle, Verdict};

/// Everything that `check` prints about one file.
pub struct Report {
    pub file: String,
    /// `None` for a level.
    pub side_file: Option<SideFile>,
    /// The seed that was asked for.
    pub seed: Seed,
    /// How many seeds were asked for, with `--seeds`.
    pub seeds: Option<u64>,
    pub problems: Problems,
    /// `None` if the level does not load.
    pub finding: Option<Finding>,
    pub explanation: Option<Explanation>,
    /// What stops the hero, if the level cannot be won.
    pub obstacles: Vec<Obstacle>,
}

/// The solver's verdict on a level, on the worst of the seeds that were tried.
pub struct Finding {
    pub start: Adventure,
    pub verdict: Verdict,
    pub winnable_seeds: u64,
}

impl Report {
    pub fn is_of_a_sound_side_file(&self) -> bool {
        self.side_file.is_some() && !self.problems.has_errors()
    }
}

impl Finding {
    pub fn new(start: Adventure, verdict: Verdict) -> Self {
        Self {
            winnable_seeds: matches!(verdict, Verdict::Winnable(_)).into(),
            start,
            verdict,
        }
    }

    /// The worse of two, or on a tie that of the lower seed, so the order of merging does not matter.
    pub fn merge(self, other: Self) -> Self {
        Self {
            winnable_seeds: self.winnable_seeds + other.winnable_seeds,
            ..std::cmp::min_by_key(self, other, Self::rank)
        }
    }

    /// Lower is worse.
    fn rank(&self) -> (u8, u64) {
        let kind = match self.verdict {
            Verdict::Unwinnable(_) => 0,
            Verdict::Unknown => 1,
            Verdict::Winnable(_) => 2,
        };
        (kind, self.start.seed())
    }
}
