//! A file's bytes as a [`Source`], unless they are not text.

use super::{Encoding, Problem, Source};

impl Source {
    /// Takes UTF-8 and UTF-16, with or without a byte-order mark, and Windows-1252.
    pub fn decode(name: &str, bytes: &[u8]) -> Result<Self, Problem> {
        let encoding = Encoding::of(bytes);
        let text = encoding.decode(bytes);
        // Any bytes at all are Windows-1252, so only their control characters give them away.
        if text.contains('\0') || (encoding == Encoding::Windows1252 && has_many_controls(&text)) {
            let problem = Problem::error(name, "this is not a text file");
            return Err(problem.help("save it as plain text"));
        }
        Ok(Self::new(name, &text))
    }
}

fn has_many_controls(text: &str) -> bool {
    let is_stray = |c: &char| c.is_control() && !c.is_whitespace();
    text.chars().filter(is_stray).count() * 20 > text.len()
}
