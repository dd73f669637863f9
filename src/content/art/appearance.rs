//! Reading the `sprite` and `colour` of a thing.

use super::Art;
use super::built_in::SPRITES;
use super::palette::{from_name, read_rgb};
use crate::content::fields::{Document, Table, Value};
use crate::rules::crawl::Colour;
use crate::rules::{Appearance, Text};

/// `start` with whatever `table` changes. [`check_art_names`] judges the name.
pub fn read_appearance(table: &mut Table, start: &Appearance) -> Appearance {
    let sprite = table.read("sprite", Value::text);
    let colour = table.read("colour", read_rgb).map(Into::into);
    Appearance { sprite, colour }.over(start)
}

/// A key's `colour` is its rule, and any sprite that it is given takes that colour.
pub fn read_key_appearance(table: &mut Table, colour: Colour) -> Appearance {
    Appearance {
        sprite: table.read("sprite", Value::text),
        colour: from_name(colour.name()).map(Into::into),
    }
}

/// An entry of the data that is `like` nothing has the built-in sprite that its key names, if there is one.
pub fn appearance_by_key(key: &str) -> Appearance {
    Appearance {
        sprite: SPRITES.has(key).then(|| key.into()),
        colour: None,
    }
}

/// The built-in creature that `name` names, whole or else by its last word that does: `Giant bat`.
pub fn creature_called(name: &str) -> Option<Text> {
    const FILES: &[&str] = &["enemies.toml", "monsters.toml"];
    let words = name.rsplit(|c: char| !c.is_alphanumeric());
    let mut candidates = [name].into_iter().chain(words);
    let sprite = candidates.find_map(|word| SPRITES.name_among(word, FILES))?;
    Some(sprite.into())
}

/// Reports each `sprite` and `theme` in `document` that `art` does not have.
pub fn check_art_names(document: &Document, art: &Art) {
    check_sprite_names(document, art);
    for value in document.texts_called("theme") {
        art.read_theme_name(value);
    }
}

/// The same for a data file, in which no key names a theme.
pub fn check_sprite_names(document: &Document, art: &Art) {
    for value in document.texts_called("sprite") {
        art.read_sprite_name(value);
    }
}
