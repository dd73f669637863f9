//! The running game, under every front end.
//!
//! A [`Game`] is one run: it takes a request, lets the computer answer, narrates and records. An
//! [`App`] puts saving, reloading, hints and menus round it, and reaches the machine only through a
//! [`Host`]. The screens and `--plain` only show an `App` and pass it choices.

mod advisor;
mod app;
mod autosave;
mod contest_view;
mod cues;
mod decisions;
mod descent;
mod digger;
pub mod editor;
mod fog;
mod given;
mod help_used;
mod hint;
mod history;
pub mod host;
mod job_result;
mod journal;
pub mod keys;
mod launch;
mod levels;
mod lineup;
mod log;
mod map_view;
pub mod menus;
mod odds;
mod playback;
mod playthrough;
mod reload;
mod request;
mod result_line;
mod saving;
pub mod search;
pub mod settings;
mod travel;
mod tutor;

#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

pub use app::{App, Opening, Options};
pub use cues::Beat;
pub use given::GivenFile;
pub use host::Host;
pub use job_result::{JobResult, Post};
pub use launch::Launch;
pub use lineup::{BattleLineup, Lineup};
pub use log::{Log, Told};
pub use map_view::MapView;
pub use menus::{Act, FrontEndTask};
pub use odds::OddsCache;
pub use playback::Playback;
pub use playthrough::Game;
pub use request::Request;
pub use tutor::Tutor;
