//! Reading a `[tiles.X]`.

use crate::content::colours::read_colour;
use crate::content::fields::{Table, Value};
use crate::content::name_in;
use crate::rules::crawl::{Direction, Opener, Tile, USUAL_SPIKES};

/// The marks that have keys to change.
pub const CHANGEABLE_MARKS: [char; 3] = ['^', '/', '|'];

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Water,
    Spikes,
    Lever,
    Gate,
    Door,
    Slope,
}

const KINDS: &[(&str, Kind)] = &[
    ("water", Kind::Water),
    ("spikes", Kind::Spikes),
    ("lever", Kind::Lever),
    ("gate", Kind::Gate),
    ("door", Kind::Door),
    ("slope", Kind::Slope),
];

/// Each key, with the kinds that take it.
const KEYS: &[(&str, &[Kind])] = &[
    ("damage", &[Kind::Spikes]),
    ("colour", &[Kind::Lever, Kind::Gate, Kind::Door]),
    ("open", &[Kind::Gate]),
    ("guards", &[Kind::Gate]),
    ("towards", &[Kind::Slope]),
];

pub const DIRECTIONS: &[(&str, Direction)] = &[
    ("up", Direction::Up),
    ("down", Direction::Down),
    ("left", Direction::Left),
    ("right", Direction::Right),
];

/// What a `[tiles.X]` says.
pub enum TileEntry<'a> {
    Ready(Tile),
    /// A gate, whose guards only the whole legend can tell.
    GuardedBy(Value<'a>),
}

pub fn read_tile<'a>(glyph: char, table: &mut Table<'a>) -> Option<TileEntry<'a>> {
    let Some(kind) = read_kind(glyph, table) else {
        for (key, _) in KEYS {
            table.allow(&[key]);
        }
        return None;
    };
    refuse_keys_of_other_kinds(kind, table);
    let tile = match kind {
        Kind::Water => Tile::Water,
        Kind::Spikes => {
            let damage = table.read("damage", Value::points);
            Tile::Spikes(damage.unwrap_or(USUAL_SPIKES.into()))
        }
        Kind::Lever => Tile::Lever(read_colour(table)),
        Kind::Gate => return Some(read_gate(table)),
        Kind::Door => Tile::Door(read_colour(table)),
        Kind::Slope => {
            let towards = table.need("towards")?;
            Tile::Slope(towards.one_of_called("direction", DIRECTIONS)?)
        }
    };
    Some(TileEntry::Ready(tile))
}

/// A mark has its kind already.
fn read_kind(glyph: char, table: &mut Table) -> Option<Kind> {
    let own = match glyph {
        '^' => Kind::Spikes,
        '/' => Kind::Lever,
        '|' => Kind::Gate,
        _ => return table.need("kind")?.one_of(KINDS),
    };
    let Some(value) = table.get("kind") else {
        return Some(own);
    };
    if value.one_of(KINDS)? != own {
        let message = format!("`{glyph}` is always of the kind `{}`", name_in(KINDS, own));
        return value.refuse(message, "give this kind to a letter of your own");
    }
    Some(own)
}

fn refuse_keys_of_other_kinds(kind: Kind, table: &mut Table) {
    for &(key, owners) in KEYS {
        if !owners.contains(&kind) {
            let owners: Vec<&str> = owners.iter().map(|&owner| name_in(KINDS, owner)).collect();
            let message = format!("the kind `{}` has no `{key}`", name_in(KINDS, kind));
            let help = format!("delete it, or use a kind that has: {}", owners.join(", "));
            table.forbid(key, &message, &help);
        }
    }
}

fn read_gate<'a>(table: &mut Table<'a>) -> TileEntry<'a> {
    let Some(guards) = table.get("guards") else {
        return TileEntry::Ready(Tile::Gate {
            opener: Opener::Lever(read_colour(table)),
            open: table.read("open", Value::flag).unwrap_or(false),
        });
    };
    for key in ["colour", "open"] {
        let message = format!("a gate with `guards` has no `{key}`");
        let help = "it begins shut and ignores levers: delete one of the two keys";
        table.forbid(key, &message, help);
    }
    TileEntry::GuardedBy(guards)
}
