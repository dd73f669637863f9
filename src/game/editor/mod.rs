//! The level editor, short of a screen to show it on.
//!
//! An [`Editor`] holds a lossless `Draft` of one file. Each key or click is an [`Action`], which `act`
//! hands to `painting`, `floors`, `defining`, `filing`, `naming`, `trying`, `arranging` or `sharing`.
//! After an edit the `sketch` is drawn at once, and the `judge` loads and solves the level in the background.
//! Each of the `dialogs` is a [`Panel`], a value that is built afresh after every change.

mod act;
mod action;
mod arranging;
mod asking;
mod commands;
mod copying;
mod defining;
mod dialogs;
mod filing;
mod findings;
mod floors;
mod input;
mod judge;
mod keeper;
mod line_editor;
mod naming;
mod pack_keeper;
mod painting;
mod panel;
mod shapes;
mod sharing;
mod sketch;
mod state;
mod status;
mod surroundings;
mod trial;
mod trying;

pub use action::{Action, Dialog, Tool, Wish};
pub use copying::{copy_built_in, copy_floor, free_level_path, remove_level};
pub use findings::News;
pub use panel::{Graph, Panel, Portrait, Prompt, Row};
pub use state::Editor;
pub use trial::Outset;
