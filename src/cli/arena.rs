//! `undercoil arena`

use std::process::ExitCode;
use std::sync::Arc;

use anyhow::Result;

use super::output::misuse;
use super::play::{self, FirstScreen};
use super::shared::Shared;
use super::sides::{ContestKind, Sides};
use crate::game::Launch;

/// The arguments of `arena`.
#[derive(clap::Args)]
pub struct Arena {
    #[command(flatten)]
    sides: Sides,
    /// Play a duel or cards against a second person at this keyboard
    #[arg(long)]
    two_players: bool,
}

impl Arena {
    pub fn execute(self, shared: Shared) -> Result<ExitCode> {
        if self.two_players && self.sides.kind == ContestKind::Battle {
            return Err(misuse("--two-players is for a duel or cards"));
        }
        let pack = self.sides.pack()?;
        let lineup = self.sides.lineup(&pack.read_data()?, self.two_players)?;
        let launch = Launch::Arena(lineup, Some(Arc::new(pack)));
        play::open(FirstScreen::Start(launch), shared)
    }
}
