//! How a file's text is kept as bytes, however it was saved.

use std::borrow::Cow;

use yore::code_pages::CP1252;

/// The encodings that files are read and written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    Utf8,
    Utf16Le,
    Utf16Be,
    Windows1252,
}

impl Encoding {
    /// The one that `bytes` are read in. With no byte-order mark, UTF-16 is told by the zero that
    /// it has in every other byte of ASCII.
    pub fn of(bytes: &[u8]) -> Self {
        let is_mostly_zero = |half: usize| {
            let zeros = bytes.chunks_exact(2).filter(|pair| pair[half] == 0);
            zeros.count() * 4 > bytes.len()
        };
        match bytes {
            [0xef, 0xbb, 0xbf, ..] => Self::Utf8,
            [0xff, 0xfe, ..] => Self::Utf16Le,
            [0xfe, 0xff, ..] => Self::Utf16Be,
            _ if is_mostly_zero(1) => Self::Utf16Le,
            _ if is_mostly_zero(0) => Self::Utf16Be,
            _ if str::from_utf8(bytes).is_ok() => Self::Utf8,
            _ => Self::Windows1252,
        }
    }

    /// A byte-order mark stays, as U+FEFF. What cannot be read becomes U+FFFD.
    pub fn decode(self, bytes: &[u8]) -> Cow<'_, str> {
        match self {
            Self::Utf8 => String::from_utf8_lossy(bytes),
            Self::Utf16Le => from_utf16(bytes, u16::from_le_bytes).into(),
            Self::Utf16Be => from_utf16(bytes, u16::from_be_bytes).into(),
            Self::Windows1252 => CP1252.decode(bytes),
        }
    }

    /// `None` if `text` has a character that it lacks, or would not be read back from the bytes.
    pub fn encode(self, text: &str) -> Option<Vec<u8>> {
        let bytes: Vec<u8> = match self {
            Self::Utf8 => return Some(text.into()),
            Self::Utf16Le => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Self::Utf16Be => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            Self::Windows1252 => CP1252.encode(text).ok()?.into_owned(),
        };
        (bytes == text.as_bytes() || Self::of(&bytes) == self).then_some(bytes)
    }
}

fn from_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let (pairs, odd_byte) = bytes.as_chunks();
    let units: Vec<u16> = pairs.iter().copied().map(unit).collect();
    let mut text = String::from_utf16_lossy(&units);
    if !odd_byte.is_empty() {
        text.push(char::REPLACEMENT_CHARACTER);
    }
    text
}

#[test]
fn every_byte_of_windows_1252_is_read_and_written_back() {
    let encoding = Encoding::Windows1252;
    assert_eq!(encoding.decode(b"\x80\x81\x93\xe9"), "€\u{81}“é");
    let bytes = Vec::from_iter(0..=u8::MAX);
    assert_eq!(encoding.encode(&encoding.decode(&bytes)), Some(bytes));
}

#[test]
fn text_that_would_be_read_back_as_other_text_is_not_written() {
    assert_eq!(Encoding::Windows1252.encode("蛇"), None);
    assert_eq!(Encoding::Windows1252.encode("Ã©"), None);
    assert_eq!(Encoding::Utf16Le.encode("蛇"), None);
}

#[test]
fn utf_16_that_is_cut_short_keeps_what_it_has() {
    assert_eq!(Encoding::Utf16Be.decode(b"\0S\0"), "S\u{fffd}");
    assert_eq!(Encoding::Utf16Le.decode(b"S\0\x3d\xd8"), "S\u{fffd}");
}
