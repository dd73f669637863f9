//! A file's bytes as text, however it was saved.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};
use serde::{Deserialize, Serialize};

use super::Problem;
use crate::rules::Text;

/// A decoded file. Its lines end in `\n`, and its lines and columns are those of the file as saved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Source {
    pub name: Text,
    pub text: Text,
}

impl Source {
    pub fn new(name: &str, text: &str) -> Self {
        // DOS editors end a file with Ctrl-Z.
        let text = text.trim_start_matches('\u{feff}').trim_end_matches('\x1a');
        let text = if text.contains('\r') {
            text.replace("\r\n", "\n").replace('\r', "\n").into()
        } else {
            text.into()
        };
        Self {
            name: name.into(),
            text,
        }
    }

    /// Takes UTF-8 and UTF-16, with or without a byte-order mark, and Windows-1252.
    pub fn decode(name: &str, bytes: &[u8]) -> Result<Self, Problem> {
        let marked = Encoding::for_bom(bytes)
            .map(|(encoding, _)| encoding)
            .or_else(|| unmarked_utf16(bytes));
        let (text, guessed) = match (marked, str::from_utf8(bytes)) {
            (Some(encoding), _) => (encoding.decode(bytes).0, false),
            (None, Ok(text)) => (Cow::Borrowed(text), false),
            (None, Err(_)) => (WINDOWS_1252.decode(bytes).0, true),
        };
        let stray_controls = text
            .chars()
            .filter(|c| c.is_control() && !c.is_whitespace())
            .count();
        if text.contains('\0') || (guessed && stray_controls * 20 > text.len()) {
            return Err(
                Problem::error(name, "this is not a text file").help("save it as plain text")
            );
        }
        Ok(Self::new(name, &text))
    }

    /// The file's name without its folder or extension.
    pub fn stem(&self) -> &str {
        let name = self.name.rsplit(['/', '\\']).next().unwrap_or_default();
        name.rsplit_once('.').map_or(name, |(stem, _)| stem)
    }
}

/// Mostly-ASCII text in UTF-16 has a zero in every other byte.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let mostly_zero = |half: usize| {
        bytes.chunks_exact(2).filter(|pair| pair[half] == 0).count() * 4 > bytes.len()
    };
    [(1, UTF_16LE), (0, UTF_16BE)]
        .into_iter()
        .find(|&(half, _)| mostly_zero(half))
        .map(|(_, encoding)| encoding)
}

/// Text that is safe to show: nothing in it can move the cursor or reorder the line.
pub fn clean(text: &str) -> String {
    let safe = |c: char| match c {
        '\t' | '\n' | '\r' | '\u{2028}' | '\u{2029}' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if c.is_control() => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    text.chars().map(safe).collect()
}
