//! A terminal dungeon crawler whose dungeons are plain text files.

mod rules;
