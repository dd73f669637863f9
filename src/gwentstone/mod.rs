//! The runner of GwentStone JSON scripts.

mod official;
pub mod run;
pub mod script;
