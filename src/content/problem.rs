//! What is wrong with a file, where, and what to do about it.

use std::fmt;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use serde::Serialize;

use super::{Source, clean};

const MOST_SHOWN: usize = 50;
const MOST_KEPT: usize = 4 * MOST_SHOWN;
/// How much of a long line is quoted on each side of the place, in characters.
const CONTEXT: usize = 70;

/// Whether a problem keeps its file from loading.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Error,
    Warning,
}

/// Where in a file a problem is, with the text around it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// Counted from 1, as is the column, which counts characters.
    pub line: usize,
    pub column: usize,
    quote: String,
    /// The bytes of `quote` that are at fault.
    marked: Range<usize>,
}

impl Place {
    /// A span that strays is drawn back within the text and its line.
    fn of(span: Range<usize>, text: &str) -> Self {
        let text = text.strip_suffix('\n').unwrap_or(text);
        let mut start = span.start.min(text.len());
        while !text.is_char_boundary(start) {
            start -= 1;
        }
        let (before, rest) = text.split_at(start);
        let left = before.rsplit('\n').next().unwrap_or_default();
        let right = rest.split('\n').next().unwrap_or_default();

        let to_the_left = left.chars().count();
        let hidden = to_the_left.saturating_sub(CONTEXT);
        let shown_left = clean(&String::from_iter(left.chars().skip(hidden)));
        let shown_right = clean(&String::from_iter(right.chars().take(CONTEXT)));

        // Cleaning keeps the count of characters, but not of bytes.
        let is_marked = |&(at, _): &(usize, char)| at < span.len().max(1);
        let marked_chars = right.char_indices().take_while(is_marked).count();
        let marked = shown_right.chars().take(marked_chars);
        let marked_bytes: usize = marked.map(char::len_utf8).sum();
        Self {
            line: before.matches('\n').count() + 1,
            column: to_the_left + 1,
            marked: shown_left.len()..shown_left.len() + marked_bytes,
            quote: shown_left + &shown_right,
        }
    }
}

/// One mistake in a file. All of its text is safe to print.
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

    /// An error at some bytes of `source`.
    pub fn at(source: &Source, span: Range<usize>, message: impl AsRef<str>) -> Self {
        Self {
            place: Some(Box::new(Place::of(span, &source.text))),
            ..Self::error(&source.name, message)
        }
    }

    pub fn help(self, help: impl AsRef<str>) -> Self {
        Self {
            help: Some(clean(help.as_ref())),
            ..self
        }
    }

    pub fn in_file(self, file: &str) -> Self {
        Self {
            file: clean(file),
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
        match &self.help {
            Some(help) => format!("{}: {help}", self.message),
            None => self.message.clone(),
        }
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
        let file = self.file.rsplit(['/', '\\']).next().unwrap_or_default();
        let sentence = self.sentence();
        match self.place.as_deref() {
            Some(Place { line, column, .. }) => format!("{file}:{line}:{column}: {sentence}"),
            None => format!("{file}: {sentence}"),
        }
    }

    fn with_place<'a>(&'a self, group: Group<'a>) -> Group<'a> {
        let origin = Origin::path(&self.file);
        let Some(place) = &self.place else {
            return group.element(origin);
        };
        let caret = AnnotationKind::Primary.span(place.marked.clone());
        let quote = Snippet::source(&place.quote)
            .line_start(place.line)
            .annotation(caret);
        if place.column <= CONTEXT + 1 {
            return group.element(quote.path(&self.file));
        }
        // The renderer would count the column from the start of the quote.
        let origin = origin.line(place.line).char_column(place.column);
        group.element(origin).element(quote)
    }
}

/// As a compiler would print it.
impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let level = match self.severity {
            Severity::Error => Level::ERROR,
            Severity::Warning => Level::WARNING,
        };
        let mut group = self.with_place(Group::with_title(level.primary_title(&self.message)));
        if let Some(help) = &self.help {
            group = group.element(Level::HELP.message(help));
        }
        f.write_str(&Renderer::plain().render(&[group]))
    }
}

/// Everything found in one pass, so that it can all be mended in one go.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Problems(Vec<Problem>);

impl Problems {
    /// Takes a closure because finding a place costs a pass over the file, which a flood of errors
    /// should not pay.
    pub fn add(&mut self, problem: impl FnOnce() -> Problem) {
        if self.0.len() < MOST_KEPT {
            self.0.push(problem());
        }
    }

    /// Adds `problem` as a warning. Warnings get half the room, so they never crowd out an error.
    pub fn warn(&mut self, problem: impl FnOnce() -> Problem) {
        if self.0.len() < MOST_KEPT / 2 {
            self.0.push(problem().warning());
        }
    }

    pub fn absorb(&mut self, other: Self) {
        for problem in other.0 {
            if !self.0.contains(&problem) {
                self.0.push(problem);
            }
        }
    }

    pub fn only_in(mut self, file: &str) -> Self {
        let file = clean(file);
        self.0.retain(|problem| problem.file == file);
        self
    }

    pub fn has_errors(&self) -> bool {
        let is_an_error = |problem: &Problem| problem.severity == Severity::Error;
        self.0.iter().any(is_an_error)
    }

    pub fn any(&self, is_it: impl Fn(&Problem) -> bool) -> bool {
        self.0.iter().any(is_it)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The first 50: errors, then warnings, each in the order of their files and lines.
    pub fn shown(&self) -> Vec<&Problem> {
        let mut shown: Vec<&Problem> = self.0.iter().collect();
        shown.sort_by_key(|problem| {
            let file = self.0.iter().position(|first| first.file == problem.file);
            let place = match &problem.place {
                Some(place) => (place.line, place.column),
                None => (usize::MAX, 0),
            };
            (problem.severity, file, place)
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
