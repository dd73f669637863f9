//! The flags that every subcommand takes.

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::game::settings::Look;
use crate::rules::adventure::Seed;

/// The flags that may come before or after any subcommand.
#[derive(Args, Clone, Copy)]
#[command(next_display_order = 100)]
pub struct GlobalFlags {
    /// Fixes the treasure and the dice. Without it, play draws a fresh seed and the tools use 0
    #[arg(long, global = true, value_name = "N")]
    pub seed: Option<u64>,
    /// Play as lines of text and numbered choices, for screen readers and pipes
    #[arg(long, global = true)]
    pub plain: bool,
    /// How the game is drawn, in place of the setting
    #[arg(long, global = true, value_parser = look_by_name())]
    pub look: Option<Look>,
    /// Draw only ASCII characters
    #[arg(long, global = true)]
    pub ascii: bool,
    /// Start runs with undo and redo turned off
    #[arg(long, global = true)]
    pub ironman: bool,
}

fn look_by_name() -> impl TypedValueParser<Value = Look> {
    PossibleValuesParser::new(Look::ALL.map(Look::name)).map(|name| {
        let mut looks = Look::ALL.into_iter();
        looks.find(|look| look.name() == name).unwrap_or_default()
    })
}

impl GlobalFlags {
    /// The seed of `run` and `check`, which must agree for a solution to replay.
    pub fn repeatable_seed(self) -> Seed {
        self.seed.map_or(Seed::Fallback(0), Seed::Chosen)
    }
}
