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
