//! The one loop under every front end.
//!
//! A [`Game`] takes a request, lets the bots answer, narrates and records. An [`App`] puts saving,
//! reloading, hints and menus round it. The screen and `--plain` only show an `App` and pass it choices.

mod app;
mod hint;
mod history;
pub mod home;
mod jobs;
pub mod keys;
mod launch;
mod log;
mod map_view;
pub mod menus;
mod playback;
mod playthrough;
mod saver;
pub mod saves;
pub mod scores;
pub mod settings;
#[cfg(test)]
pub mod testing;
mod travel;
mod watch;

#[cfg(test)]
mod tests;

pub use app::{Act, App, FrontEndTask, OddsCache, Options, word_save_status};
pub use jobs::{Inbox, JobResult, Post};
pub use launch::{Launch, Lineup, fresh_seed};
pub use log::Log;
pub use map_view::MapView;
pub use playback::Playback;
pub use playthrough::{Beat, Clash, Game, Request};
