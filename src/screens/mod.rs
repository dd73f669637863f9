//! The screens: each draws into a buffer, and takes the game's own keys.
//!
//! [`Ui`] keeps a stack of them. Each is a file in `scenes`, put together from `widgets`, which are
//! drawn with `paint`. To add one, write a file in `scenes` that implements `Screen`, and push it:
//! another screen replies `Reply::Open`, or a menu asks for a `FrontEndTask`, which `ui` performs.

mod caps_lock;
mod editor;
mod held_key;
mod input;
mod menu_control;
mod paint;
mod scenes;
mod screen;
mod stack;
mod ui;
mod widgets;
mod workshop;

#[cfg(test)]
mod tests;

pub use input::{Input, Mouse};
pub use paint::{ColourDepth, TerminalCaps};
pub use ui::Ui;
