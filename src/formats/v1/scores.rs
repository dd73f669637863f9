//! The entries of `scores.json` in version 1.

use serde::{Deserialize, Serialize};

use super::Points;

/// The best of the wins of one level.
#[derive(Serialize, Deserialize)]
pub struct LevelScore {
    pub title: String,
    pub stars: u8,
    pub health: Points,
    pub steps: u64,
    pub undos: u32,
    pub hints: u32,
}

/// A run of endless mode.
#[derive(Serialize, Deserialize)]
pub struct Descent {
    pub depth: u32,
    pub stars: u32,
    pub seed: String,
    pub daily: bool,
}
