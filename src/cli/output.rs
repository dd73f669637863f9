//! Results on standard output, problems on standard error, and the exit codes.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};

use crate::content::Problems;
use crate::rules::crawl::{ByColour, Colour};
use crate::rules::points::Points;

pub const BAD_INPUT: u8 = 1;
pub const UNDECIDED: u8 = 3;

/// Bad usage that clap cannot see. It exits with 2, as clap's own errors do.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Misuse(String);

pub fn misuse(message: impl Display) -> anyhow::Error {
    Misuse(message.to_string()).into()
}

/// A closed pipe is no error: the reader has had enough, and the exit code must still tell the result.
pub fn print(lines: impl IntoIterator<Item = impl Display>) -> Result<ExitCode> {
    match write_lines(lines) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(ExitCode::SUCCESS),
    }
}

fn write_lines(lines: impl IntoIterator<Item = impl Display>) -> io::Result<()> {
    let mut out = io::BufWriter::new(io::stdout().lock());
    for line in lines {
        writeln!(out, "{line}")?;
    }
    out.flush()
}

pub fn complain(message: impl Display) {
    _ = writeln!(io::stderr(), "{message}");
}

pub fn warn_of(problems: &Problems) {
    if !problems.is_empty() {
        complain(format_args!("{problems}\n"));
    }
}

/// On standard error, and only if that is a terminal.
pub fn progress_bar(length: u64, of_what: &'static str) -> ProgressBar {
    if !io::stderr().is_terminal() {
        return ProgressBar::hidden();
    }
    let style = ProgressStyle::with_template("[{bar:40}] {pos}/{len} {msg}")
        .expect("the template is valid");
    ProgressBar::new(length)
        .with_style(style.progress_chars("#>-"))
        .with_message(of_what)
}

/// A JSON number with no trailing `.0`.
pub fn json_number(points: Points) -> serde_json::Value {
    if points == points.floor() {
        (points.hundredths() / 100).into()
    } else {
        points.approximate().into()
    }
}

pub fn json_keyring(keys: ByColour<u32>) -> serde_json::Value {
    let counts = Colour::ALL.map(|colour| (colour.name(), keys[colour]));
    serde_json::Value::from_iter(counts)
}
