//! A draft's TOML as forms, whose edits keep to the schema.

use super::outline::Node;
use super::{Draft, Refusal};
use crate::content::map::{is_a_mark, is_built_in};
use crate::content::schema::{Key, KeyPath, Literal, Section, Type};
use crate::content::{clean, shortened};

/// Every glyph that a level can define, the plainest first.
const GLYPHS: &str = "abcdefghijkmnopqrstuvwxyz123456789FJLMNPQUVWXYZ&%?!$lIO0";

/// One row of a form.
#[derive(Clone, Debug)]
pub struct Field {
    /// Its key, its entry's glyph or name, or its number in a list. It is safe to show.
    pub label: String,
    pub path: KeyPath,
    pub holds: Type,
    pub meaning: &'static str,
    pub is_needed: bool,
    /// `None` if the file leaves it out. It may be of the wrong type, and hold control characters.
    pub value: Option<Literal>,
}

impl Draft {
    /// Every key that the table at `path` can have, or what a list or a section has now.
    pub fn fields(&self, path: &KeyPath) -> Vec<Field> {
        let field = |label: String, path: KeyPath, key: Key| Field {
            label,
            value: self.get(&path),
            path,
            holds: key.holds,
            meaning: key.meaning,
            is_needed: key.is_needed,
        };
        if let Some(form) = self.form_at(path) {
            let keys = self.keys_of(form, path).into_iter();
            return keys
                .map(|key| field(key.name.into(), path.key(key.name), key))
                .collect();
        }
        let inner = self.key_at(path).and_then(|key| key.inner());
        let (Some(inner), Some(node)) = (inner, self.node(path)) else {
            return Vec::new();
        };
        let child = |(index, child): (usize, &Node)| match &child.key {
            Some(key) => field(clean(&shortened(key)), path.key(key), inner),
            None => field((index + 1).to_string(), path.item(index), inner),
        };
        node.children.iter().enumerate().map(child).collect()
    }

    /// Gives the key at `path` what was typed or chosen, or removes it if that is nothing. A table
    /// that this begins, or whose `kind` it changes, gets the keys that it needs.
    pub fn enter(&mut self, path: &KeyPath, typed: &str) -> Result<(), Refusal> {
        self.check_toml()?;
        let key = self.key_at(path).ok_or(Refusal::NoSuchPlace)?;
        if typed.trim().is_empty() {
            if key.is_needed {
                let message = format!("`{}` cannot be left out", key.name);
                return Err(Refusal::BadValue(message));
            }
            return self.remove(path);
        }
        let value = key
            .parse(typed, &self.choices(path))
            .map_err(Refusal::BadValue)?;
        self.group(|draft| draft.give(path, key, value))
    }

    /// Adds an item to a list, or an entry to a section, or gives any other key a value to start
    /// with if it has none. It says what to open next.
    pub fn add(&mut self, path: &KeyPath) -> Result<KeyPath, Refusal> {
        self.check_toml()?;
        let key = self.key_at(path).ok_or(Refusal::NoSuchPlace)?;
        let node = self.node(path);
        match (key.holds, key.inner()) {
            (Type::Entries(_), _) => {
                let section = Section::called(key.name).ok_or(Refusal::NoSuchPlace)?;
                self.add_entry(section, &self.free_key(section)?)
            }
            (Type::List { most, .. }, Some(item)) if node.is_some_and(Node::is_a_list) => {
                let length = node.map_or(0, |list| list.children.len());
                if length >= most {
                    let message = format!("`{}` takes at most {most} entries", key.name);
                    return Err(Refusal::BadValue(message));
                }
                self.push(path, item.start())?;
                Ok(path.item(length))
            }
            (holds, item) => {
                // Such as `weapon = "none"`, or a number where a list should be.
                let cannot_be_opened =
                    |node: &Node| holds.opens() && (item.is_some() || !node.is_a_table());
                if node.is_none_or(cannot_be_opened) {
                    self.group(|draft| draft.give(path, key, key.start()))?;
                }
                Ok(item.map_or(path.clone(), |_| path.item(0)))
            }
        }
    }

