//! The command line: a file for each subcommand.

mod arena;
mod cards;
mod check;
mod files;
mod flags;
mod generate;
mod manuals;
mod output;
mod play;
mod replay;
mod run;
mod sides;
mod simulate;

use std::io;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand};

use crate::content::{Problems, clean};
use flags::GlobalFlags;
use output::{BAD_INPUT, Misuse, complain, misuse};
use play::FirstScreen;

const EXAMPLES: &str = "  undercoil                                 the title menu
  undercoil continue                        back into the run played last
  undercoil descent --daily                 today's twelve floors
  undercoil edit mine.txt                   paint a level, with a live verdict
  undercoil new mine.txt                    a starter level to edit
  undercoil mine.txt                        play it; it reloads as you save
  undercoil check mine.txt --explain        prove that it can be won
  undercoil share mine.txt                  one line that a friend can play
  undercoil run mine.txt --moves 'right right cast'
  undercoil arena duel --two-players
  undercoil --plain                         as lines of text, for screen readers

Exit codes: 0 fine, 1 bad input or an unwinnable level, 2 bad usage, 3 the solver could not tell.";

/// A terminal dungeon crawler with exact forecasts, undo, and levels that are plain text files
#[derive(Parser)]
#[command(name = "undercoil", version, after_help = format!("Examples:\n{EXAMPLES}"))]
struct Cli {
    /// A level file to play, a folder of them, or a code
    path: Option<PathBuf>,
    #[command(flatten)]
    flags: GlobalFlags,
    #[command(subcommand)]
    command: Option<Command>,
}

// The doc comments in here are the program's help.
#[derive(Subcommand)]
enum Command {
    /// Go straight back into the run played last
    Continue,
    /// Start the Descent: twelve generated floors, with a gift at each gateway
    Descent {
        /// Today's run, the same for everyone, from the UTC date
        #[arg(long)]
        daily: bool,
    },
    /// Play moves without a screen, and print the log and the map
    Run(run::Run),
    /// Report the problems in levels, and prove whether each can be won
    Check(check::Check),
    /// Paint a level, with a live verdict; a PATH that is not there starts a new one
    Edit { path: PathBuf },
    /// Write a starter level, with notes on how to change it
    New { path: PathBuf },
    /// Write the campaign as a pack, with its loot and data
    Export { dir: PathBuf },
    /// Print a level or a pack as one line, for a friend to play
    Share { path: PathBuf },
    /// Write the files that a code holds
    Import {
        /// A code, or a file that holds one
        code: PathBuf,
        dir: PathBuf,
    },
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
    survive_a_limit_on_file_size();
    dispatch(Cli::parse()).unwrap_or_else(|error| report(&error))
}

/// Past `ulimit -f`, a write should fail as on a full disk. Left alone, the signal kills the program.
fn survive_a_limit_on_file_size() {
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default());
}

fn report(error: &anyhow::Error) -> ExitCode {
    if let Some(misuse) = error.downcast_ref::<Misuse>() {
        Cli::command().error(ErrorKind::InvalidValue, misuse).exit();
    }
    let io_error = error.downcast_ref::<io::Error>();
    if io_error.is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    if error.is::<Problems>() {
        complain(error);
    } else {
        for line in format!("error: {error:#}").lines() {
            complain(clean(line));
        }
    }
    BAD_INPUT.into()
}

fn dispatch(cli: Cli) -> Result<ExitCode> {
    match (cli.command, cli.path) {
        (None, None) => play::open(FirstScreen::Title, cli.flags),
        (None, Some(path)) => play::path(path, cli.flags),
        (Some(command), None) => command.execute(cli.flags),
        (Some(_), Some(_)) => Err(misuse("give either a PATH to play or a subcommand")),
    }
}

impl Command {
    fn execute(self, flags: GlobalFlags) -> Result<ExitCode> {
        match self {
            Self::Continue => play::open(FirstScreen::Continue, flags),
            Self::Descent { daily } => play::descent(daily, flags),
            Self::Run(run) => run.execute(flags),
            Self::Check(check) => check.execute(flags),
            Self::Edit { path } => play::edit(&path, flags),
            Self::New { path } => files::new(&path),
            Self::Export { dir } => files::export(&dir),
            Self::Share { path } => files::share(&path),
            Self::Import { code, dir } => files::import(&code, &dir),
            Self::Generate(generate) => generate.execute(flags),
            Self::Replay(replay) => replay.execute(flags),
            Self::Arena(arena) => arena.execute(flags),
            Self::Simulate(simulate) => simulate.execute(flags),
            Self::Cards(cards) => cards.execute(),
            Self::Completions { shell } => manuals::completions(shell, Cli::command()),
            Self::Man => manuals::man(Cli::command(), EXAMPLES),
        }
    }
}
