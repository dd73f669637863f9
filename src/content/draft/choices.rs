//! What the schema says of a place in a draft, and what can be chosen there.

use super::Draft;
use crate::content::art::colour_names;
use crate::content::fields::standard;
use crate::content::map::is_built_in;
use crate::content::schema::{
    Form, Key, KeyPath, Kind, LEVEL, Names, Section, Step, Type, kind_of_mark,
};
use crate::content::{clean, fold};

impl Draft {
    /// The words, names or glyphs that the key at `path`, or an item of its list, can be. There
    /// are none for free text or a number.
    pub fn choices(&self, path: &KeyPath) -> Vec<String> {
        let Some(key) = self.key_at(path) else {
            return Vec::new();
        };
        let mut choices = match key.inner().unwrap_or(key).holds {
            Type::Flag => owned(["true", "false"]),
            Type::Word(words) => owned(words()),
            Type::Kind => {
                let form = path.parent().and_then(|parent| self.form_at(&parent));
                owned(
                    form.iter()
                        .flat_map(|form| form.kinds)
                        .map(|kind| kind.name),
                )
            }
            Type::Named(names) => self.names(names),
            Type::Colour => owned(colour_names()),
            Type::TreasureGlyph => self.with_own(owned(["K", "T"]), Section::Treasures),
            Type::EnemyGlyph | Type::EnemyGlyphs => self.with_own(owned(["E"]), Section::Enemies),
            Type::Points
            | Type::Health
            | Type::Count { .. }
            | Type::Seed
            | Type::Name
            | Type::Text
            | Type::Paragraphs
            | Type::List { .. }
            | Type::Table(_)
            | Type::Entries(_) => Vec::new(),
        };
        if let (Type::EnemyGlyph, Some((_, itself))) = (key.holds, entry_on(path)) {
            choices.retain(|glyph| glyph != itself);
        }
        choices.extend(key.takes_none.then(|| "none".into()));
        choices
    }

    /// Where the level defines `glyph`, or where it would change a built-in one.
    pub fn entry_of(&self, glyph: char) -> Option<KeyPath> {
        let sections = Section::ALL
            .into_iter()
            .filter(|section| section.can_define(glyph));
        let mut entries = sections.map(|section| KeyPath::of(&[section.key()]).key(glyph));
        entries.find(|entry| {
            self.node(entry).is_some()
                || is_built_in(glyph)
                || kind_of_mark(&glyph.to_string()).is_some()
        })
    }

    /// `None` if the format has no such key, or not for the `kind` that its table has.
    pub(super) fn key_at(&self, path: &KeyPath) -> Option<Key> {
        let Some(parent) = path.parent() else {
            return Some(LEVEL);
        };
        let outer = self.key_at(&parent)?;
        match (outer.holds, path.steps().last()?) {
            (Type::Table(form), Step::Key(name)) => {
                let mut keys = self.keys_of(form, &parent).into_iter();
                keys.find(|key| standard(key.name) == standard(name))
            }
            (Type::Entries(_), Step::Key(_)) | (Type::List { .. }, Step::Item(_)) => outer.inner(),
            _ => None,
        }
    }

    pub(super) fn form_at(&self, path: &KeyPath) -> Option<&'static Form> {
        self.key_at(path)?.holds.form()
    }

    /// The keys of the table at `path`. A mark has its kind already.
    pub(super) fn keys_of(&self, form: &Form, path: &KeyPath) -> Vec<Key> {
        let entry = entry_on(path).filter(|_| path.steps().len() == 2);
        if let Some((Section::Tiles, glyph)) = entry
            && let Some(kind) = kind_of_mark(glyph)
        {
            return kind.keys.into();
        }
        let needs_nothing = entry.is_some_and(|(section, name)| self.is_in_the_data(section, name));
        let mut keys: Vec<Key> = form.keys_for(self.kind_at(form, path)).copied().collect();
        for key in &mut keys {
            key.is_needed &= !needs_nothing;
        }
        keys
    }

    fn kind_at(&self, form: &Form, path: &KeyPath) -> Option<&'static Kind> {
        form.kind(self.get(&path.key("kind"))?.as_text()?)
    }

    /// Whether an entry of this name only changes one that the data has.
    pub(super) fn is_in_the_data(&self, section: Section, name: &str) -> bool {
        let party = || self.setting().data.party();
        match section {
            Section::Fighters => party().fighters.has(name),
            Section::Skills => party().skills.has(name),
            Section::Items => party().items.has(name),
            _ => false,
        }
    }

    fn names(&self, names: Names) -> Vec<String> {
        let data = &self.setting().data;
        match names {
            Names::Enemies => owned(data.bestiary().keys()),
            Names::Fighters => {
                self.with_own(owned(data.party().fighters.keys()), Section::Fighters)
            }
            Names::Skills => self.with_own(owned(data.party().skills.keys()), Section::Skills),
            Names::Items => self.with_own(owned(data.party().items.keys()), Section::Items),
            Names::Classes => owned(data.duel().classes.keys()),
            Names::Actions => owned(data.duel().actions.keys()),
            Names::Decks => owned(data.cards().decks.keys()),
            Names::Minions => owned(data.cards().minion_keys()),
            Names::Cards => owned(data.cards().cards.keys()),
            Names::Sprites => owned(data.art().sprite_names()),
            Names::Themes => owned(data.art().theme_names()),
        }
    }

    /// `choices`, and then the entries of the level's own `section`.
    fn with_own(&self, mut choices: Vec<String>, section: Section) -> Vec<String> {
        for key in self.keys_in(&KeyPath::of(&[section.key()])) {
            let is_same = |choice: &String| {
                *choice == key || (!section.has_glyphs() && fold(choice) == fold(&key))
            };
            if !choices.iter().any(is_same) {
                choices.push(clean(&key));
            }
        }
        choices
    }
}

/// The section that `path` leads into, and the glyph or name of the entry.
fn entry_on(path: &KeyPath) -> Option<(Section, &str)> {
    match path.steps() {
        [Step::Key(section), Step::Key(entry), ..] => Some((Section::called(section)?, entry)),
        _ => None,
    }
}

fn owned<'a>(words: impl IntoIterator<Item = &'a str>) -> Vec<String> {
    words.into_iter().map(Into::into).collect()
}
