//! `undercoil cards`

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;

use super::output::warn_of;
use crate::content::Problems;
use crate::content::files::read_within;
use crate::disk::Disk;
use crate::gwentstone::{MOST_SCRIPT_BYTES, Script, run};
use crate::rules::cards::Edition;

/// The arguments of `cards`.
#[derive(clap::Args)]
pub struct Cards {
    /// The script: decks, and games with their actions
    file: PathBuf,
    /// Lite has no environment cards, and its Lord Royce freezes a whole row
    #[arg(long, default_value = "2022", ignore_case = true)]
    edition: EditionName,
}

/// An `Edition`, as it is typed.
#[derive(clap::ValueEnum, Clone, Copy)]
enum EditionName {
    #[value(name = "2022")]
    Of2022,
    Lite,
}

impl Cards {
    pub fn execute(self) -> Result<ExitCode> {
        let edition = match self.edition {
            EditionName::Of2022 => Edition::Of2022,
            EditionName::Lite => Edition::Lite,
        };
        let source = read_within(&Disk, &self.file, MOST_SCRIPT_BYTES).map_err(Problems::from)?;
        let script = Script::read(&source, edition).map_err(Problems::from)?;
        warn_of(&script.warnings);
        let mut out = io::BufWriter::new(io::stdout().lock());
        run(&script, &mut out)?;
        out.flush()?;
        Ok(ExitCode::SUCCESS)
    }
}
