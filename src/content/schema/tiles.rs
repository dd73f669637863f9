//! The keys of tiles and signs.

use super::Type::{EnemyGlyphs, Flag, Points, Text, Word};
use super::looks::colour_of_a_lock;
use super::types::words_of;
use super::{Form, Key, Kind, Type};
use crate::rules::crawl::Direction;

/// The marks that have keys to change.
pub const CHANGEABLE_MARKS: [char; 3] = ['^', '/', '|'];

pub const DIRECTIONS: &[(&str, Direction)] = &[
    ("up", Direction::Up),
    ("down", Direction::Down),
    ("left", Direction::Left),
    ("right", Direction::Right),
];

#[rustfmt::skip]
pub const TILE: Form = Form {
    keys: &[Key::new("kind", Type::Kind, "'spikes'", "What sort of tile it is.").needed()],
    kinds: &[
        Kind::new("water", &[], "Nobody walks on it, but spells cross it."),
        Kind::new("spikes", &[DAMAGE], "Each step onto them costs health."),
        Kind::new("lever", &[colour_of_a_lock("The gates that it opens and shuts.")], "Opens and shuts the gates of its colour."),
        Kind::new("gate", GATE, "Bars the way until a lever is pulled, or its guards are dead."),
        Kind::new("door", &[colour_of_a_lock("The key that opens it.")], "Uses up one key of its colour."),
        Kind::new("slope", &[TOWARDS], "It cannot be walked against."),
    ],
};

#[rustfmt::skip]
pub const SIGN: Form = Form::of(&[
    Key::new("text", Text, "'Mind your step.'", "What it says.").needed(),
]);

#[rustfmt::skip]
const DAMAGE: Key = Key::new("damage", Points, "10", "What each step onto them costs, whatever his armour.");
#[rustfmt::skip]
const TOWARDS: Key = Key::new("towards", Word(|| words_of(DIRECTIONS)), "'down'", "The way that it leads.").needed();

#[rustfmt::skip]
const GATE: &[Key] = &[
    colour_of_a_lock("The levers that open and shut it.").ruling_out(&["guards"]),
    Key::new("open", Flag, "true", "It begins open, so that a lever shuts it.").ruling_out(&["guards"]),
    Key::new("guards", EnemyGlyphs, "'E'", "The enemies of its floor whose deaths open it, in place of a lever.").ruling_out(&["colour", "open"]),
];

/// The kind that a mark has without being told.
pub fn kind_of_mark(glyph: &str) -> Option<&'static Kind> {
    match glyph {
        "^" => TILE.kind("spikes"),
        "/" => TILE.kind("lever"),
        "|" => TILE.kind("gate"),
        _ => None,
    }
}
