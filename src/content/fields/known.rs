//! Which keys belong in a table: those of its form in the schema, or else those that are asked for.

use crate::content::schema::{Form, Key, Kind, Type};

/// What one table can have, and what has been asked of it.
#[derive(Default)]
pub struct Known {
    /// Tables that no level or pack can have, such as a sprite or the settings, have none.
    form: Option<&'static Form>,
    kind: Option<&'static Kind>,
    asked: Vec<&'static str>,
    /// By another key of the table.
    ruled_out: Vec<&'static str>,
}

impl Known {
    pub fn of(form: Option<&'static Form>) -> Self {
        Self {
            form,
            ..Self::default()
        }
    }

    /// The kinds that the table can be of.
    pub fn kinds(&self) -> &'static [Kind] {
        self.form.map_or(&[], |form| form.kinds)
    }

    pub fn settle_kind(&mut self, name: &str) {
        self.kind = self.kinds().iter().find(|kind| kind.name == name);
        debug_assert!(self.kind.is_some(), "the schema has no kind `{name}` here");
    }

    /// Whether this is the first time.
    pub fn ask(&mut self, key: &'static str) -> bool {
        add_once(&mut self.asked, key)
    }

    /// Whether this is the first time.
    pub fn rule_out(&mut self, key: &'static str) -> bool {
        add_once(&mut self.ruled_out, key)
    }

    /// What the form says that `name` holds.
    pub fn type_of(&self, name: &str) -> Option<Type> {
        let key = self.keys_of_the_form().find(|key| key.name == name);
        debug_assert!(
            key.is_some() || self.form.is_none(),
            "`{name}` is read, but has no row in its form in `content/schema`"
        );
        key.map(|key| key.holds)
    }

    /// Every key that belongs, in the order that they were read.
    pub fn into_keys(mut self) -> Vec<&'static str> {
        let mut unread = Vec::new();
        for Key { name, .. } in self.keys_of_the_form() {
            if !self.asked.contains(name) && !self.ruled_out.contains(name) {
                add_once(&mut unread, name);
            }
        }
        debug_assert!(
            unread.is_empty() || self.kind_is_in_doubt(),
            "{unread:?} have rows in `content/schema`, but nothing reads them"
        );
        let kind_at = self.asked.iter().position(|&key| key == "kind");
        let after_the_kind = kind_at.map_or(0, |at| at + 1);
        self.asked.splice(after_the_kind..after_the_kind, unread);
        self.asked
    }

    fn kind_is_in_doubt(&self) -> bool {
        self.kind.is_none() && !self.kinds().is_empty()
    }

    /// While its kind is in doubt, a table may have the keys of any.
    fn keys_of_the_form(&self) -> impl Iterator<Item = &'static Key> + use<> {
        let kinds = self.kind.map_or(self.kinds(), std::slice::from_ref);
        let common = self.form.map_or(&[][..], |form| form.keys);
        common.iter().chain(kinds.iter().flat_map(|kind| kind.keys))
    }
}

fn add_once(keys: &mut Vec<&'static str>, key: &'static str) -> bool {
    let is_new = !keys.contains(&key);
    if is_new {
        keys.push(key);
    }
    is_new
}
