//! Reading TOML a key at a time, so that every mistake is reported together, each at its place.
//!
//! A getter that meets a mistake records it and gives `None`, and reading goes on.

use std::cell::RefCell;
use std::ops::{Range, RangeInclusive};

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::catalog::{fold, nearest, suggest};
use super::{Catalog, LARGEST_NUMBER, LONGEST_NAME, Problem, Problems, Source, capitalise, clean};
use crate::rules::Text;
use crate::rules::points::Points;

/// Parsed TOML, and where to put its problems.
pub struct Document<'a> {
    source: &'a Source,
    /// Where in `source` the TOML begins.
    offset: usize,
    root: DeTable<'a>,
    problems: &'a RefCell<Problems>,
    pub is_well_formed: bool,
}

impl<'a> Document<'a> {
    pub fn whole(source: &'a Source, problems: &'a RefCell<Problems>) -> Self {
        Self::parse(source, &source.text, 0, problems)
    }

    pub fn parse(
        source: &'a Source,
        toml: &'a str,
        offset: usize,
        problems: &'a RefCell<Problems>,
    ) -> Self {
        let (root, errors) = DeTable::parse_recoverable(toml);
        let document = Self {
            source,
            offset,
            root: root.into_inner(),
            problems,
            is_well_formed: errors.is_empty(),
        };
        // One slip often trips the parser several times over; the first on each line is the cause.
        let mut told: Vec<Range<usize>> = Vec::new();
        for error in errors.iter().take(1_000) {
            let span = error.span().unwrap_or_default();
            if told.iter().any(|line| line.contains(&span.start)) {
                continue;
            }
            let start = toml
                .get(..span.start)
                .and_then(|before| before.rfind('\n'))
                .map_or(0, |end| end + 1);
            let line = toml[start..].lines().next().unwrap_or_default();
            told.push(start..start + line.len() + 1);
            document.report(
                span,
                format!("this is not valid TOML: {}", error.message()),
                || syntax_help(line).into(),
            );
        }
        document
    }

    pub fn root(&self) -> Table<'_> {
        Table {
            document: self,
            entries: &self.root,
            span: 0..0,
            name: "",
            asked: Vec::new(),
            missing: Vec::new(),
        }
    }

    fn report(&self, span: Range<usize>, message: impl AsRef<str>, help: impl FnOnce() -> String) {
        let span = span.start + self.offset..span.end + self.offset;
        self.problems
            .borrow_mut()
            .add(|| Problem::at(self.source, span, message).help(help()));
    }
}

fn syntax_help(line: &str) -> &'static str {
    if line.contains(['“', '”', '‘', '’']) {
        "use straight quotes (\") in place of curly ones"
    } else if line.contains('\u{a0}') {
        "this line has a no-break space, as text from a web page does: retype its spaces"
    } else if line.trim_start().starts_with("```") {
        "this is a Markdown fence: delete the line"
    } else if ["<<<<<<<", "=======", ">>>>>>>"]
        .iter()
        .any(|marker| line.starts_with(marker))
    {
        "this is a merge conflict marker: keep one version and delete the markers"
    } else {
        "write `key = value` or `[section]`, each once, with text in double quotes and notes after a `#`"
    }
}

pub struct Table<'a> {
    document: &'a Document<'a>,
    entries: &'a DeTable<'a>,
    span: Range<usize>,
    name: &'a str,
    asked: Vec<&'static str>,
    missing: Vec<&'static str>,
}

