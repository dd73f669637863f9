//! A terminal dungeon crawler whose dungeons are plain text files.

mod bots;
mod content;
mod dungeon;
mod narration;
mod play;
mod rules;
mod store;
