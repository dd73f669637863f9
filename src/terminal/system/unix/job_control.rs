//! Stopping as a shell expects, and leaving the terminal alone while the shell has it.
//!
//! The three signals that stop a job get no handler. They are blocked, and one is let through only
//! when the terminal has been given back. So the system still decides whether to stop: it does not
//! when there is no shell above that could continue the job.

use std::{io, thread};

use nix::sys::signal::{self, SigSet, Signal};
use nix::sys::termios::{self, LocalFlags};
use nix::unistd;

use crate::terminal::event::Reach;

/// To be called before any thread is started: each inherits what is blocked.
pub fn block_stop_signals() -> io::Result<()> {
    let stops = [Signal::SIGTSTP, Signal::SIGTTIN, Signal::SIGTTOU];
    Ok(SigSet::from_iter(stops).thread_block()?)
}

/// Calls `tell` whenever another program asks this one to stop.
pub fn on_request_to_stop(tell: impl Fn() + Send + 'static) -> io::Result<()> {
    thread::Builder::new().spawn(move || {
        while SigSet::from(Signal::SIGTSTP).wait().is_ok() {
            tell();
        }
    })?;
    Ok(())
}

/// Returns when the program is continued, or at once if nobody could continue it.
pub fn suspend(reach: Reach) {
    // On a terminal that is not the one that controls it, the job is not the player's to stop.
    let has_job_control = unistd::tcgetpgrp(io::stdin()).is_ok();
    if has_job_control || matches!(reach, Reach::ThisProcess) {
        stop(Signal::SIGTSTP, reach);
    }
}

/// Stops as any job does that needs the terminal while it is in the background.
pub fn stop_for_the_terminal() {
    stop(Signal::SIGTTOU, Reach::WholeJob);
}

fn stop(signal: Signal, reach: Reach) {
    // These calls fail only for a signal or a process that does not exist.
    let only_this = SigSet::from(signal);
    _ = only_this.thread_unblock();
    _ = match reach {
        Reach::WholeJob => signal::killpg(unistd::getpgrp(), signal),
        Reach::ThisProcess => signal::raise(signal),
    };
    _ = only_this.thread_block();
}

/// Whether the terminal belongs to another job, such as the shell.
pub fn is_in_background() -> bool {
    let Ok(owner) = unistd::tcgetpgrp(io::stdin()) else {
        return false;
    };
    owner.as_raw() > 0 && owner != unistd::getpgrp()
}

/// False when a shell has taken the terminal and has set line modes of its own.
pub fn may_reset_line_modes() -> bool {
    let is_still_raw = termios::tcgetattr(io::stdin())
        .is_ok_and(|modes| !modes.local_flags.contains(LocalFlags::ISIG));
    is_still_raw || !is_in_background()
}
