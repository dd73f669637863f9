//! Writing to the terminal, and asking it for reports.

use std::fs::File;
use std::io::{self, Write};
use std::os::fd::AsFd;

/// Presses, drags and all motion; then the two forms that reach past column 223, the better one last.
const MOUSE_ON: &str = "\x1b[?1000h\x1b[?1002h\x1b[?1003h\x1b[?1015h\x1b[?1006h";
const MOUSE_OFF: &str = "\x1b[?1006l\x1b[?1015l\x1b[?1003l\x1b[?1002l\x1b[?1000l";
const PASTE_MARKS_ON: &str = "\x1b[?2004h";
const PASTE_MARKS_OFF: &str = "\x1b[?2004l";

/// Standard output without its line buffer, so that a frame is one write.
pub fn screen() -> io::Result<impl Write + 'static> {
    Ok(File::from(io::stdout().as_fd().try_clone_to_owned()?))
}

pub fn report_mouse(wanted: bool) -> io::Result<()> {
    send(if wanted { MOUSE_ON } else { MOUSE_OFF })
}

/// Bracketed paste: the terminal marks where pasted text starts and ends.
pub fn mark_pastes(wanted: bool) -> io::Result<()> {
    if wanted {
        send(PASTE_MARKS_ON)
    } else {
        send(PASTE_MARKS_OFF)
    }
}

fn send(codes: &str) -> io::Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(codes.as_bytes())?;
    out.flush()
}
