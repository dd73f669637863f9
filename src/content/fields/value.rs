//! One key's value, read as text, a flag, a choice or a list.

use std::ops::{Range, RangeInclusive};

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::synonyms::{guess, standard};
use super::{Document, NameKind};
use crate::content::schema::{Kind, Names, Type};
use crate::content::text::check_name_length;
use crate::content::{Catalog, clean, fold, shortened, suggest};
use crate::rules::Text;

/// Characters that take no room, and are not counted as space.
const INVISIBLE: [char; 5] = ['\u{200b}', '\u{200c}', '\u{200d}', '\u{2060}', '\u{feff}'];

/// A value of a [`Document`], with its key. An item of a list has the list's key.
#[derive(Clone, Copy)]
pub struct Value<'a> {
    pub key: &'a str,
    pub(super) key_at: usize,
    pub(super) document: &'a Document<'a>,
    /// What the schema says that it must be.
    pub(super) holds: Option<Type>,
    spanned: &'a Spanned<DeValue<'a>>,
}

impl Document<'_> {
    /// Every text that is the value of `key`, however deep.
    pub fn texts_called(&self, key: &str) -> Vec<Value<'_>> {
        let mut unseen: Vec<Value> = Value::all_in(self, &self.entries).collect();
        let mut found = Vec::new();
        while let Some(value) = unseen.pop() {
            match value.toml() {
                DeValue::Table(entries) => unseen.extend(Value::all_in(self, entries)),
                DeValue::Array(_) => unseen.extend(value.items().unwrap_or_default()),
                DeValue::String(_) if value.key.eq_ignore_ascii_case(key) => found.push(value),
                _ => {}
            }
        }
        found
    }
}

impl<'a> Value<'a> {
    /// The values of `entries`, in no order that the file gave them.
    pub(super) fn all_in(
        document: &'a Document<'a>,
        entries: &'a DeTable<'a>,
    ) -> impl Iterator<Item = Self> {
        entries.iter().map(move |(key, spanned)| Self {
            key: key.get_ref(),
            key_at: key.span().start,
            document,
            holds: None,
            spanned,
        })
    }

    pub(super) fn holding(self, holds: Option<Type>) -> Self {
        Self { holds, ..self }
    }

    /// Each getter says which of the schema's types it reads.
    pub(super) fn is_read_as(self, what: &str, fits: impl FnOnce(Type) -> bool) {
        debug_assert!(
            self.holds.is_none_or(fits),
            "`{}` is read as {what}, but `content/schema` has {:?}",
            self.key,
            self.holds
        );
    }

    /// The bytes of the file that hold this value.
    pub fn place(self) -> Range<usize> {
        self.document.in_the_file(self.span())
    }

    /// The bytes of the file that hold its key.
    pub fn place_of_key(self) -> Range<usize> {
        self.document.in_the_file(self.key_span())
    }

    /// Whether a name that is not known may be defined in a file that could not be parsed. If so,
    /// that file's error is the one to mend, and the name is not reported.
    pub fn may_be_a_lost_name(self) -> bool {
        self.document.may_have_lost_names()
    }

    /// Reports a mistake in this value.
    pub fn refuse<T>(self, message: impl AsRef<str>, help: impl AsRef<str>) -> Option<T> {
        let help = || help.as_ref().into();
        self.document.report(self.span(), message, help);
        None
    }

    /// Reports a mistake in `part`, which is a slice of this value's [`word`](Self::word).
    pub fn refuse_part<T>(
        self,
        part: &str,
        message: impl AsRef<str>,
        help: impl AsRef<str>,
    ) -> Option<T> {
        let word = self.toml().as_str().unwrap_or_default();
        let within = part.as_ptr().addr().saturating_sub(word.as_ptr().addr());
        // Text with escapes is not in the file as it reads.
        let span = match self.document.as_written(self.span()).rfind(word) {
            Some(at) => {
                let start = self.span().start + at + within;
                start..start + part.len()
            }
            None => self.span(),
        };
        self.document.report(span, message, || help.as_ref().into());
        None
    }

    pub fn refuse_key(self, message: impl AsRef<str>, help: impl AsRef<str>) {
        let help = || help.as_ref().into();
        self.document.report(self.key_span(), message, help);
    }

    pub fn warn_of_key(self, message: &str, help: &str) {
        self.document.warn(self.key_span(), message, help);
    }

