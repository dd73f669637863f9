//! The editor's screen. It stands in for the whole stack, except while its level is being tried.

mod bars;
mod floor;
mod graph;
mod hotspots;
mod panel_box;
mod panel_row;
mod prompt_box;
mod screen;
mod side;

pub use bars::draw_way_back;
pub use screen::EditorScreen;
