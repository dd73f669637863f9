//! The terminal: its modes, its keys and signals, its escape codes, and the event loop.

#[cfg(unix)]
mod decoder;
mod event;
mod event_loop;
mod modes;
mod output;
mod pen;
mod system;
mod window;
mod writer;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;

#[cfg(any(test, feature = "harness"))]
pub use output::Output;

use crate::content::clean;
use crate::game::Post;
use crate::screens::Ui;
use system::Inbox;

/// Opens the game, and plays it on the whole screen until the player quits.
///
/// `open` comes first, so that a mistake in a file is told before the screen is taken.
pub fn run(open: impl FnOnce(Post) -> Result<Ui>) -> Result<ExitCode> {
    let mut inbox = Inbox::new()?;
    let mut ui = open(inbox.post())?;
    let ending = window::check().and_then(|()| Ok(event_loop::play(&mut ui, &mut inbox)?));
    for line in ui.close() {
        // The window may be gone.
        _ = writeln!(io::stderr(), "{}", clean(&line.text));
    }
    ending
}
