//! Writing text back in the encoding, and with the line ends, that its file had.

use crate::content::Encoding;

const BYTE_ORDER_MARK: &str = "\u{feff}";

/// `text`, whose lines end in `\n`, as the file with the bytes `old` would have it.
pub fn spelt_like(old: &[u8], text: &str) -> Vec<u8> {
    let encoding = Encoding::of(old);
    let old = encoding.decode(old);
    let text = match old.strip_prefix(BYTE_ORDER_MARK) {
        Some(old) => BYTE_ORDER_MARK.to_owned() + &with_line_ends_of(old, text),
        None => with_line_ends_of(&old, text),
    };
    encoding.encode(&text).unwrap_or_else(|| text.into_bytes())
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
