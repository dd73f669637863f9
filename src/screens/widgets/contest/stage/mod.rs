//! Figures in a hall: what battles and duels are both drawn as.

mod backdrop;
mod cast;
mod painter;
mod script;
mod stick_figure;

pub use cast::{Actor, Label, Stage, Stance};
pub use painter::draw;
pub use script::{Deed, Script, glyph_of};
pub use stick_figure::initial;
