//! A machine in memory, for tests to run the game on.

mod bench;
mod memory;
mod pages;
mod rounds;

pub use bench::Bench;
pub use pages::{Route, routes_to_every_page};
pub use rounds::rounds;
