//! `undercoil generate`

use std::process::ExitCode;

use anyhow::Result;

use super::flags::GlobalFlags;
use super::output::print;
use crate::content::builtin;
use crate::disk::DiskHost;
use crate::game::Host;
use crate::generator::{Mode, Order};

/// The arguments of `generate`.
#[derive(clap::Args)]
pub struct Generate {
    /// Deeper floors are harder, and every sixth has a boss
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    depth: u32,
}

impl Generate {
    pub fn execute(self, flags: GlobalFlags) -> Result<ExitCode> {
        let seed = flags
            .seed
            .unwrap_or_else(|| DiskHost::without_jobs().fresh_seed());
        let floor = Order::new(builtin::data(), seed, Mode::Endless, self.depth).floor();
        print(floor.file.text.lines())
    }
}
