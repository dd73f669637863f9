//! The screens: each draws into a buffer, and takes the game's own keys.

mod animation;
mod battle;
mod canvas;
mod cards;
mod contest;
mod duel;
mod input;
mod key_bar;
mod map;
mod menu;
mod panels;
mod replay_viewer;
mod theme;
mod title;
mod ui;

#[cfg(test)]
mod tests;

pub use input::{Input, Mouse};
pub use ui::Ui;
