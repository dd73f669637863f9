//! `settings.toml`: reading it, and changing one value while keeping the rest as the player wrote it.

mod edit;
mod file;
mod look;
mod spelling;
#[cfg(test)]
mod tests;
mod values;

pub use file::path;
pub use look::Look;
pub use values::{Change, Settings};
