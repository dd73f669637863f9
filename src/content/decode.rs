//! A file's bytes as text, however it was saved.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::{Problem, Source};

impl Source {
    /// Takes UTF-8 and UTF-16, with or without a byte-order mark, and Windows-1252.
    pub fn decode(name: &str, bytes: &[u8]) -> Result<Self, Problem> {
        match text_of(bytes) {
            Some(text) if !text.contains('\0') => Ok(Self::new(name, &text)),
            _ => Err(Problem::error(name, "this is not a text file").help("save it as plain text")),
        }
    }
}

/// The encoding that `bytes` are read in, if they are text at all.
pub fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    evident_encoding(bytes).unwrap_or_else(|| match str::from_utf8(bytes) {
        Ok(_) => UTF_8,
        Err(_) => WINDOWS_1252,
    })
}

fn text_of(bytes: &[u8]) -> Option<Cow<'_, str>> {
    if let Some(encoding) = evident_encoding(bytes) {
        let (text, ..) = encoding.decode(bytes);
        return Some(text);
    }
    if let Ok(text) = str::from_utf8(bytes) {
        return Some(text.into());
    }
    // Any bytes at all are Windows-1252, so only their control characters give them away.
    let (text, ..) = WINDOWS_1252.decode(bytes);
    let is_stray = |c: &char| c.is_control() && !c.is_whitespace();
    let strays = text.chars().filter(is_stray).count();
    (strays * 20 <= text.len()).then_some(text)
}

/// Told by a byte-order mark, or by the zero that UTF-16 has in every other byte of ASCII.
fn evident_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let is_mostly_zero = |half: usize| {
        let zeros = bytes.chunks_exact(2).filter(|pair| pair[half] == 0);
        zeros.count() * 4 > bytes.len()
    };
    match Encoding::for_bom(bytes) {
        Some((encoding, _)) => Some(encoding),
        None if is_mostly_zero(1) => Some(UTF_16LE),
        None if is_mostly_zero(0) => Some(UTF_16BE),
        None => None,
    }
}
