//! Trying one setting of the dials on the chart: how it is won, and how simple players do.

mod players;
mod routes;
mod stakes;

pub use routes::{Routes, Win};
pub use stakes::Trial;
