//! Writing a floor as the text of a level file.

mod glyphs;
mod keys;
mod page;

pub use page::{Page, empty_hall};