impl<'a> Table<'a> {
    pub fn get(&mut self, key: &'static str) -> Option<Value<'a>> {
        if !self.asked.contains(&key) {
            self.asked.push(key);
        }
        let wanted = fold(key);
        let mut found = self.values().filter(|value| fold(value.key) == wanted);
        let first = found.next();
        found.for_each(|twin| {
            twin.refuse_key(format!("`{key}` is given twice"), "keep one of them")
        });
        first
    }

    pub fn need(&mut self, key: &'static str) -> Option<Value<'a>> {
        let found = self.get(key);
        if found.is_none() {
            self.missing.push(key);
        }
        found
    }

    /// Overwrites `field` if `key` is there and reads well.
    pub fn set<T>(
        &mut self,
        key: &'static str,
        field: &mut T,
        read: impl FnOnce(Value<'a>) -> Option<T>,
    ) {
        if let Some(value) = self.read(key, read) {
            *field = value;
        }
    }

    pub fn read<T>(
        &mut self,
        key: &'static str,
        read: impl FnOnce(Value<'a>) -> Option<T>,
    ) -> Option<T> {
        self.get(key).and_then(read)
    }

    /// The entries of the section `key`, such as each `[enemies.X]`, in the file's order.
    pub fn section(&mut self, key: &'static str) -> Vec<Value<'a>> {
        self.read(key, Value::entries).unwrap_or_default()
    }

    /// For when an earlier mistake leaves it unknown which keys belong here.
    pub fn allow(&mut self, keys: &[&'static str]) {
        self.asked.extend(keys);
    }

    /// Reports the keys that nobody asked for, and those that were needed and are not there.
    pub fn finish(mut self) {
        let known: Vec<String> = self.asked.iter().map(|key| fold(key)).collect();
        for stray in self
            .values()
            .filter(|value| !known.contains(&fold(value.key)))
            .take(200)
        {
            let meant = nearest(stray.key, self.asked.iter().copied());
            self.missing.retain(|&key| Some(key) != meant);
            stray.refuse_key(
                format!("unknown key `{}`", brief(stray.key)),
                suggest(stray.key, self.asked.iter().copied()),
            );
        }
        for key in &self.missing {
            let message = format!("`{}` needs its `{key}`", brief(self.name));
            self.document
                .report(self.span.clone(), message, || format!("add `{key} = ...`"));
        }
    }

    fn values(&self) -> impl Iterator<Item = Value<'a>> + use<'a> {
        let document = self.document;
        self.entries.iter().map(move |(key, value)| Value {
            document,
            key: key.get_ref(),
            key_at: key.span().start,
            value,
        })
    }
}

#[derive(Clone, Copy)]
pub struct Value<'a> {
    document: &'a Document<'a>,
    pub key: &'a str,
    key_at: usize,
    value: &'a Spanned<DeValue<'a>>,
}

impl<'a> Value<'a> {
    /// Reports a mistake in this value.
    pub fn refuse<T>(self, message: impl AsRef<str>, help: impl AsRef<str>) -> Option<T> {
        self.document
            .report(self.value.span(), message, || help.as_ref().into());
        None
    }

    pub fn refuse_key(self, message: impl AsRef<str>, help: impl AsRef<str>) {
        self.document
            .report(self.key_at..self.key_at + self.key.len(), message, || {
                help.as_ref().into()
            });
    }

    fn wrong_type<T>(self, wanted: &str, example: &str) -> Option<T> {
        let found = match self.value.get_ref() {
            DeValue::String(_) => "text",
            DeValue::Integer(_) | DeValue::Float(_) => "a number",
            DeValue::Boolean(_) => "true or false",
            DeValue::Datetime(_) => "a date",
            DeValue::Array(_) => "a list",
            DeValue::Table(_) => "a table",
        };
        self.refuse(
            format!(
                "`{}` must be {wanted}, but this is {found}",
                brief(self.key)
            ),
            format!("write it like {example}"),
        )
    }

    pub fn is_text(self) -> bool {
        self.value.get_ref().is_str()
    }

    /// Whether this is the word `none`.
    pub fn is_none(self) -> bool {
        self.value
            .get_ref()
            .as_str()
            .is_some_and(|word| fold(word) == "none")
    }

    /// As typed, so for looking things up and not for showing.
    pub fn word(self) -> Option<&'a str> {
        self.value
            .get_ref()
            .as_str()
            .or_else(|| self.wrong_type("text", "\"this\", in quotes"))
    }

    pub fn text(self) -> Option<Text> {
        self.word().map(|text| clean(text).trim().into())
    }

    pub fn name(self) -> Option<Text> {
        if self.word()?.chars().count() > LONGEST_NAME {
            return self.refuse(
                format!("this name is past the limit of {LONGEST_NAME} characters"),
                "shorten it",
            );
        }
        self.text()
    }

    pub fn flag(self) -> Option<bool> {
        self.value
            .get_ref()
            .as_bool()
            .or_else(|| self.wrong_type("true or false", "`true`, without quotes"))
    }

    pub fn points(self) -> Option<Points> {
        let number = self.number(0.0)?;
        if (number * 100.0).round() / 100.0 != number {
            return self.refuse(
                format!("`{}` has more than two decimals", self.key),
                "round it to the hundredth",
            );
        }
        Some(number.into())
    }

    pub fn health(self) -> Option<Points> {
        match self.points()? {
            Points::ZERO => self.refuse("health 0 is already dead", "give more than 0"),
            health => Some(health),
        }
    }

    pub fn count(self) -> Option<u32> {
        self.within(0..=LARGEST_NUMBER)
    }

    pub fn within(self, range: RangeInclusive<u32>) -> Option<u32> {
        let number = self.whole(0.0)? as u32;
        if !range.contains(&number) {
            let help = format!("give a number from {} to {}", range.start(), range.end());
            return self.refuse(format!("`{}` is out of range", self.key), help);
        }
        Some(number)
    }

    pub fn signed(self) -> Option<i32> {
        self.whole(-f64::from(LARGEST_NUMBER))
    }

    /// TOML's integers stop at 2^63, so a seed may also be written as text.
    pub fn seed(self) -> Option<u64> {
        let seed = match self.value.get_ref() {
            DeValue::Integer(number) => u64::from_str_radix(number.as_str(), number.radix()),
            DeValue::String(digits) => digits.trim().parse(),
            _ => return self.wrong_type("a whole number", "42"),
        };
        seed.ok().or_else(|| {
            self.refuse(
                "a seed is a whole number, not negative",
                format!("give one from 0 to {}", u64::MAX),
            )
        })
    }

    fn whole(self, least: f64) -> Option<i32> {
        match self.number(least)? {
            number if number.fract() == 0.0 => Some(number as i32),
            _ => self.refuse(
                format!("`{}` must be a whole number", self.key),
                "drop the decimals",
            ),
        }
    }

    fn number(self, least: f64) -> Option<f64> {
        let number = match self.value.get_ref() {
            DeValue::Integer(number) if number.radix() == 10 => number.as_str().parse().ok(),
            DeValue::Integer(number) => u32::from_str_radix(number.as_str(), number.radix())
                .ok()
                .map(f64::from),
            DeValue::Float(number) => number.as_str().parse().ok(),
            _ => return self.wrong_type("a number", "25 or 12.5, without quotes"),
        };
        match number.unwrap_or(f64::INFINITY) {
            number if number.is_nan() => self.refuse(
                format!("`{}` must be a number", self.key),
                "write it like 25",
            ),
            number if number < least => self.refuse(
                format!("`{}` cannot be this negative number", self.key),
                format!("give {least} or more"),
            ),
            number if number > LARGEST_NUMBER.into() => self.refuse(
                format!("`{}` is past the limit of 1,000,000", self.key),
                "give a smaller number",
            ),
            number => Some(number),
        }
    }

    pub fn one_of<T: Copy>(self, choices: &[(&str, T)]) -> Option<T> {
        let word = self.word()?;
        let found = choices
            .iter()
            .find(|(name, _)| fold(name) == fold(word))
            .map(|&(_, choice)| choice);
        let names = choices.iter().map(|&(name, _)| name);
        found.or_else(|| {
            self.refuse(
                format!("unknown {} `{}`", self.key, brief(word)),
                suggest(word, names),
            )
        })
    }

    /// The place on `shelf` of the `what` that this names.
    pub fn among<T>(self, catalog: &Catalog<T>, what: &str) -> Option<usize> {
        let word = self.word()?;
        catalog.find(word).or_else(|| {
            self.document.report(
                self.value.span(),
                format!("unknown {what} `{}`", brief(word)),
                || catalog.suggest(word),
            );
            None
        })
    }

    /// The items that read well.
    pub fn list<T>(self, read: impl FnMut(Self) -> Option<T>) -> Option<Vec<T>> {
        let Some(items) = self.value.get_ref().as_array() else {
            let example = if self.value.get_ref().is_table() {
                format!("[[{}]], with two brackets", brief(self.key))
            } else {
                "[a, b]".into()
            };
            return self.wrong_type("a list", &example);
        };
        Some(
            items
                .iter()
                .map(|value| Self { value, ..self })
                .filter_map(read)
                .collect(),
        )
    }

    /// A list whose length must be in `lengths`.
    pub fn list_of<T>(
        self,
        lengths: RangeInclusive<usize>,
        read: impl FnMut(Self) -> Option<T>,
    ) -> Option<Vec<T>> {
        let length = self.value.get_ref().as_array().map(|items| items.len());
        let items = self.list(read)?;
        if length.is_some_and(|length| !lengths.contains(&length)) {
            let message = format!(
                "`{}` takes {} to {} entries",
                self.key,
                lengths.start(),
                lengths.end()
            );
            return self.refuse(message, "add or remove some");
        }
        (length == Some(items.len())).then_some(items)
    }

    /// Reads a table, and then reports the keys that `read` did not ask for.
    pub fn table<T>(self, read: impl FnOnce(&mut Table<'a>) -> Option<T>) -> Option<T> {
        let mut table = self.open()?;
        let value = read(&mut table);
        table.finish();
        value
    }

    /// The values of a table whose keys are the file's own choice, in the file's order.
    pub fn entries(self) -> Option<Vec<Self>> {
        let mut entries: Vec<Self> = self.open()?.values().collect();
        entries.sort_by_key(|entry| entry.key_at);
        Some(entries)
    }

    fn open(self) -> Option<Table<'a>> {
        let Some(entries) = self.value.get_ref().as_table() else {
            return self.wrong_type(
                "a table",
                "{ key = value }, or as a [section] with keys under it",
            );
        };
        let (document, span, name) = (self.document, self.value.span(), self.key);
        Some(Table {
            document,
            entries,
            span,
            name,
            asked: Vec::new(),
            missing: Vec::new(),
        })
    }
}

/// Short enough to quote.
fn brief(word: &str) -> String {
    word.chars().take(LONGEST_NAME).collect()
}

/// The name of an entry that gives none: `fire_salt` is `Fire Salt`.
pub fn name_from_key(key: &str) -> Text {
    clean(&brief(key))
        .split(['_', '-', ' '])
        .map(capitalise)
        .collect::<Vec<String>>()
        .join(" ")
        .into()
}
