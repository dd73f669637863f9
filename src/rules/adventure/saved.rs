//! A run as the rules' own types write it, read back with no validation.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Adventure, Arena, Level, Progress, Run};
use crate::rules::crawl::{Crawl, CrawlState};

/// A run without its level, which is saved once rather than with every move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Saved {
    Adventure {
        changes: Box<CrawlState>,
        progress: Progress,
    },
    Arena(Box<Arena>),
}

impl Run {
    pub fn save(&self) -> Saved {
        match self {
            Self::Adventure(adventure) => Saved::Adventure {
                changes: Box::new(adventure.crawl.state().clone()),
                progress: adventure.progress.clone(),
            },
            Self::Arena(arena) => Saved::Arena(arena.clone()),
        }
    }

    /// Puts a saved run back on its level, which `level_at` gives from its depth.
    pub fn resume<E>(
        saved: Saved,
        level_at: impl FnOnce(usize) -> Result<Arc<Level>, E>,
    ) -> Result<Self, E> {
        Ok(match saved {
            Saved::Adventure { changes, progress } => {
                let level = level_at(progress.arrival.depth)?;
                let crawl = Crawl::deal(
                    level.map.clone(),
                    progress.arrival.seed.for_level(&level),
                    *changes,
                );
                Self::Adventure(Box::new(Adventure {
                    level,
                    crawl,
                    progress,
                }))
            }
            Saved::Arena(arena) => Self::Arena(arena),
        })
    }
}
