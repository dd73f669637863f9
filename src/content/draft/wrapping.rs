//! What is round a file's lines: its encoding, and how it begins and ends.

use super::lines::{lines_of, split_end};
use crate::content::{Encoding, Source};

/// What is round a file's body. Every line of a body has its end, the last one too.
#[derive(PartialEq, Eq)]
pub struct Wrapping {
    encoding: Encoding,
    /// The byte-order mark, if there is one.
    before: String,
    /// The Ctrl-Z with which DOS editors end a file.
    after: String,
    lacks_a_last_end: bool,
    /// That of its first line, and so of any new line.
    pub line_end: &'static str,
    pub is_text: bool,
    /// The body and the bytes that it came from, if its encoding would not give them back.
    damaged: Option<(String, Vec<u8>)>,
}

impl Wrapping {
    /// The wrapping of `bytes`, and their body.
    pub fn take_off(bytes: &[u8]) -> (Self, String) {
        let encoding = Encoding::of(bytes);
        let text = encoding.decode(bytes);
        let is_damaged = encoding.encode(&text).as_deref() != Some(bytes);
        let (before, rest) = text.split_at(text.len() - text.trim_start_matches('\u{feff}').len());
        let (body, after) = rest.split_at(rest.trim_end_matches('\x1a').len());
        let first_end = lines_of(body).next().map(|line| split_end(line).1);
        let line_end = first_end.filter(|end| !end.is_empty()).unwrap_or("\n");
        let lacks_a_last_end = !body.is_empty() && !body.ends_with(['\r', '\n']);
        let body = [body, if lacks_a_last_end { line_end } else { "" }].concat();
        let wrapping = Self {
            encoding,
            before: before.into(),
            after: after.into(),
            lacks_a_last_end,
            line_end,
            is_text: Source::decode("", bytes).is_ok(),
            damaged: is_damaged.then(|| (body.clone(), bytes.into())),
        };
        (wrapping, body)
    }

    /// In UTF-8, if the file's own encoding cannot hold `body`.
    pub fn put_on(&self, body: &str) -> Vec<u8> {
        match &self.damaged {
            Some((as_opened, bytes)) if as_opened == body => bytes.clone(),
            _ => {
                let text = self.whole_text(body);
                self.encoding
                    .encode(&text)
                    .unwrap_or_else(|| text.into_bytes())
            }
        }
    }

    pub fn can_hold(&self, body: &str) -> bool {
        self.encoding.encode(&self.whole_text(body)).is_some()
    }

    fn whole_text(&self, body: &str) -> String {
        let body = if self.lacks_a_last_end {
            split_end(body).0
        } else {
            body
        };
        [self.before.as_str(), body, self.after.as_str()].concat()
    }
}
