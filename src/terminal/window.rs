//! Whether there is a window to play in, and how large it is.

use std::env;
use std::io::{self, IsTerminal};

use anyhow::{Result, ensure};
use ratatui::layout::Size;

/// Taken when nothing says how large the window is, as on a serial line.
const USUAL: Size = Size::new(80, 24);
/// Larger windows are used only this far, so that a wild size cannot ask for gigabytes.
const LARGEST: Size = Size::new(1_000, 400);
const OTHER_WAYS: &str = "Use `undercoil --plain` to play as lines of text, \
    or `undercoil run PATH --moves ...` to play a list of moves.";

pub fn check() -> Result<()> {
    ensure!(
        is_open(),
        "the full-screen game needs a terminal for its input and output.\n{OTHER_WAYS}"
    );
    ensure!(
        env::var_os("TERM").is_none_or(|name| name != "dumb"),
        "the full-screen game needs a terminal that can move its cursor, and TERM is `dumb`.\n{OTHER_WAYS}"
    );
    Ok(())
}

pub fn is_open() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

pub fn size() -> Size {
    let (mut width, mut height) = crossterm::terminal::size().unwrap_or_default();
    if width == 0 {
        width = length_in("COLUMNS").unwrap_or(USUAL.width);
    }
    if height == 0 {
        height = length_in("LINES").unwrap_or(USUAL.height);
    }
    Size::new(width.min(LARGEST.width), height.min(LARGEST.height))
}

fn length_in(variable: &str) -> Option<u16> {
    let length = env::var(variable).ok()?.parse().ok();
    length.filter(|&length| length > 0)
}
