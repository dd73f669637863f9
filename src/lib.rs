//! A terminal dungeon crawler whose dungeons are plain text files.

mod bots;
mod content;
mod narration;
mod rules;
mod store;
