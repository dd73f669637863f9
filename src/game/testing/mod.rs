//! A machine in memory, for tests to run the game on.

mod bench;
mod memory;

pub use bench::Bench;
