//! A terminal dungeon crawler whose dungeons are plain text files.

mod content;
mod rules;