    pub fn is_text(self) -> bool {
        self.toml().is_str()
    }

    pub fn is_table(self) -> bool {
        self.toml().is_table()
    }

    /// Whether this is the word `none`.
    pub fn is_none(self) -> bool {
        let word = self.toml().as_str();
        word.is_some_and(|word| fold(word) == "none")
    }

    /// As typed, so for looking things up and not for showing.
    pub fn word(self) -> Option<&'a str> {
        self.is_read_as("a word", Type::is_text);
        let word = self.toml().as_str();
        word.or_else(|| self.wrong_type("text", "\"this\", in quotes"))
    }

    pub fn text(self) -> Option<Text> {
        self.is_read_as("text", |holds| {
            matches!(
                holds,
                Type::Text | Type::Named(Names::Sprites | Names::Themes)
            )
        });
        self.cleaned()
    }

    /// Text in which a blank line begins a new paragraph.
    pub fn paragraphs(self) -> Option<Vec<Text>> {
        self.is_read_as("paragraphs", |holds| matches!(holds, Type::Paragraphs));
        let lines: Vec<&str> = self.word()?.lines().map(str::trim).collect();
        let paragraphs = lines.split(|line| line.is_empty());
        let written = paragraphs.filter(|lines| !lines.is_empty());
        Some(
            written
                .map(|lines| clean(&lines.join(" ")).into())
                .collect(),
        )
    }

    /// Text no longer than a name, which may be empty.
    pub fn short_text(self) -> Option<Text> {
        self.is_read_as("a name", |holds| matches!(holds, Type::Name));
        if let Err(message) = check_name_length(self.word()?) {
            return self.refuse(message, "shorten it");
        }
        self.cleaned()
    }

    pub fn name(self) -> Option<Text> {
        let name = self.short_text()?;
        let is_unseen = |c: char| c.is_whitespace() || INVISIBLE.contains(&c);
        if name.chars().all(is_unseen) {
            let help = "write one between the quotes, or leave it out";
            self.document
                .warn(self.span(), "a name cannot be empty", help);
        }
        Some(name)
    }

    pub fn flag(self) -> Option<bool> {
        self.is_read_as("a flag", |holds| matches!(holds, Type::Flag));
        let flag = self.toml().as_bool();
        flag.or_else(|| self.wrong_type("true or false", "`true`, without quotes"))
    }

    pub fn one_of<T: Copy>(self, choices: &[(&str, T)]) -> Option<T> {
        self.one_of_called(self.key, choices)
    }

    /// For a key that is not the `noun` for its choices.
    pub fn one_of_called<T: Copy>(self, noun: &str, choices: &[(&str, T)]) -> Option<T> {
        self.is_read_as("a choice", |holds| matches!(holds, Type::Word(_)));
        let words = match self.holds {
            Some(Type::Word(words)) => words(),
            _ => choices.iter().map(|&(word, _)| word).collect(),
        };
        let (_, choice) = self.choose(noun, &words, choices)?;
        Some(choice)
    }

    /// The name of the one of `kinds` that this is, and its meaning.
    pub fn kind_among<T: Copy>(
        self,
        kinds: &[Kind],
        meanings: &[(&str, T)],
    ) -> Option<(&'static str, T)> {
        self.is_read_as("a kind", |holds| matches!(holds, Type::Kind));
        let names: Vec<&str> = kinds.iter().map(|kind| kind.name).collect();
        self.choose(self.key, &names, meanings)
    }

    /// The one of `words` that this is, and its meaning.
    fn choose<'w, T: Copy>(
        self,
        noun: &str,
        words: &[&'w str],
        meanings: &[(&str, T)],
    ) -> Option<(&'w str, T)> {
        debug_assert!(
            words.iter().eq(meanings.iter().map(|(word, _)| word)),
            "`{}` is read with other words than those of `content/schema`, {words:?}",
            self.key
        );
        let typed = self.word()?;
        let wanted = standard(typed);
        if let Some(place) = words.iter().position(|word| fold(word) == wanted) {
            return Some((words[place], meanings[place].1));
        }
        let help = match guess(typed, words) {
            Some(guess) => guess.help,
            None => suggest(typed, words.iter().copied()),
        };
        self.refuse(format!("unknown {noun} `{}`", shortened(typed)), help)
    }

    /// The place in `catalog` of the entry that this names.
    pub fn among<T>(self, catalog: &Catalog<T>, kind: NameKind) -> Option<usize> {
        self.is_read_as(kind.described(), |holds| matches!(holds, Type::Named(_)));
        let word = self.word()?;
        if let Some(place) = catalog.find(word) {
            return Some(place);
        }
        if self.may_be_a_lost_name() {
            return None;
        }
        let message = format!("unknown {} `{}`", kind.noun(), shortened(word));
        let help = || match self.document.other_kind_of(word, kind) {
            Some(other) => format!(
                "that is {}, not {}: it goes in {}. Here, {}",
                other.described(),
                kind.described(),
                other.used_in(),
                catalog.suggest(word)
            ),
            None => catalog.suggest(word),
        };
        self.document.report(self.span(), message, help);
        None
    }

    /// The items that read well.
    pub fn list<T>(self, read: impl FnMut(Self) -> Option<T>) -> Option<Vec<T>> {
        self.is_a_list_of(&(0..=usize::MAX));
        Some(self.items()?.into_iter().filter_map(read).collect())
    }

    /// A list whose length must be in `lengths`, and all of whose items must read well.
    pub fn list_of<T>(
        self,
        lengths: RangeInclusive<usize>,
        read: impl FnMut(Self) -> Option<T>,
    ) -> Option<Vec<T>> {
        self.is_a_list_of(&lengths);
        let items = self.items()?;
        let length = items.len();
        let good: Vec<T> = items.into_iter().filter_map(read).collect();
        if !lengths.contains(&length) {
            let (least, most) = lengths.into_inner();
            let message = format!("`{}` takes {least} to {most} entries", self.key);
            return self.refuse(message, "add or remove some");
        }
        (good.len() == length).then_some(good)
    }

    /// The values of a table whose keys are the file's own choice, in the file's order.
    pub fn entries(self) -> Option<Vec<Self>> {
        self.is_read_as("entries", |holds| matches!(holds, Type::Entries(_)));
        let entries = Self::all_in(self.document, self.as_table()?);
        let holds = self.holds.and_then(Type::inner);
        let mut entries: Vec<Self> = entries.map(|entry| entry.holding(holds)).collect();
        entries.sort_by_key(|entry| entry.key_at);
        Some(entries)
    }

    pub(super) fn toml(self) -> &'a DeValue<'a> {
        self.spanned.get_ref()
    }

    pub(super) fn span(self) -> Range<usize> {
        self.spanned.span()
    }

    pub(super) fn as_table(self) -> Option<&'a DeTable<'a>> {
        let example = "{ key = value }, or as a [section] with keys under it";
        let table = self.toml().as_table();
        table.or_else(|| self.wrong_type("a table", example))
    }

    pub(super) fn wrong_type<T>(self, wanted: &str, example: &str) -> Option<T> {
        let found = match self.toml() {
            DeValue::String(_) => "text",
            DeValue::Integer(_) | DeValue::Float(_) => "a number",
            DeValue::Boolean(_) => "true or false",
            DeValue::Datetime(_) => "a date",
            DeValue::Array(_) => "a list",
            DeValue::Table(_) => "a table",
        };
        let key = shortened(self.key);
        self.refuse(
            format!("`{key}` must be {wanted}, but this is {found}"),
            format!("write it like {example}"),
        )
    }

    fn cleaned(self) -> Option<Text> {
        Some(clean(self.word()?).trim().into())
    }

    fn is_a_list_of(self, lengths: &RangeInclusive<usize>) {
        self.is_read_as(
            "a list of other lengths",
            |holds| matches!(holds, Type::List { least, most, .. } if (least..=most) == *lengths),
        );
    }

    fn items(self) -> Option<Vec<Self>> {
        match self.toml() {
            DeValue::Array(items) => {
                let holds = self.holds.and_then(Type::inner);
                let as_value = |spanned| Self {
                    holds,
                    spanned,
                    ..self
                };
                Some(items.iter().map(as_value).collect())
            }
            DeValue::Table(_) => {
                let example = format!("[[{}]], with two brackets", shortened(self.key));
                self.wrong_type("a list", &example)
            }
            _ => self.wrong_type("a list", "[a, b]"),
        }
    }

    fn key_span(self) -> Range<usize> {
        self.key_at..self.key_at + self.key.len()
    }
}
