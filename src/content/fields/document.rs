//! Parsing TOML, and reporting what is wrong with it.

use std::cell::RefCell;
use std::ops::Range;

use toml::de::{DeTable, Error};

use super::NameKind;
use super::syntax::slip_at;
use crate::content::schema::{Form, Type};
use crate::content::{Problem, Problems, Source, fold};

const MOST_SYNTAX_ERRORS: usize = 1_000;
const NOT_TOML: &str = "this is not valid TOML";

/// Parsed TOML, and where to put its problems.
pub struct Document<'a> {
    pub(super) source: &'a Source,
    toml: &'a str,
    /// Where in `source` the TOML begins.
    offset: usize,
    problems: &'a RefCell<Problems>,
    hints: Option<Hints<'a>>,
    pub(super) entries: DeTable<'a>,
    pub is_well_formed: bool,
}

/// What a level knows of things that are right in one place and were written in another.
#[derive(Clone, Copy)]
pub struct Hints<'a> {
    /// The form of the level itself.
    pub top_level: &'static Form,
    /// Whether the game's data has something of this kind by this name.
    pub is_in_the_data: &'a dyn Fn(NameKind, &str) -> bool,
}

impl<'a> Document<'a> {
    pub fn whole(source: &'a Source, problems: &'a RefCell<Problems>) -> Self {
        Self::parse(source, &source.text, 0, problems)
    }

    /// `toml` stands for the text of `source` from byte `offset` on.
    pub fn parse(
        source: &'a Source,
        toml: &'a str,
        offset: usize,
        problems: &'a RefCell<Problems>,
    ) -> Self {
        let (root, errors) = DeTable::parse_recoverable(toml);
        let document = Self {
            source,
            toml,
            offset,
            problems,
            hints: None,
            entries: root.into_inner(),
            is_well_formed: errors.is_empty(),
        };
        document.report_syntax(&errors);
        document
    }

    pub fn with_hints(self, hints: Hints<'a>) -> Self {
        Self {
            hints: Some(hints),
            ..self
        }
    }

    /// Half-parsed TOML would give errors that are not there, so it gives none but its syntax.
    pub(super) fn report(
        &self,
        span: Range<usize>,
        message: impl AsRef<str>,
        help: impl FnOnce() -> String,
    ) {
        if self.is_well_formed {
            let problem = || self.problem(span, message).help(help());
            self.problems.borrow_mut().add(problem);
        }
    }

    /// Whether a file that is read with this one is only half parsed, and so may define any name.
    pub(super) fn may_have_lost_names(&self) -> bool {
        let is_a_slip = |problem: &Problem| problem.message.starts_with(NOT_TOML);
        self.problems.borrow().any(is_a_slip)
    }

    pub(super) fn warn(&self, span: Range<usize>, message: impl AsRef<str>, help: &str) {
        if self.is_well_formed {
            let problem = || self.problem(span, message).help(help);
            self.problems.borrow_mut().warn(problem);
        }
    }

    /// Where some bytes of the TOML are in the whole file.
    pub(super) fn in_the_file(&self, span: Range<usize>) -> Range<usize> {
        span.start + self.offset..span.end + self.offset
    }

    pub(super) fn as_written(&self, span: Range<usize>) -> &str {
        self.toml.get(span).unwrap_or_default()
    }

    /// Whether only space comes before byte `at` on its line.
    pub(super) fn begins_a_line(&self, at: usize) -> bool {
        let before = self.toml.get(..at).unwrap_or_default();
        before.trim_end_matches([' ', '\t']).ends_with('\n')
    }

    /// Whether it belongs above every section.
    pub(super) fn is_top_level_key(&self, key: &str) -> bool {
        let keys = self.hints.map_or(&[][..], |hints| hints.top_level.keys);
        let found = keys.iter().find(|own| fold(own.name) == fold(key));
        found.is_some_and(|own| !matches!(own.holds, Type::Table(_) | Type::Entries(_)))
    }

    /// What `name` is the name of, if it is anything but the `wanted` kind.
    pub(super) fn other_kind_of(&self, name: &str, wanted: NameKind) -> Option<NameKind> {
        let hints = self.hints?;
        let mut others = NameKind::ALL.into_iter().filter(|&kind| kind != wanted);
        others.find(|&kind| (hints.is_in_the_data)(kind, name) || self.defines(kind, name))
    }

    fn defines(&self, kind: NameKind, name: &str) -> bool {
        let section = kind.section_in_a_level();
        let entries = section.and_then(|section| self.entries.get(section)?.get_ref().as_table());
        let name = fold(name);
        entries.is_some_and(|entries| entries.keys().any(|key| fold(key.get_ref()) == name))
    }

    /// One slip often trips the parser several times over; the first time is the cause.
    fn report_syntax(&self, errors: &[Error]) {
        let mut errors: Vec<&Error> = errors.iter().take(MOST_SYNTAX_ERRORS).collect();
        errors.sort_by_key(|error| error.span().unwrap_or_default().start);
        let mut told: Vec<Range<usize>> = Vec::new();
        for error in errors {
            let span = error.span().unwrap_or_default();
            if told.iter().any(|lines| lines.contains(&span.start)) {
                continue;
            }
            let slip = slip_at(self.toml, span.start);
            told.push(slip.lines);
            let message = format!("{NOT_TOML}: {}", error.message());
            let problem = || self.problem(span, message).help(slip.help);
            self.problems.borrow_mut().add(problem);
        }
    }

    fn problem(&self, span: Range<usize>, message: impl AsRef<str>) -> Problem {
        Problem::at(self.source, self.in_the_file(span), message)
    }
}
