//! A table's keys, asked for one by one. One that does not belong is a mistake.

use std::ops::Range;

use toml::de::DeTable;

use super::known::Known;
use super::synonyms::{guess, is_mistaken_for, standard};
use super::{Document, Value};
use crate::content::schema::{Form, Type};
use crate::content::{fold, shortened, suggest};

const MOST_UNKNOWN_KEYS: usize = 200;

/// A TOML table that is being read, and the keys that have been asked of it.
pub struct Table<'a> {
    document: &'a Document<'a>,
    entries: &'a DeTable<'a>,
    /// The value that this table is. The document's root is none.
    whole: Option<Value<'a>>,
    known: Known,
    missing: Vec<&'static str>,
    /// Keys that do not belong here, as typed, and have been reported already.
    refused: Vec<&'a str>,
}

impl Document<'_> {
    /// For a file that the schema does not describe, such as data or the settings.
    pub fn root(&self) -> Table<'_> {
        Table::new(self, &self.entries, None, None)
    }

    pub fn root_of(&self, form: &'static Form) -> Table<'_> {
        Table::new(self, &self.entries, None, Some(form))
    }
}

impl<'a> Value<'a> {
    /// Reads a table, and then reports the keys that do not belong in it.
    pub fn table<T>(self, read: impl FnOnce(&mut Table<'a>) -> Option<T>) -> Option<T> {
        self.is_read_as("a table", |holds| matches!(holds, Type::Table(_)));
        let form = self.holds.and_then(Type::form);
        let mut table = Table::new(self.document, self.as_table()?, Some(self), form);
        let value = read(&mut table);
        table.finish();
        value
    }

    /// For a table that a level can have, and other files can too.
    pub fn table_of<T>(
        self,
        form: &'static Form,
        read: impl FnOnce(&mut Table<'a>) -> Option<T>,
    ) -> Option<T> {
        self.holding(self.holds.or(Some(Type::Table(form))))
            .table(read)
    }
}

impl<'a> Table<'a> {
    fn new(
        document: &'a Document<'a>,
        entries: &'a DeTable<'a>,
        whole: Option<Value<'a>>,
        form: Option<&'static Form>,
    ) -> Self {
        Self {
            document,
            entries,
            whole,
            known: Known::of(form),
            missing: Vec::new(),
            refused: Vec::new(),
        }
    }

    /// A misnamed section is refused but still given, so that its own mistakes are told with it.
    pub fn get(&mut self, key: &'static str) -> Option<Value<'a>> {
        let found = self.find(key);
        let misnamed = self.refuse_misnamed_sections(key);
        let holds = self.known.type_of(key);
        Some(found.or(misnamed.first().copied())?.holding(holds))
    }

    pub fn need(&mut self, key: &'static str) -> Option<Value<'a>> {
        let found = self.get(key);
        if found.is_none() {
            self.missing.push(key);
        }
        found
    }

    /// For a new entry, which has nothing to fall back on for these.
    pub fn need_all(&mut self, keys: &[&'static str]) {
        for key in keys {
            self.need(key);
        }
    }

    pub fn read<T>(
        &mut self,
        key: &'static str,
        read: impl FnOnce(Value<'a>) -> Option<T>,
    ) -> Option<T> {
        self.get(key).and_then(read)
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

    /// The entries of the section `key`, such as each `[enemies.X]`, in the file's order.
    pub fn section(&mut self, key: &'static str) -> Vec<Value<'a>> {
        let found = self.find(key);
        let sections = found.into_iter().chain(self.refuse_misnamed_sections(key));
        let holds = self.known.type_of(key);
        let entries = sections.filter_map(|section| section.holding(holds).entries());
        entries.flatten().collect()
    }

    /// Reads the `kind`, which settles what other keys belong. `meanings` has each of the form's.
    pub fn kind<T: Copy>(&mut self, meanings: &[(&str, T)]) -> Option<T> {
        let (name, meaning) = self
            .need("kind")?
            .kind_among(self.known.kinds(), meanings)?;
        self.is_of_kind(name);
        Some(meaning)
    }

    /// For a table whose kind goes without saying.
    pub fn is_of_kind(&mut self, name: &str) {
        self.known.settle_kind(name);
    }

    /// For when an earlier mistake leaves it unknown which keys belong in a table with no form.
    pub fn allow(&mut self, keys: &[&'static str]) {
        for key in keys {
            self.known.ask(key);
        }
    }

    /// Reports any of `keys` that is here, as they belong under `section`.
    pub fn refuse_keys_of(&mut self, section: &str, keys: &[&str]) {
        for key in keys {
            for value in self.values_called(key) {
                self.refuse(value, format!("move `{key}` under a line of `[{section}]`"));
            }
        }
    }

    /// Reports `key` if it is here, as other keys of this table rule it out.
    pub fn forbid(&mut self, key: &'static str, message: &str, help: &str) {
        if !self.known.rule_out(key) {
            return;
        }
        for value in self.values_called(key) {
            self.refused.push(value.key);
            value.refuse_key(message, help);
        }
    }

    /// Warns of `key` if it is here, as only an earlier release had a use for it.
    pub fn retire(&mut self, key: &str) {
        for value in self.values_called(key) {
            self.refused.push(value.key);
            value.warn_of_key(&format!("`{key}` no longer has any effect"), "leave it out");
        }
    }

    /// Reports the keys that do not belong, and those that were needed and are not there.
    pub fn finish(mut self) {
        let keys = std::mem::take(&mut self.known).into_keys();
        let known: Vec<String> = keys.iter().map(|key| fold(key)).collect();
        let is_unknown = |value: &Value| !known.contains(&standard(value.key));
        for unknown in self.values().filter(is_unknown).take(MOST_UNKNOWN_KEYS) {
            self.refuse_unknown(unknown, &keys);
        }
        let name = shortened(self.whole.map_or("", |whole| whole.key));
        let span: Range<usize> = self.whole.map_or(0..0, Value::span);
        for key in &self.missing {
            let message = format!("`{name}` needs its `{key}`");
            let help = || format!("add `{key} = ...`");
            self.document.report(span.clone(), message, help);
        }
    }

    fn values(&self) -> impl Iterator<Item = Value<'a>> + use<'a> {
        Value::all_in(self.document, self.entries)
    }

    /// Those of `key` in any of its spellings, in the file's order.
    fn values_called(&self, key: &str) -> Vec<Value<'a>> {
        let wanted = fold(key);
        let is_wanted = |value: &Value| standard(value.key) == wanted;
        let mut found: Vec<Value> = self.values().filter(is_wanted).collect();
        found.sort_by_key(|value| value.key_at);
        found
    }

    fn find(&mut self, key: &'static str) -> Option<Value<'a>> {
        let found = self.values_called(key);
        if self.known.ask(key) {
            for twin in found.iter().skip(1) {
                twin.refuse_key(format!("`{key}` is given twice"), "keep one of them");
            }
        }
        found.first().copied()
    }

    /// Such as `[enemy.p]`, where `section` is `enemies`.
    fn refuse_misnamed_sections(&mut self, section: &str) -> Vec<Value<'a>> {
        if self.whole.is_some() {
            return Vec::new();
        }
        let is_misnamed =
            |value: &Value| value.toml().is_table() && is_mistaken_for(section, value.key);
        let misnamed: Vec<Value> = self.values().filter(is_misnamed).collect();
        for &value in &misnamed {
            self.refuse(value, format!("write `{}`", header_for(section, value)));
        }
        misnamed
    }

    fn refuse_unknown(&mut self, unknown: Value<'a>, keys: &[&str]) {
        let typed = unknown.key;
        if self.is_below_its_place(unknown) {
            let help = format!("move `{typed}` above the sections, to just under the `---`");
            self.refuse(unknown, help);
        } else if let Some(guess) = guess(typed, keys) {
            self.missing.retain(|&key| key != guess.meant);
            self.refuse(unknown, guess.help);
        } else {
            self.refuse(unknown, suggest(typed, keys.iter().copied()));
        }
    }

    /// TOML gives a key to the last section above it, however many blank lines part them.
    fn is_below_its_place(&self, value: Value) -> bool {
        // `loot` in an enemy is more likely what it drops.
        let is_an_enemys_loot = value.is_text() && fold(value.key) == "loot";
        self.whole.is_some()
            && self.document.is_top_level_key(value.key)
            && self.document.begins_a_line(value.key_at)
            && !is_an_enemys_loot
    }

    fn refuse(&mut self, value: Value<'a>, help: String) {
        if !self.refused.contains(&value.key) {
            self.refused.push(value.key);
            value.refuse_key(format!("unknown key `{}`", shortened(value.key)), help);
        }
    }
}

/// The first header of the `misnamed` section, as it should be.
fn header_for(section: &str, misnamed: Value) -> String {
    let entries = misnamed.entries().unwrap_or_default();
    let Some(first) = entries.first().filter(|first| first.toml().is_table()) else {
        return format!("[{section}]");
    };
    let key = shortened(first.key);
    if key.chars().all(|c| c.is_ascii_alphanumeric() || c == '_') {
        format!("[{section}.{key}]")
    } else {
        format!("[{section}.\"{key}\"]")
    }
}
