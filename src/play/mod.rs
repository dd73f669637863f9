//! The one loop under every front end.
//!
//! A [`Game`] takes a request, lets the bots answer, narrates and records. An [`App`] puts saving,
//! reloading, hints and menus round it. The screen and `--plain` only show an `App` and pass it choices.

mod app;
mod errands;
mod game;
mod launch;
mod log;
pub mod menus;
mod playback;
pub mod script;
mod survey;
mod timeline;
mod travel;
mod watch;

#[cfg(test)]
mod tests;

pub use app::{Act, App, FrontEndTask, Oddsmaker, Options, word_news};
pub use errands::{Inbox, Post, Wake};
pub use game::{Beat, Clash, Game, Request};
pub use launch::{Launch, Lineup, fresh_seed};
pub use log::Log;
pub use playback::Playback;
pub use survey::Survey;
