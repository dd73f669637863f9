//! The whole program behind a front end: the open run, the menus over it, and the settings.

mod act;
mod codes;
mod editing;
mod files;
mod hints;
mod keys;
mod showing;
mod state;

pub use state::{App, Opening, Options};
