//! What the schema is made of: forms, their keys, and the types of value that keys hold.

use super::Literal;
use crate::content::LARGEST_NUMBER;
use crate::content::fields::standard;

/// The keys of one sort of table, such as an enemy or a weapon.
#[derive(Debug)]
pub struct Form {
    /// Those that it has whatever its kind.
    pub keys: &'static [Key],
    /// What its `kind` can be, if it has one.
    pub kinds: &'static [Kind],
}

/// One value of a table's `kind`, and the keys that come with it.
#[derive(Debug)]
pub struct Kind {
    pub name: &'static str,
    pub meaning: &'static str,
    pub keys: &'static [Key],
}

/// One key of the level format.
#[derive(Clone, Copy, Debug)]
pub struct Key {
    pub name: &'static str,
    pub holds: Type,
    pub meaning: &'static str,
    pub is_needed: bool,
    /// Whether the word `none` will do in place of a value.
    pub takes_none: bool,
    /// The keys that cannot stand beside it.
    pub rules_out: &'static [&'static str],
    /// As TOML. For a list or a section, it is one of its items.
    start: &'static str,
}

/// What a value must be.
#[derive(Clone, Copy, Debug)]
pub enum Type {
    /// A number with at most two decimals.
    Points,
    /// Points, and more than 0.
    Health,
    /// A whole number.
    Count {
        least: u32,
        most: u32,
    },
    Seed,
    Flag,
    /// Text of at most 60 characters.
    Name,
    Text,
    /// Text in which a blank line begins a paragraph.
    Paragraphs,
    /// One of some fixed words.
    Word(fn() -> Vec<&'static str>),
    /// One of the kinds of the form that it is in.
    Kind,
    /// Something that the data or the level defines.
    Named(Names),
    /// A name from the palette, or `#rrggbb`.
    Colour,
    /// The glyph of a treasure.
    TreasureGlyph,
    /// The glyph of an enemy.
    EnemyGlyph,
    /// The glyphs of one or more enemies, side by side.
    EnemyGlyphs,
    List {
        of: &'static Type,
        least: usize,
        most: usize,
    },
    Table(&'static Form),
    /// Tables under glyphs or names that the level chooses.
    Entries(&'static Form),
}

/// The things that a key can name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Names {
    Enemies,
    Fighters,
    Skills,
    Items,
    Classes,
    Actions,
    Decks,
    Cards,
    /// The cards that can stand on the table.
    Minions,
    Sprites,
    Themes,
}

impl Type {
    pub(super) const COUNT: Self = Self::count(0, LARGEST_NUMBER);
    pub(super) const POSITIVE: Self = Self::count(1, LARGEST_NUMBER);

    pub(super) const fn count(least: u32, most: u32) -> Self {
        Self::Count { least, most }
    }

    pub(super) const fn list(of: &'static Self, least: usize, most: usize) -> Self {
        Self::List { of, least, most }
    }

    /// Whether it holds other values, and so has a form of its own.
    pub fn opens(self) -> bool {
        matches!(self, Self::List { .. } | Self::Table(_) | Self::Entries(_))
    }

    /// Whether it is written between quotes.
    pub fn is_text(self) -> bool {
        let is_a_number = matches!(
            self,
            Self::Points | Self::Health | Self::Count { .. } | Self::Seed
        );
        !(is_a_number || self.opens() || matches!(self, Self::Flag))
    }

    pub fn form(self) -> Option<&'static Form> {
        match self {
            Self::Table(form) => Some(form),
            _ => None,
        }
    }

    /// What each item of a list holds, or each entry of a section.
    pub fn inner(self) -> Option<Self> {
        match self {
            Self::List { of, .. } => Some(*of),
            Self::Entries(form) => Some(Self::Table(form)),
            _ => None,
        }
    }
}

impl Key {
    /// An optional key. `start` is TOML.
    pub(super) const fn new(
        name: &'static str,
        holds: Type,
        start: &'static str,
        meaning: &'static str,
    ) -> Self {
        Self {
            name,
            holds,
            meaning,
            is_needed: false,
            takes_none: false,
            rules_out: &[],
            start,
        }
    }

    pub(super) const fn needed(mut self) -> Self {
        self.is_needed = true;
        self
    }

    pub(super) const fn or_none(mut self) -> Self {
        self.takes_none = true;
        self
    }

    pub(super) const fn ruling_out(mut self, others: &'static [&'static str]) -> Self {
        self.rules_out = others;
        self
    }

    /// A good value to begin with.
    pub fn start(&self) -> Literal {
        match self.holds {
            Type::List { .. } => Literal::List(self.inner().iter().map(Self::start).collect()),
            Type::Entries(_) => Literal::table([]),
            _ => Literal::from_toml(self.start).expect("every starting value is TOML"),
        }
    }

    /// The key of each item of a list, or each entry of a section.
    pub fn inner(&self) -> Option<Self> {
        let holds = self.holds.inner()?;
        Some(Self::new(self.name, holds, self.start, self.meaning))
    }
}

impl Form {
    pub(super) const fn of(keys: &'static [Key]) -> Self {
        Self { keys, kinds: &[] }
    }

    /// One that it has whatever its kind.
    pub fn key(&self, name: &str) -> Option<&'static Key> {
        self.keys.iter().find(|key| key.name == name)
    }

    /// However `word` is spelt.
    pub fn kind(&self, word: &str) -> Option<&'static Kind> {
        let word = standard(word);
        self.kinds.iter().find(|kind| standard(kind.name) == word)
    }

    /// Its keys when it is of this `kind`.
    pub fn keys_for(
        &self,
        kind: Option<&'static Kind>,
    ) -> impl Iterator<Item = &'static Key> + use<> {
        self.keys
            .iter()
            .chain(kind.map_or(&[][..], |kind| kind.keys))
    }

    /// The least that a table of this `kind` must have.
    pub fn start(&self, kind: Option<&'static Kind>) -> Literal {
        let needed = self.keys_for(kind).filter(|key| key.is_needed);
        Literal::table(needed.map(|key| match (key.holds, kind) {
            (Type::Kind, Some(kind)) => (key.name, Literal::text(kind.name)),
            _ => (key.name, key.start()),
        }))
    }
}

impl Kind {
    pub(super) const fn new(
        name: &'static str,
        keys: &'static [Key],
        meaning: &'static str,
    ) -> Self {
        Self {
            name,
            meaning,
            keys,
        }
    }
}

/// The words of a table that gives each its meaning.
pub(super) fn words_of<T>(table: &[(&'static str, T)]) -> Vec<&'static str> {
    table.iter().map(|&(word, _)| word).collect()
}
