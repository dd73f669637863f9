//! Things that files refer to by name, in any letter case.

use std::collections::BTreeMap;

/// `Red Goblin`, `red-goblin` and `red_goblin` are one name.
pub fn fold(name: &str) -> String {
    name.chars()
        .filter(|c| !matches!(c, ' ' | '_' | '-'))
        .flat_map(char::to_lowercase)
        .collect()
}

pub fn capitalise(text: &str) -> String {
    text.chars()
        .take(1)
        .flat_map(char::to_uppercase)
        .chain(text.chars().skip(1))
        .collect()
}

/// The name that `typed` is most likely a misspelling of.
pub fn nearest<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed: String = fold(typed).chars().take(super::LONGEST_NAME).collect();
    let distance = |name: &str| {
        let name = fold(name);
        let is_part = typed.len() >= 3
            && (name.contains(&typed) || (name.len() >= 3 && typed.contains(&name)));
        strsim::damerau_levenshtein(&typed, &name).min(if is_part { 2 } else { usize::MAX })
    };
    let (distance, name) = names
        .into_iter()
        .map(|name| (distance(name), name))
        .min_by_key(|&(distance, _)| distance)?;
    (distance <= (typed.len() / 3).max(2) && distance < typed.len()).then_some(name)
}

/// What to tell someone who typed a name that is not among `names`.
pub fn suggest<'a>(typed: &str, names: impl Iterator<Item = &'a str> + Clone) -> String {
    match nearest(typed, names.clone()) {
        Some(name) => format!("did you mean `{name}`?"),
        None => format!(
            "use one of: {}",
            names.take(24).collect::<Vec<_>>().join(", ")
        ),
    }
}

/// The name of `kind` in a table that has one for each.
pub fn name_in<T: PartialEq>(names: &[(&'static str, T)], kind: T) -> &'static str {
    names
        .iter()
        .find(|(_, named)| *named == kind)
        .expect("every kind has a name")
        .0
}

/// Entries in the order they were defined, found by their key or by their display name.
#[derive(Clone, Debug)]
pub struct Catalog<T> {
    entries: Vec<(String, T)>,
    by_key: BTreeMap<String, usize>,
    by_name: BTreeMap<String, usize>,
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
    pub fn put(&mut self, key: &str, name: &str, entry: T) {
        let place = *self.by_key.entry(fold(key)).or_insert(self.entries.len());
        self.by_name.entry(fold(name)).or_insert(place);
        match self.entries.get_mut(place) {
            Some((_, old)) => *old = entry,
            None => self.entries.push((super::clean(key), entry)),
        }
    }

    /// An entry's place, which stays the same when a later file replaces the entry.
    pub fn find(&self, name: &str) -> Option<usize> {
        let name = fold(name);
        self.by_key
            .get(&name)
            .or_else(|| self.by_name.get(&name))
            .copied()
    }

    pub fn get(&self, name: &str) -> Option<&T> {
        self.find(name).map(|place| &self[place])
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn keys(&self) -> impl Iterator<Item = &str> + Clone {
        self.entries.iter().map(|(key, _)| key.as_str())
    }

    pub fn values(&self) -> impl Iterator<Item = &T> {
        self.entries.iter().map(|(_, entry)| entry)
    }

    pub fn suggest(&self, typed: &str) -> String {
        suggest(typed, self.keys())
    }
}

impl<T> std::ops::Index<usize> for Catalog<T> {
    type Output = T;

    fn index(&self, place: usize) -> &T {
        &self.entries[place].1
    }
}
