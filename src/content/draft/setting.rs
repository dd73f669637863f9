//! What lies beside a level's file.

use crate::content::{Data, Problem, Source, builtin};

/// The data and loot that the level is loaded with. The default is the built-in ones.
#[derive(Clone)]
pub struct Setting {
    pub data: Data,
    pub loot: Result<Source, Problem>,
}

impl Default for Setting {
    fn default() -> Self {
        Self {
            data: Data::default(),
            loot: Ok(builtin::default_loot()),
        }
    }
}
