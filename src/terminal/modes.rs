//! Taking the terminal, and giving it back as it was, whatever happens.

use std::io::{self, Write};
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{panic, process};

use base64::prelude::{BASE64_STANDARD, Engine};
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};

use super::system;

const PANIC_EXIT_CODE: i32 = 101;

static IS_TAKEN: AtomicBool = AtomicBool::new(false);
static HAS_MOUSE: AtomicBool = AtomicBool::new(false);

/// The terminal is ours for as long as this lives.
pub struct Terminal {
    screen: Box<dyn Write>,
}

impl Terminal {
    pub fn take() -> io::Result<Self> {
        static PANIC_HOOK: Once = Once::new();
        PANIC_HOOK.call_once(restore_on_panic);
        let taken = Self {
            screen: Box::new(system::screen()?),
        };
        // If `restore` left the line modes to a shell, crossterm believes that they are still raw.
        if cfg!(unix) {
            terminal::disable_raw_mode()?;
        }
        terminal::enable_raw_mode()?;
        IS_TAKEN.store(true, Ordering::SeqCst);
        execute!(io::stdout(), EnterAlternateScreen, cursor::Hide)?;
        system::mark_pastes(true)?;
        Ok(taken)
    }

    pub fn capture_mouse(&mut self, wanted: bool) -> io::Result<()> {
        let had_it = HAS_MOUSE.swap(wanted, Ordering::SeqCst);
        if had_it != wanted {
            system::report_mouse(wanted)?;
        }
        Ok(())
    }

    /// Asks for `text` to be put on the clipboard, by OSC 52. Not every terminal will.
    pub fn copy(&mut self, text: &str) -> io::Result<()> {
        self.write(format!("\x1b]52;c;{}\x07", BASE64_STANDARD.encode(text)).as_bytes())
    }

    pub fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.screen.write_all(bytes)?;
        self.screen.flush()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

/// A panic on any thread ends the program: play cannot go on once the screen has been given back.
fn restore_on_panic() {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        restore();
        report(panic);
        process::exit(PANIC_EXIT_CODE);
    }));
}

/// Happens once however many paths lead here. Failures are ignored: the window may be gone.
fn restore() {
    if !IS_TAKEN.swap(false, Ordering::SeqCst) {
        return;
    }
    if HAS_MOUSE.swap(false, Ordering::SeqCst) {
        _ = system::report_mouse(false);
    }
    _ = system::mark_pastes(false);
    _ = execute!(
        io::stdout(),
        SetAttribute(Attribute::Reset),
        LeaveAlternateScreen,
        cursor::Show
    );
    if system::may_reset_line_modes() {
        _ = terminal::disable_raw_mode();
    }
}
