//! Writing text back in the encoding, and with the line ends, that its file had.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// `text`, whose lines end in `\n`, as the file with the bytes `old` would have it.
pub fn spelt_like(old: &[u8], text: &str) -> Vec<u8> {
    let (encoding, mark_length) =
        Encoding::for_bom(old).unwrap_or_else(|| (unmarked_encoding(old), 0));
    let (old_text, _) = encoding.decode_without_bom_handling(&old[mark_length..]);
    let text = with_line_ends_of(&old_text, text);

    let mut bytes = old[..mark_length].to_vec();
    if encoding == UTF_16LE {
        bytes.extend(text.encode_utf16().flat_map(u16::to_le_bytes));
    } else if encoding == UTF_16BE {
        bytes.extend(text.encode_utf16().flat_map(u16::to_be_bytes));
    } else {
        let (encoded, _, has_misfits) = encoding.encode(&text);
        bytes.extend(if has_misfits {
            text.as_bytes()
        } else {
            &encoded
        });
    }
    bytes
}

fn unmarked_encoding(bytes: &[u8]) -> &'static Encoding {
    match bytes {
        [_, 0, ..] => UTF_16LE,
        [0, _, ..] => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    }
}

/// A line that `old` has too keeps its own end. Any other ends as the one before it does.
fn with_line_ends_of(old: &str, text: &str) -> String {
    let mut old_lines = &lines_with_their_ends(old)[..];
    let mut line_end = old_lines.first().map_or("\n", |&(_, end)| end);
    let mut result = String::new();
    for line in text.split_inclusive('\n') {
        let Some(line) = line.strip_suffix('\n') else {
            return result + line;
        };
        if let Some(place) = old_lines.iter().position(|&(old_line, _)| old_line == line) {
            line_end = old_lines[place].1;
            old_lines = &old_lines[place + 1..];
        }
        result += line;
        result += line_end;
    }
    result
}

fn lines_with_their_ends(mut text: &str) -> Vec<(&str, &str)> {
    let mut lines = Vec::new();
    while let Some(at) = text.find(['\r', '\n']) {
        let length = if text[at..].starts_with("\r\n") { 2 } else { 1 };
        lines.push((&text[..at], &text[at..at + length]));
        text = &text[at + length..];
    }
    lines
}
