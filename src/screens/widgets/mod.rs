//! The parts that screens are put together from. They draw, and take no keys.

pub mod contest;
pub mod key_bar;
mod log_rows;
pub mod log_view;
pub mod map;
pub mod menu_box;
pub mod menu_cursor;
pub mod problems;
