//! Keeping runs and scores on the host, and getting back all that can be got.

mod folder;
mod list;
mod reading;
mod resume;
mod saver;
pub mod scores;
mod writer;

pub use folder::{REPLAY, remove_run};
pub use list::{SavedRun, saved_runs};
pub use reading::read_replay;
pub use resume::{CannotResume, resume};
pub use saver::Saver;
pub use writer::{Destination, Update};
