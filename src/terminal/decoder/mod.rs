//! The bytes that a terminal sends, as keys and clicks. It reads no terminal and no clock.
//!
//! Parsers of terminal output do not fit: in input a lone Esc is a key, `ESC O` starts a sequence,
//! and a mouse report may be followed by raw bytes.

mod keys;
mod machine;
mod mouse;
mod paste;

#[cfg(test)]
mod tests;

pub use machine::Decoder;
