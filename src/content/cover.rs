//! What a pack says of itself.

use std::ops::Range;

use super::{Problems, Source};
use crate::rules::Text;

/// A pack's title and chapters.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cover {
    /// The `pack.toml` that it was read from.
    pub file: Option<Source>,
    pub title: Option<Text>,
    pub author: Option<Text>,
    pub description: Option<Text>,
    /// In order. Each level is in exactly one.
    pub chapters: Vec<Chapter>,
    /// Warnings about the pack as a whole, such as a file that was skipped.
    pub notes: Problems,
}

/// Levels that follow one another, and belong together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chapter {
    pub title: Option<Text>,
    /// Their depths.
    pub levels: Range<usize>,
}

impl Cover {
    /// For `count` levels in one chapter, with no titles.
    pub fn blank(count: usize) -> Self {
        let chapter = Chapter {
            title: None,
            levels: 0..count,
        };
        Self {
            chapters: vec![chapter],
            ..Self::default()
        }
    }
}
