//! `undercoil replay`

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;

use super::flags::GlobalFlags;
use super::output::{BAD_INPUT, print};
use super::play::{self, FirstScreen};
use crate::disk::Disk;
use crate::game::Playback;
use crate::plain;

/// The arguments of `replay`.
#[derive(clap::Args)]
pub struct Replay {
    /// A replay.jsonl, or the folder of a saved run
    file: PathBuf,
    /// Check every move against its record, without a screen
    #[arg(long)]
    verify: bool,
}

impl Replay {
    pub fn execute(self, flags: GlobalFlags) -> Result<ExitCode> {
        let mut playback = Playback::open(&Disk, &self.file)?;
        if self.verify {
            print([playback.verify()])?;
        } else if flags.plain {
            print(plain::tell_replay(&mut playback))?;
        } else {
            return play::open(FirstScreen::Watch(Box::new(playback)), flags);
        }
        Ok(match playback.desync() {
            Some(_) => BAD_INPUT.into(),
            None => ExitCode::SUCCESS,
        })
    }
}
