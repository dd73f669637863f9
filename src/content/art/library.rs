//! Sprites and themes by name: a pack's own, laid over the built-in ones.

use std::sync::LazyLock;

use super::built_in::{SPRITES, THEMES};
use super::{Figure, Prop, Sprite, Theme, stock};
use crate::content::fields::{Table, Value};
use crate::content::{Catalog, shortened, suggest};
use crate::rules::Text;

/// That of a level that names none, and what a pack's own start from.
const USUAL_THEME: &str = "cellar";

/// All the sprites and themes that a pack can name. The default is the built-in art alone.
#[derive(Clone, Debug, Default)]
pub struct Art {
    sprites: Catalog<Sprite>,
    themes: Catalog<Theme>,
}

impl Art {
    /// For what is drawn outside any run.
    pub fn built_in() -> &'static Self {
        static ART: LazyLock<Art> = LazyLock::new(Art::default);
        &ART
    }

    /// From the `[sprites.x]` and `[themes.x]` of a pack's data files, later ones winning.
    pub fn read(roots: &mut [Table]) -> Self {
        let mut art = Self::default();
        for entry in roots.iter_mut().flat_map(|root| root.section("sprites")) {
            // One that fails to read still has its name, so that each use is not reported too.
            let sprite = entry.table(Sprite::read);
            let sprite = sprite.unwrap_or_else(|| unknown_sprite().clone());
            art.sprites.put(entry.key, entry.key, sprite);
        }
        for entry in roots.iter_mut().flat_map(|root| root.section("themes")) {
            if let Some(theme) = entry.table(|table| art.read_theme(entry.key, table)) {
                art.themes.put(entry.key, entry.key, theme);
            }
        }
        art
    }

    fn read_theme(&self, key: &str, table: &mut Table) -> Option<Theme> {
        let like = table.read("like", |like| self.read_theme_name(like));
        table.read("torch", |torch| self.read_sprite_name(torch));
        Theme::read(table, Some(self.theme(like.as_deref().or(Some(key)))))
    }

    /// A question mark, if there is none of that name.
    pub fn sprite(&self, name: &str) -> &Sprite {
        let found = self.own_sprite(name).or_else(|| SPRITES.get(name));
        found.unwrap_or_else(|| unknown_sprite())
    }

    /// Looking a name up in a catalog allocates, and most packs have no art.
    fn own_sprite(&self, name: &str) -> Option<&Sprite> {
        if self.sprites.len() == 0 {
            return None;
        }
        self.sprites.get(name)
    }

    /// The usual one, if there is none of that name.
    pub fn theme(&self, name: Option<&str>) -> &Theme {
        let find = |name| self.themes.get(name).or_else(|| THEMES.get(name));
        let found = name.and_then(find).or_else(|| find(USUAL_THEME));
        found.expect("the usual theme is built in")
    }

    pub fn sprite_names(&self) -> Vec<&str> {
        let built_in = SPRITES.names().filter(|name| !self.sprites.has(name));
        let mut names: Vec<&str> = built_in.collect();
        names.extend(self.sprites.keys());
        names
    }

    pub fn theme_names(&self) -> Vec<&str> {
        let built_in = THEMES.names().filter(|name| !self.themes.has(name));
        let mut names: Vec<&str> = built_in.collect();
        names.extend(self.themes.keys());
        names
    }

    pub fn prop(&self, prop: Prop) -> Figure<'_> {
        self.sprite(prop.sprite()).figure()
    }

    /// As he looks unless a level says otherwise.
    pub fn hero(&self) -> Figure<'_> {
        self.sprite(stock::HERO).figure()
    }

    pub fn torch(&self, theme: &Theme) -> Figure<'_> {
        self.sprite(&theme.torch).figure()
    }

    pub(super) fn read_sprite_name(&self, value: Value) -> Option<Text> {
        let is_known = |name: &str| self.sprites.has(name) || SPRITES.has(name);
        read_name(value, "sprite", is_known, &self.sprites, SPRITES.names())
    }

    pub(super) fn read_theme_name(&self, value: Value) -> Option<Text> {
        let is_known = |name: &str| self.themes.has(name) || THEMES.has(name);
        read_name(value, "theme", is_known, &self.themes, THEMES.names())
    }
}

fn unknown_sprite() -> &'static Sprite {
    SPRITES.get("unknown").expect("it is built in")
}

fn read_name<T>(
    value: Value,
    noun: &str,
    is_known: impl Fn(&str) -> bool,
    own: &Catalog<T>,
    built_in: impl Iterator<Item = &'static str>,
) -> Option<Text> {
    let name = value.word()?;
    if is_known(name) {
        return value.text();
    }
    if value.may_be_a_lost_name() {
        return None;
    }
    let mut names: Vec<&str> = own.keys().collect();
    for name in built_in {
        names.push(name);
    }
    let message = format!("unknown {noun} `{}`", shortened(name));
    value.refuse(message, suggest(name, names.into_iter()))
}
