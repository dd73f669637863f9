//! `undercoil replay`

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;

use super::output::{BAD_INPUT, print};
use super::play::{self, FirstScreen};
use super::shared::Shared;
use crate::disk::Disk;
use crate::game::Playback;
use crate::narration::counted;
use crate::plain;

#[derive(clap::Args)]
pub struct Replay {
    /// A replay.jsonl, or the folder of a saved run
    file: PathBuf,
    /// Check every move against its record, without a screen
    #[arg(long)]
    verify: bool,
}

impl Replay {
    pub fn execute(self, shared: Shared) -> Result<ExitCode> {
        let mut playback = Playback::open(&Disk, &self.file)?;
        if self.verify {
            playback.seek(usize::MAX);
            let agrees = || {
                format!(
                    "the replay agrees with the record for all of its {}",
                    counted(playback.len(), "move")
                )
            };
            print([playback.desync().map_or_else(agrees, ToString::to_string)])?;
        } else if shared.plain {
            print(plain::tell_replay(&mut playback))?;
        } else {
            return play::open(FirstScreen::Watch(Box::new(playback)), shared);
        }
        Ok(playback
            .desync()
            .map_or(ExitCode::SUCCESS, |_| BAD_INPUT.into()))
    }
}
