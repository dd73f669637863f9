//! The entries of `scores.json` in version 2.

use serde::{Deserialize, Serialize};

use crate::formats::v1;

/// An entry of version 1 reads as one without a medal.
#[derive(Serialize, Deserialize)]
pub struct LevelScore {
    #[serde(flatten)]
    pub best: v1::scores::LevelScore,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub medal: bool,
}

/// A run of the Descent.
#[derive(Serialize, Deserialize)]
pub struct DescentScore {
    pub seed: String,
    pub daily: bool,
    pub ironman: bool,
    pub floors: u32,
    pub health: v1::Points,
    pub undos: u32,
    pub hints: u32,
    /// The gifts of might, magic, guard, life and fortune.
    pub build: [u8; 5],
}
