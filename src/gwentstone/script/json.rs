//! JSON whose mistakes are reported at their place in the file.

use serde::Deserialize;
use serde_json::value::RawValue;

use crate::content::{Problem, Source, shortened, suggest};

/// In characters. The parser quotes what it found, however long that is.
const LONGEST_CAUSE: usize = 200;

/// Parses pieces of one file. A piece is a slice of the file's text, which is how its place is known.
#[derive(Clone, Copy)]
pub struct Json<'a> {
    source: &'a Source,
}

impl<'s> Json<'s> {
    pub fn new(source: &'s Source) -> Self {
        Self { source }
    }

    pub fn error(self, raw: &RawValue, message: impl AsRef<str>) -> Problem {
        let start = self.offset_of(raw.get());
        Problem::at(self.source, start..start + raw.get().len(), message)
    }

    pub fn parse<'a, T: Deserialize<'a>>(self, piece: &'a str) -> Result<T, Problem> {
        serde_json::from_str(piece).map_err(|error| {
            let at = self.offset_of(piece) + offset_of_error(&error, piece);
            Problem::at(self.source, at..at + 1, describe(&error))
        })
    }

    /// The one of `names` that `raw` spells, to the letter.
    pub fn named<T: Copy>(
        self,
        raw: &RawValue,
        names: &[(&str, T)],
        what: &str,
    ) -> Result<T, Problem> {
        let name: String = self.parse(raw.get())?;
        if let Some(&(_, found)) = names.iter().find(|(known, _)| *known == name) {
            return Ok(found);
        }
        let message = format!("unknown {what} `{}`", shortened(&name));
        let help = suggest(&name, names.iter().map(|&(known, _)| known));
        Err(self.error(raw, message).help(help))
    }

    fn offset_of(self, piece: &str) -> usize {
        piece.as_ptr().addr() - self.source.text.as_ptr().addr()
    }
}

fn offset_of_error(error: &serde_json::Error, piece: &str) -> usize {
    let lines_before = piece
        .split_inclusive('\n')
        .take(error.line().saturating_sub(1));
    lines_before.map(str::len).sum::<usize>() + error.column().saturating_sub(1)
}

/// Without the parser's own line and column, which count from the start of the piece.
fn describe(error: &serde_json::Error) -> String {
    let whole = error.to_string();
    let (cause, _) = whole.rsplit_once(" at line ").unwrap_or((&whole, ""));
    let cause: String = cause.chars().take(LONGEST_CAUSE).collect();
    if error.is_data() {
        format!("this is not what a script holds: {cause}")
    } else {
        format!("this is not valid JSON: {cause}")
    }
}
