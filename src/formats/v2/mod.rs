//! Version 2 of the saved formats.

mod level;

pub use level::Level;
