//! The keys that many forms share, which say what a thing is called and looks like.

use super::{Key, Names, Type};
use crate::rules::crawl::Colour;

#[rustfmt::skip]
pub const SPRITE: Key = Key::new("sprite", Type::Named(Names::Sprites), "'ghost'", "The picture that it is drawn with.");

#[rustfmt::skip]
pub const COLOUR: Key = Key::new("colour", Type::Colour, "'orange'", "The colour of its picture: a name, or one like #ff8800.");

#[rustfmt::skip]
pub const DESCRIPTION: Key = Key::new("description", Type::Text, "'It is watching you.'", "What a player reads on looking at it.");

pub const fn name(start: &'static str) -> Key {
    Key::new("name", Type::Name, start, "What it is called.")
}

/// The colour of a key, door, lever or gate, which is a rule.
pub const fn colour_of_a_lock(meaning: &'static str) -> Key {
    Key::new("colour", Type::Word(lock_colours), "'red'", meaning)
}

fn lock_colours() -> Vec<&'static str> {
    Colour::ALL.map(Colour::name).into()
}
