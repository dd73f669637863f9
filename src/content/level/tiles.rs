//! Reading a `[tiles.X]`.

use crate::content::colours::read_colour;
use crate::content::fields::{Table, Value};
use crate::content::name_in;
use crate::content::schema::{self, DIRECTIONS, TILE, kind_of_mark};
use crate::rules::crawl::{Opener, Tile, USUAL_SPIKES};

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

/// What a `[tiles.X]` says.
pub enum TileEntry<'a> {
    Ready(Tile),
    /// A gate, whose guards only the whole legend can tell.
    GuardedBy(Value<'a>),
}

pub fn read_tile<'a>(glyph: char, table: &mut Table<'a>) -> Option<TileEntry<'a>> {
    let kind = read_kind(glyph, table)?;
    refuse_keys_of_other_kinds(name_in(KINDS, kind), table);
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
    let Some(own) = kind_of_mark(&glyph.to_string()) else {
        return table.kind(KINDS);
    };
    let &(name, kind) = KINDS.iter().find(|&&(name, _)| name == own.name)?;
    if let Some(value) = table.get("kind")
        && value.kind_among(TILE.kinds, KINDS)?.1 != kind
    {
        let message = format!("`{glyph}` is always of the kind `{name}`");
        return value.refuse(message, "give this kind to a letter of your own");
    }
    table.is_of_kind(name);
    Some(kind)
}

fn refuse_keys_of_other_kinds(kind: &str, table: &mut Table) {
    for key in TILE.kinds.iter().flat_map(|kind| kind.keys) {
        let key = key.name;
        let has_it = |kind: &&schema::Kind| kind.keys.iter().any(|own| own.name == key);
        let owners = TILE.kinds.iter().filter(has_it);
        let owners: Vec<&str> = owners.map(|owner| owner.name).collect();
        if !owners.contains(&kind) {
            let message = format!("the kind `{kind}` has no `{key}`");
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
