//! The art in `data/art/`. `build.rs` lists where each entry is, so only those that are drawn are parsed.

use std::cell::RefCell;
use std::ops::Range;
use std::sync::OnceLock;

use super::{Sprite, Theme};
use crate::content::fields::{Document, Table};
use crate::content::{Source, builtin, fold};

include!(concat!(env!("OUT_DIR"), "/art_index.rs"));

pub static SPRITES: LazySection<Sprite, { SPRITE_INDEX.len() }> =
    LazySection::new("sprites", SPRITE_INDEX, Sprite::read);
pub static THEMES: LazySection<Theme, { THEME_INDEX.len() }> =
    LazySection::new("themes", THEME_INDEX, |table| Theme::read(table, None));

/// Where one sprite or theme is written.
struct Entry {
    name: &'static str,
    file: &'static str,
    bytes: Range<usize>,
}

/// The entries of one section, each parsed when it is first asked for.
pub struct LazySection<T, const COUNT: usize> {
    section: &'static str,
    index: &'static [Entry],
    read: fn(&mut Table) -> Option<T>,
    parsed: [OnceLock<Box<T>>; COUNT],
}

impl<T, const COUNT: usize> LazySection<T, COUNT> {
    const fn new(
        section: &'static str,
        index: &'static [Entry],
        read: fn(&mut Table) -> Option<T>,
    ) -> Self {
        Self {
            section,
            index,
            read,
            parsed: [const { OnceLock::new() }; COUNT],
        }
    }

    pub fn names(&self) -> impl Iterator<Item = &'static str> + Clone {
        self.index.iter().map(|entry| entry.name)
    }

    /// The name of the entry, if it is written in one of `files`.
    pub fn name_among(&self, name: &str, files: &[&str]) -> Option<&'static str> {
        let entry = &self.index[self.find(name)?];
        files.contains(&entry.file).then_some(entry.name)
    }

    /// It parses nothing.
    pub fn has(&self, name: &str) -> bool {
        self.find(name).is_some()
    }

    pub fn get(&self, name: &str) -> Option<&T> {
        let place = self.find(name)?;
        Some(self.parsed[place].get_or_init(|| Box::new(self.parse(&self.index[place]))))
    }

    /// The game's own spelling is tried first, as every frame asks.
    fn find(&self, name: &str) -> Option<usize> {
        let exact = self.index.binary_search_by_key(&name, |entry| entry.name);
        exact.ok().or_else(|| {
            let wanted = fold(name);
            let is_wanted = |known: &str| known.chars().filter(|&c| c != '_').eq(wanted.chars());
            self.names().position(is_wanted)
        })
    }

    fn parse(&self, entry: &Entry) -> T {
        let text = builtin::art_text(entry.file).expect("the index lists built-in files");
        let text = String::from_utf8_lossy(&text[entry.bytes.clone()]);
        let source = Source::new(entry.file, &text);
        let problems = RefCell::default();
        let document = Document::whole(&source, &problems);
        let entries = document.root().section(self.section);
        let parsed = entries.first().and_then(|entry| entry.table(self.read));
        let parsed = parsed.filter(|_| problems.borrow().is_empty());
        parsed.unwrap_or_else(|| panic!("the built-in art is wrong:\n{}", problems.borrow()))
    }
}
