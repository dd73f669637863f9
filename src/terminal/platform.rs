//! All that differs between Unix and other systems.

pub use system::*;

#[cfg(unix)]
mod system {
    use std::fs::File;
    use std::io;
    use std::os::fd::AsFd;
    use std::sync::mpsc::Sender;
    use std::thread;

    use rustix::event::{PollFd, PollFlags, poll};
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
    use signal_hook::iterator::Signals;

    use crate::terminal::Event;

    /// Standard output without its line buffer, so that a frame is one write.
    pub fn screen() -> io::Result<impl io::Write + 'static> {
        Ok(File::from(io::stdout().as_fd().try_clone_to_owned()?))
    }

    pub fn forward_signals(inbox: Sender<Event>) -> io::Result<()> {
        let mut signals = Signals::new([SIGTERM, SIGINT, SIGQUIT, SIGHUP, SIGTSTP, SIGCONT])?;
        let input_for = |signal| match signal {
            SIGTSTP => Event::Suspend,
            SIGCONT => Event::Resume,
            // The code that a shell gives for death by that signal.
            _ => Event::Stop(128 + signal as u8),
        };
        thread::spawn(move || {
            signals
                .forever()
                .try_for_each(|signal| inbox.send(input_for(signal)))
        });
        Ok(())
    }

    /// A closed window need not bring a SIGHUP, and crossterm's read spins on it rather than failing.
    pub fn forward_hang_up(inbox: Sender<Event>) {
        thread::spawn(move || {
            // With no events asked for, only a hang-up or an error ends the wait.
            while poll(&mut [PollFd::new(&io::stdin(), PollFlags::empty())], None)
                == Err(rustix::io::Errno::INTR)
            {}
            // Some systems cannot poll a terminal, and say so at once.
            if !io::IsTerminal::is_terminal(&io::stdin())
                || crossterm::terminal::window_size().is_err()
            {
                _ = inbox.send(Event::Stop(128 + SIGHUP as u8));
            }
        });
    }

    pub fn stop_until_continued() {
        _ = signal_hook::low_level::emulate_default_handler(SIGTSTP);
    }
}

#[cfg(not(unix))]
mod system {
    use std::io;
    use std::sync::mpsc::Sender;

    use crate::terminal::Event;

    pub fn screen() -> io::Result<impl io::Write + 'static> {
        Ok(io::stdout())
    }

    pub fn forward_signals(_: Sender<Event>) -> io::Result<()> {
        Ok(())
    }

    pub fn forward_hang_up(_: Sender<Event>) {}

    pub fn stop_until_continued() {}
}
