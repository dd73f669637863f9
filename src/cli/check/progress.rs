//! A line that says what a long check is busy with.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

/// A check that is over sooner shows nothing.
const PATIENCE: Duration = Duration::from_millis(500);
const TICK: Duration = Duration::from_millis(200);

/// On standard error, and only if that is a terminal.
pub struct Progress {
    line: ProgressBar,
}

impl Progress {
    /// The line is gone again when `work` is done.
    pub fn during<T>(file: &str, work: impl FnOnce(&Self) -> T) -> T {
        let style = ProgressStyle::with_template("{spinner} {elapsed:>3} {prefix}: {wide_msg}")
            .expect("the template is valid");
        let line = ProgressBar::hidden()
            .with_style(style.tick_chars("|/-\\ "))
            .with_prefix(file.to_owned());
        let progress = Self { line };
        if !io::stderr().is_terminal() {
            return work(&progress);
        }
        thread::scope(|scope| {
            let (_working, done) = mpsc::channel::<()>();
            let line = &progress.line;
            scope.spawn(move || {
                let is_busy_after =
                    |wait| done.recv_timeout(wait) == Err(RecvTimeoutError::Timeout);
                if is_busy_after(PATIENCE) {
                    line.set_draw_target(ProgressDrawTarget::stderr());
                    while is_busy_after(TICK) {
                        line.tick();
                    }
                    line.finish_and_clear();
                }
            });
            work(&progress)
        })
    }

    pub fn say(&self, doing: impl Into<String>) {
        self.line.set_message(doing.into());
    }
}