    /// `key` is its glyph or its name. One that changes a built-in thing starts by changing nothing.
    pub fn add_entry(&mut self, section: Section, key: &str) -> Result<KeyPath, Refusal> {
        let path = KeyPath::of(&[section.key(), key]);
        let glyph = key.parse::<char>().ok().filter(|_| section.has_glyphs());
        let refuse = |why: &str| {
            let key = clean(&shortened(key));
            Err(Refusal::BadValue(format!("`{key}` {why}")))
        };
        let can_be_defined = glyph.is_some_and(|glyph| section.can_define(glyph));
        if key.trim().is_empty() || (section.has_glyphs() && !can_be_defined) {
            return refuse("will not do: use a letter or digit that is not built in");
        }
        let is_taken = glyph.is_some_and(|glyph| self.sheet().definitions.own.contains(glyph));
        if is_taken || self.node(&path).is_some() {
            return refuse("is defined already: pick another");
        }
        let is_built_in = glyph.is_some_and(|glyph| is_built_in(glyph) || is_a_mark(glyph));
        let is_a_change =
            (is_built_in && section != Section::Treasures) || self.is_in_the_data(section, key);
        let entry = self.key_at(&path).ok_or(Refusal::NoSuchPlace)?;
        let start = if is_a_change {
            Literal::table([])
        } else {
            entry.start()
        };
        self.set(&path, start)?;
        Ok(path)
    }

    /// A glyph that nothing defines and the map does not have: one of `wishes`, if any is free.
    pub(super) fn free_glyph(&self, section: Section, wishes: &str) -> Result<char, Refusal> {
        let wishes = match section {
            Section::Signs => "!?",
            Section::Shops => "$&",
            _ => wishes,
        };
        let sheet = self.sheet();
        let mut taken = sheet.definitions.own;
        taken.extend(sheet.typed().filter(char::is_ascii));
        let is_free = |&glyph: &char| {
            let is_a_capital_here = sheet.writes_small && sheet.shown(glyph) != glyph;
            GLYPHS.contains(glyph) && !taken.contains(glyph) && !is_a_capital_here
        };
        let wishes = wishes.chars().map(|wish| wish.to_ascii_lowercase());
        wishes
            .chain(GLYPHS.chars())
            .find(is_free)
            .ok_or(Refusal::NoFreeGlyph)
    }

    fn free_key(&self, section: Section) -> Result<String, Refusal> {
        if section.has_glyphs() {
            return self.free_glyph(section, section.noun()).map(Into::into);
        }
        let mut names = (1..).map(|number| format!("{}_{number}", section.noun()));
        let is_free = |name: &String| {
            self.node(&KeyPath::of(&[section.key(), name])).is_none()
                && !self.is_in_the_data(section, name)
        };
        Ok(names.find(is_free).expect("the numbers have no end"))
    }

    /// Sets `path`, and puts right the tables round it.
    fn give(&mut self, path: &KeyPath, key: Key, value: Literal) -> Result<(), Refusal> {
        let table = path.parent().ok_or(Refusal::NoSuchPlace)?;
        let old_keys = self.keys_at(&table);
        let around = std::iter::successors(Some(table.clone()), KeyPath::parent);
        let mut unfinished: Vec<KeyPath> = around
            .filter(|outer| !self.node(outer).is_some_and(Node::is_a_table))
            .collect();
        self.set(path, value)?;
        for other in key.rules_out {
            self.remove(&table.key(*other))?;
        }
        if matches!(key.holds, Type::Kind) {
            self.drop_misfits(&table, &old_keys)?;
            unfinished.push(table);
        }
        for table in unfinished {
            for key in self.keys_at(&table) {
                if key.is_needed && self.node(&table.key(key.name)).is_none() {
                    self.set(&table.key(key.name), key.start())?;
                }
            }
        }
        Ok(())
    }

    /// Removes those of `old_keys` that the table's new kind lacks, or takes other values for.
    fn drop_misfits(&mut self, table: &KeyPath, old_keys: &[Key]) -> Result<(), Refusal> {
        for old in old_keys {
            let path = table.key(old.name);
            let fits = |value: Literal| {
                let new = self.key_at(&path);
                new.is_some_and(|new| new.parse(&value.as_typed(), &self.choices(&path)).is_ok())
            };
            if !self.get(&path).is_none_or(fits) {
                self.remove(&path)?;
            }
        }
        Ok(())
    }

    fn keys_at(&self, table: &KeyPath) -> Vec<Key> {
        self.form_at(table)
            .map_or(Vec::new(), |form| self.keys_of(form, table))
    }
}
