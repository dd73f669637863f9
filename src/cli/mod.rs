//! The command line: a file for each subcommand.

mod arena;
mod cards;
mod check;
mod files;
mod generate;
mod manuals;
mod play;
mod replay;
mod run;
mod simulate;

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::error::ErrorKind;
use clap::{Args, CommandFactory, Parser, Subcommand};
use indicatif::{ProgressBar, ProgressStyle};

use crate::content::{Problem, Problems, clean};
use crate::game::Launch;
use crate::rules::adventure::Seed;
use crate::rules::points::Points;
use play::Opening;

const BAD_INPUT: u8 = 1;
const UNDECIDED: u8 = 3;

const EXAMPLES: &str = "\
Examples:
  undercoil                                 the title menu
  undercoil continue                        back into the run played last
  undercoil new mine.txt                    a starter level to edit
  undercoil mine.txt                        play it; it reloads as you save
  undercoil check mine.txt --explain        prove that it can be won
  undercoil run mine.txt --moves 'right right cast'
  undercoil arena duel --two-players
  undercoil --plain                         as lines of text, for screen readers

Exit codes: 0 fine, 1 bad input or an unwinnable level, 2 bad usage, 3 the solver could not tell.";

/// A terminal dungeon crawler with exact forecasts, undo, and levels that are plain text files
#[derive(Parser)]
#[command(name = "undercoil", version, after_help = EXAMPLES)]
struct Cli {
    /// A level file to play, or a folder of them
    path: Option<PathBuf>,
    #[command(flatten)]
    shared: Shared,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Args, Clone, Copy)]
#[command(next_display_order = 100)]
struct Shared {
    /// Fixes the treasure and the dice. Without it, play draws a fresh seed and the tools use 0
    #[arg(long, global = true, value_name = "N")]
    seed: Option<u64>,
    /// Play as lines of text and numbered choices, for screen readers and pipes
    #[arg(long, global = true)]
    plain: bool,
    /// Draw only ASCII characters
    #[arg(long, global = true)]
    ascii: bool,
    /// Start runs with undo and redo turned off
    #[arg(long, global = true)]
    ironman: bool,
}

impl Shared {
    /// The seed of `run` and `check`, which must agree for a solution to replay.
    fn repeatable_seed(self) -> Seed {
        self.seed.map_or(Seed::Fallback(0), Seed::Chosen)
    }
}

#[derive(Subcommand)]
enum Command {
    /// Go straight back into the run played last
    Continue,
    /// Play moves without a screen, and print the log and the map
    Run(run::Run),
    /// Report the problems in levels, and prove whether each can be won
    Check(check::Check),
    /// Write a starter level, with notes on how to change it
    New { path: PathBuf },
    /// Write the built-in levels, loot and data as files
    Export { dir: PathBuf },
    /// Print a level that is proven winnable
    Generate(generate::Generate),
    /// Watch a recorded run, or check it against the rules
    Replay(replay::Replay),
    /// Play one battle, duel or card match by itself
    Arena(arena::Arena),
    /// Set computer players against each other
    Simulate(simulate::Simulate),
    /// Run a GwentStone JSON script, and print the JSON result
    Cards(cards::Cards),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
    /// Print the manual page
    Man,
}

/// The whole program. It is public only so that the binary can call it.
pub fn main() -> ExitCode {
    let error = match dispatch(Cli::parse()) {
        Ok(code) => return code,
        Err(error) => error,
    };
    match error.downcast_ref::<clap::Error>() {
        Some(usage) => usage.exit(),
        None if error
            .downcast_ref::<io::Error>()
            .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) =>
        {
            return ExitCode::SUCCESS;
        }
        None if error.is::<Problems>() => complain(error),
        None => format!("error: {error:#}")
            .lines()
            .map(clean)
            .for_each(complain),
    }
    BAD_INPUT.into()
}

fn dispatch(
    Cli {
        path,
        shared,
        command,
    }: Cli,
) -> Result<ExitCode> {
    match (command, path) {
        (None, None) => play::open(Opening::Title, shared),
        (None, Some(path)) => play::open(Opening::Start(Launch::Path(path)), shared),
        (Some(_), Some(_)) => Err(misuse("give either a PATH to play or a subcommand")),
        (Some(command), None) => match command {
            Command::Continue => play::open(Opening::Continue, shared),
            Command::Run(run) => run.execute(shared),
            Command::Check(check) => check.execute(shared),
            Command::New { path } => files::new(&path),
            Command::Export { dir } => files::export(&dir),
            Command::Generate(generate) => generate.execute(shared),
            Command::Replay(replay) => replay.execute(shared),
            Command::Arena(arena) => arena.execute(shared),
            Command::Simulate(simulate) => simulate.execute(shared),
            Command::Cards(cards) => cards.execute(),
            Command::Completions { shell } => manuals::completions(shell),
            Command::Man => manuals::man(),
        },
    }
}

/// An error that exits with 2, as clap's own do.
fn misuse(message: impl Display) -> anyhow::Error {
    Cli::command()
        .error(ErrorKind::InvalidValue, message)
        .into()
}

fn problem(problem: Problem) -> anyhow::Error {
    Problems::from(problem).into()
}

/// Unlike `println!`, this gives an error for a closed pipe rather than a panic.
fn print(lines: impl IntoIterator<Item = impl Display>) -> Result<ExitCode> {
    let mut out = io::BufWriter::new(io::stdout().lock());
    lines
        .into_iter()
        .try_for_each(|line| writeln!(out, "{line}"))?;
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}

fn complain(message: impl Display) {
    _ = writeln!(io::stderr(), "{message}");
}

fn warn_of(problems: &Problems) {
    if !problems.is_empty() {
        complain(format_args!("{problems}\n"));
    }
}

/// On standard error, and only if that is a terminal.
fn progress_bar(length: u64, of_what: &'static str) -> ProgressBar {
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
fn json_number(points: Points) -> serde_json::Value {
    if points == points.floor() {
        (points.hundredths() / 100).into()
    } else {
        points.approximate().into()
    }
}
