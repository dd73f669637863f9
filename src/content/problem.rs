//! What is wrong with a file, where, and what to do about it.

use std::fmt;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use serde::Serialize;

use super::{Source, clean};

const MOST_SHOWN: usize = 50;
/// How much of a long line is quoted on each side of the place, in characters.
const CONTEXT: usize = 70;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Error,
    Warning,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// Counted from 1, as is the column, which counts characters.
    pub line: usize,
    pub column: usize,
    quote: String,
    marked: Range<usize>,
}

/// All of its text is safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub severity: Severity,
    pub file: String,
    pub place: Option<Box<Place>>,
    pub message: String,
    pub help: Option<String>,
}

impl Problem {
    pub fn error(file: &str, message: impl AsRef<str>) -> Self {
        Self {
            severity: Severity::Error,
            file: clean(file),
            place: None,
            message: clean(message.as_ref()),
            help: None,
        }
    }

    /// An error at some bytes of `source`. A span that strays is drawn back within the text and its line.
    pub fn at(source: &Source, span: Range<usize>, message: impl AsRef<str>) -> Self {
        let text = source.text.strip_suffix('\n').unwrap_or(&source.text);
        let boundary = |offset: usize| {
            (0..=offset.min(text.len()))
                .rfind(|&at| text.is_char_boundary(at))
                .unwrap_or(0)
        };
        let (before, rest) = text.split_at(boundary(span.start));
        let left = before.rsplit('\n').next().unwrap_or_default();
        let right = rest.split('\n').next().unwrap_or_default();
        let column = left.chars().count() + 1;

        let shown_left = clean(
            &left
                .chars()
                .skip(column.saturating_sub(CONTEXT + 1))
                .collect::<String>(),
        );
        let shown_right = clean(&right.chars().take(CONTEXT).collect::<String>());
        let length = right
            .char_indices()
            .take_while(|&(at, _)| at < span.len().max(1))
            .take(CONTEXT)
            .count();
        let marked_bytes: usize = shown_right.chars().take(length).map(char::len_utf8).sum();
        let place = Place {
            line: before.matches('\n').count() + 1,
            column,
            marked: shown_left.len()..shown_left.len() + marked_bytes,
            quote: shown_left + &shown_right,
        };
        Self {
            place: Some(Box::new(place)),
            ..Self::error(&source.name, message)
        }
    }

    pub fn help(self, help: impl AsRef<str>) -> Self {
        Self {
            help: Some(clean(help.as_ref())),
            ..self
        }
    }

    pub fn warning(self) -> Self {
        Self {
            severity: Severity::Warning,
            ..self
        }
    }

    /// The cause, and what to do.
    pub fn sentence(&self) -> String {
        self.help.as_ref().map_or_else(
            || self.message.clone(),
            |help| format!("{}: {help}", self.message),
        )
    }

    /// The line and a caret under the place, cut so that the caret falls within `columns`.
    pub fn quoted(&self, columns: usize) -> Option<[String; 2]> {
        let Place { quote, marked, .. } = self.place.as_deref()?;
        let before = quote[..marked.start].chars().count();
        let cut = before.saturating_sub(columns * 3 / 4);
        Some([
            quote.chars().skip(cut).collect(),
            format!("{}^", " ".repeat(before - cut)),
        ])
    }

    /// On one line, for a log or a list.
    pub fn brief(&self) -> String {
        let place = self
            .place
            .as_ref()
            .map(|place| format!(":{}:{}", place.line, place.column))
            .unwrap_or_default();
        let file = self.file.rsplit(['/', '\\']).next().unwrap_or_default();
        format!("{file}{place}: {}", self.sentence())
    }
}

/// As a compiler would print it.
impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let level = if self.severity == Severity::Error {
            Level::ERROR
        } else {
            Level::WARNING
        };
        let (mut group, origin) = (
            Group::with_title(level.primary_title(&self.message)),
            Origin::path(&self.file),
        );
        group = match &self.place {
            None => group.element(origin),
            Some(place) => {
                let caret = AnnotationKind::Primary.span(place.marked.clone());
                let quote = Snippet::source(&place.quote)
                    .line_start(place.line)
                    .annotation(caret);
                match place.column <= CONTEXT + 1 {
                    true => group.element(quote.path(&self.file)),
                    // The renderer would count the column from the start of the quote.
                    false => group
                        .element(origin.line(place.line).char_column(place.column))
                        .element(quote),
                }
            }
        };
        group = group.elements(self.help.iter().map(|help| Level::HELP.message(help)));
        f.write_str(&Renderer::plain().render(&[group]))
    }
}

/// Everything found in one pass, so that it can all be mended in one go.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Problems(Vec<Problem>);

impl Problems {
    /// Takes a closure because finding a place costs a pass over the file, which a flood of errors should not pay.
    pub fn add(&mut self, problem: impl FnOnce() -> Problem) {
        if self.0.len() < 4 * MOST_SHOWN {
            self.0.push(problem());
        }
    }

    pub fn absorb(&mut self, other: Self) {
        for problem in other.0 {
            if !self.0.contains(&problem) {
                self.0.push(problem);
            }
        }
    }

    pub fn has_errors(&self) -> bool {
        self.0
            .iter()
            .any(|problem| problem.severity == Severity::Error)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The first 50: errors, then warnings, each in the order of their files and lines.
    pub fn shown(&self) -> Vec<&Problem> {
        let mut shown: Vec<&Problem> = self.0.iter().collect();
        shown.sort_by_key(|problem| {
            let place = problem
                .place
                .as_ref()
                .map_or((usize::MAX, 0), |place| (place.line, place.column));
            (
                problem.severity,
                self.0.iter().position(|first| first.file == problem.file),
                place,
            )
        });
        shown.truncate(MOST_SHOWN);
        shown
    }
}

impl From<Problem> for Problems {
    fn from(problem: Problem) -> Self {
        Self(vec![problem])
    }
}

impl fmt::Display for Problems {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut parts: Vec<String> = self.shown().iter().map(ToString::to_string).collect();
        if self.0.len() > MOST_SHOWN {
            parts.push(format!("Only the first {MOST_SHOWN} problems are shown."));
        }
        f.write_str(&parts.join("\n\n"))
    }
}

impl std::error::Error for Problems {}
