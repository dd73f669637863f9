//! Things that files refer to by name, in any letter case.

use std::collections::BTreeMap;
use std::ops::Index;

use super::{clean, fold, suggest};

/// Entries in the order they were defined, found by their key or by their display name.
#[derive(Clone, Debug)]
pub struct Catalog<T> {
    entries: Vec<Entry<T>>,
    by_key: BTreeMap<String, usize>,
    by_name: BTreeMap<String, usize>,
}

#[derive(Clone, Debug)]
struct Entry<T> {
    key: String,
    value: T,
}

impl<T> Default for Catalog<T> {
    fn default() -> Self {
        Self {
            entries: Vec::new(),
            by_key: BTreeMap::new(),
            by_name: BTreeMap::new(),
        }
    }
}

impl<T> Catalog<T> {
    /// Adds an entry, or replaces the one with this key where it stands.
    pub fn put(&mut self, key: &str, name: &str, value: T) {
        let place = *self.by_key.entry(fold(key)).or_insert(self.entries.len());
        self.by_name.entry(fold(name)).or_insert(place);
        match self.entries.get_mut(place) {
            Some(old) => old.value = value,
            None => self.entries.push(Entry {
                key: clean(key),
                value,
            }),
        }
    }

    /// An entry's place, which stays the same when a later file replaces the entry.
    pub fn find(&self, name: &str) -> Option<usize> {
        let name = fold(name);
        let place = self.by_key.get(&name).or_else(|| self.by_name.get(&name));
        place.copied()
    }

    pub fn get(&self, name: &str) -> Option<&T> {
        self.find(name).map(|place| &self[place])
    }

    pub fn has(&self, name: &str) -> bool {
        self.find(name).is_some()
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn keys(&self) -> impl Iterator<Item = &str> + Clone {
        self.entries.iter().map(|entry| entry.key.as_str())
    }

    pub fn values(&self) -> impl Iterator<Item = &T> {
        self.entries.iter().map(|entry| &entry.value)
    }

    pub fn suggest(&self, typed: &str) -> String {
        suggest(typed, self.keys())
    }
}

impl<T> Index<usize> for Catalog<T> {
    type Output = T;

    fn index(&self, place: usize) -> &T {
        &self.entries[place].value
    }
}
