//! Text whose lines may end in any of three ways.

/// Each line of `text` with its end.
pub fn lines_of(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let length = match text.find(['\r', '\n']) {
            Some(at) if text[at..].starts_with("\r\n") => at + 2,
            Some(at) => at + 1,
            None => text.len(),
        };
        let (line, rest) = text.split_at(length);
        text = rest;
        (!line.is_empty()).then_some(line)
    })
}

/// `text` without its last line end, and that end, which may be empty.
pub fn split_end(text: &str) -> (&str, &'static str) {
    let split = |end: &'static str| Some((text.strip_suffix(end)?, end));
    let mut ends = ["\r\n", "\n", "\r"].into_iter();
    ends.find_map(split).unwrap_or((text, ""))
}

pub fn count_ends(text: &str) -> usize {
    let ends = lines_of(text).filter(|line| line.ends_with(['\r', '\n']));
    ends.count()
}

/// Where in `raw` the byte is that would be at `offset` if every line ended in `\n`.
pub fn raw_offset(raw: &str, offset: usize) -> usize {
    let bytes = raw.as_bytes();
    (0..offset).fold(0, |at, _| {
        at + 1 + usize::from(bytes[at..].starts_with(b"\r\n"))
    })
}
