//! `undercoil generate`

use std::process::ExitCode;

use anyhow::Result;

use super::{Shared, print};
use crate::game::fresh_seed;
use crate::generator;

#[derive(clap::Args)]
pub struct Generate {
    /// Deeper floors are larger and harder
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    depth: u32,
}

impl Generate {
    pub fn execute(self, shared: Shared) -> Result<ExitCode> {
        print(
            generator::floor(shared.seed.unwrap_or_else(fresh_seed), self.depth, None)
                .text
                .lines(),
        )
    }
}
