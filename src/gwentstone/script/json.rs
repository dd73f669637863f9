//! JSON whose mistakes are reported at their place in the file.

use serde::Deserialize;
use serde_json::value::RawValue;

use crate::content::{LONGEST_NAME, Problem, Source, suggest};

/// Parses pieces of one file. A piece is a slice of the file's text, which is how its place is known.
#[derive(Clone, Copy)]
pub struct Json<'a>(pub &'a Source);

impl Json<'_> {
    fn offset(self, piece: &str) -> usize {
        piece.as_ptr().addr() - self.0.text.as_ptr().addr()
    }

    pub fn error(self, raw: &RawValue, message: impl AsRef<str>) -> Problem {
        let start = self.offset(raw.get());
        Problem::at(self.0, start..start + raw.get().len(), message)
    }

    pub fn parse<'a, T: Deserialize<'a>>(self, piece: &'a str) -> Result<T, Problem> {
        serde_json::from_str(piece).map_err(|error| {
            let lines_before: usize = piece
                .split_inclusive('\n')
                .take(error.line().saturating_sub(1))
                .map(str::len)
                .sum();
            let at = self.offset(piece) + lines_before + error.column().saturating_sub(1);
            let cause = error.to_string();
            let cause: String = cause
                .rsplit_once(" at line ")
                .map_or(&*cause, |(cause, _)| cause)
                .chars()
                .take(200)
                .collect();
            let what = if error.is_data() {
                "this is not what a script holds"
            } else {
                "this is not valid JSON"
            };
            Problem::at(self.0, at..at + 1, format!("{what}: {cause}"))
        })
    }

    pub fn named<T: Copy>(
        self,
        raw: &RawValue,
        names: &[(&str, T)],
        what: &str,
    ) -> Result<T, Problem> {
        let name: String = self.parse(raw.get())?;
        names
            .iter()
            .find(|(known, _)| *known == name)
            .map(|&(_, found)| found)
            .ok_or_else(|| {
                let name: String = name.chars().take(LONGEST_NAME).collect();
                self.error(raw, format!("unknown {what} `{name}`"))
                    .help(suggest(&name, names.iter().map(|&(known, _)| known)))
            })
    }
}
