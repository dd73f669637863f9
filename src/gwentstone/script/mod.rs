//! A GwentStone JSON script, and reading one.

mod action;
mod commands;
mod games;
mod json;
mod raw;
mod read;

pub(super) use action::{Action, Keys, NO_SUCH_INDEX, Query, Request, Seat};
pub use games::Script;
pub(super) use games::{Face, Game};
pub use read::MOST_SCRIPT_BYTES;
