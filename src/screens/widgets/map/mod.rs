//! The map with its panels.
//!
//! `staging` and `acting` make a `scene`, which is a value. `floor_view` draws it, as `pictures` or
//! as `letters`, on lit `ground`; that much needs only a level. `board` adds the panels of a game.

mod acting;
mod board;
mod border;
mod card;
mod drawings;
mod floor_view;
mod glyph;
mod ground;
mod hero;
mod layout;
mod lens;
mod letters;
mod light;
mod links;
mod marks;
mod moments;
mod pictures;
mod price_tag;
mod roster;
mod row;
mod scene;
mod side_panel;
mod staging;
mod survey;
mod terrain;
mod tile_size;
mod viewport;

pub use board::MapBoard;
pub use floor_view::FloorView;
pub use glyph::Symbol;
pub use hero::under_the_hero;
pub use lens::Lens;
pub use marks::Marks;
pub use price_tag::PriceTag;
pub use scene::{Mark, Scene};
pub use tile_size::TileSize;
