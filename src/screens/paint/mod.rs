//! What everything is drawn with: rectangles, text and colours.

mod canvas;
mod cut;
mod text;
pub mod theme;

pub use canvas::Canvas;
pub use cut::Cut;
pub use text::{width, wrap, wrap_all, wrap_paragraphs};
pub use theme::TerminalCaps;
