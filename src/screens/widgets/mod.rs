//! The parts that screens are put together from. They draw, and take no keys.

pub mod backdrop;
mod banner;
pub mod contest;
mod etching;
mod hall;
pub mod key_bar;
mod level_card;
pub mod level_grid;
mod log_rows;
pub mod log_view;
pub mod map;
pub mod menu_box;
pub mod menu_cursor;
pub mod poster;
pub mod problems;
mod scroll;
mod sheet;
mod thumbnail;
pub mod touch;
