//! What everything is drawn with: rectangles, text, colours and pixels.

mod canvas;
mod caps;
mod cut;
mod indexed;
mod palette;
mod pixels;
mod scraps;
mod text;
pub mod theme;
mod timeline;

pub use canvas::Canvas;
pub use caps::{ColourDepth, TerminalCaps};
pub use cut::Cut;
pub use indexed::{deepest, in_its_hue};
pub use palette::{BACKDROP, ink_of};
pub use pixels::{Pixels, Point, Pose, Tint};
pub use scraps::{clear_beside, remove_what_is_cut};
pub use text::{width, wrap, wrap_all, wrap_by_clause, wrap_paragraphs};
pub use timeline::Timeline;
