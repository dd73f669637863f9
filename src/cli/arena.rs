//! `undercoil arena`

use std::process::ExitCode;
use std::sync::Arc;

use anyhow::Result;

use super::flags::GlobalFlags;
use super::output::misuse;
use super::play::{self, FirstScreen};
use super::sides::{ContestKind, Sides, named};
use crate::content::STRENGTHS;
use crate::game::Launch;

/// The arguments of `arena`.
#[derive(clap::Args)]
pub struct Arena {
    #[command(flatten)]
    sides: Sides,
    /// Play a duel or cards against a second person at this keyboard
    #[arg(long)]
    two_players: bool,
    /// For cards: how well the computer plays: random, smart or expert [default: smart]
    #[arg(long, conflicts_with = "two_players")]
    strength: Option<String>,
}

impl Arena {
    pub fn execute(self, flags: GlobalFlags) -> Result<ExitCode> {
        if self.two_players && self.sides.kind == ContestKind::Battle {
            return Err(misuse("--two-players is for a duel or cards"));
        }
        if self.strength.is_some() && self.sides.kind != ContestKind::Cards {
            return Err(misuse("--strength is for cards"));
        }
        let pack = self.sides.pack()?;
        let data = pack.read_data()?;
        let mut terms = data.cards().arena_terms();
        if let Some(strength) = &self.strength {
            terms.opponent = named(STRENGTHS, strength)?;
        }
        let lineup = self.sides.lineup(&data, terms, self.two_players)?;
        let launch = Launch::Arena(lineup, Some(Arc::new(pack)));
        play::open(FirstScreen::Start(launch), flags)
    }
}
