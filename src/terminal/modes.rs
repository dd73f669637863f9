//! Taking the terminal, and giving it back as it was, whatever happens.

use std::io::{self, Write};
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{panic, process};

use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use ratatui::layout::Size;

use super::platform;

/// Larger windows are used only this far, so that a wild size cannot ask for gigabytes.
const LARGEST: Size = Size::new(1_000, 400);
const PANIC_EXIT_CODE: i32 = 101;

static IS_TAKEN: AtomicBool = AtomicBool::new(false);
static HAS_MOUSE: AtomicBool = AtomicBool::new(false);

/// The terminal is ours for as long as this lives.
pub struct Terminal(Box<dyn Write>);

impl Terminal {
    pub fn take() -> io::Result<Self> {
        static PANIC_HOOK: Once = Once::new();
        PANIC_HOOK.call_once(|| {
            let report = panic::take_hook();
            // On whichever thread: play cannot go on once the screen has been given back.
            panic::set_hook(Box::new(move |panic| {
                restore();
                report(panic);
                process::exit(PANIC_EXIT_CODE);
            }));
        });
        let taken = Self(Box::new(platform::screen()?));
        terminal::enable_raw_mode()?;
        IS_TAKEN.store(true, Ordering::SeqCst);
        execute!(io::stdout(), EnterAlternateScreen, cursor::Hide)?;
        Ok(taken)
    }

    pub fn capture_mouse(&mut self, wanted: bool) -> io::Result<()> {
        match (HAS_MOUSE.swap(wanted, Ordering::SeqCst), wanted) {
            (false, true) => execute!(io::stdout(), EnableMouseCapture),
            (true, false) => execute!(io::stdout(), DisableMouseCapture),
            _ => Ok(()),
        }
    }

    pub fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.0.write_all(bytes).and_then(|()| self.0.flush())
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

/// Happens once however many paths lead here. Failures are ignored: the window may be gone.
fn restore() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        if HAS_MOUSE.swap(false, Ordering::SeqCst) {
            _ = execute!(io::stdout(), DisableMouseCapture);
        }
        _ = execute!(
            io::stdout(),
            SetAttribute(Attribute::Reset),
            LeaveAlternateScreen,
            cursor::Show
        );
        _ = terminal::disable_raw_mode();
    }
}

pub fn size() -> Size {
    let (columns, rows) = terminal::size().unwrap_or_default();
    Size::new(columns.min(LARGEST.width), rows.min(LARGEST.height))
}
