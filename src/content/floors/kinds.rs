//! Reading the kinds of floor, and the regions that they lie in.

use super::creatures::{Creature, Species};
use super::names::places_in;
use super::pieces::{Mark, Piece, PieceId};
use super::tuning::{Boon, read_boons};
use crate::content::Catalog;
use crate::content::fields::{Table, Value};
use crate::rules::Text;

/// Every kind of floor, by when it comes.
pub struct Kinds {
    /// The first floors, in order.
    pub openings: Vec<Kind>,
    pub usual: Vec<Kind>,
    /// Those with a boss, in order.
    pub lairs: Vec<Kind>,
    pub regions: Vec<Region>,
}

/// A recipe for a floor.
pub struct Kind {
    pub nouns: Vec<Text>,
    pub intro: Option<Text>,
    pub hint: Text,
    /// One is laid first.
    pub halls: Vec<PieceId>,
    /// All of these come next.
    pub pieces: Vec<PieceId>,
    /// Then one of these, unless the hall has the gateway.
    pub exits: Vec<PieceId>,
    pub fillers: Vec<PieceId>,
    /// What may break through the walls between pieces.
    pub links: Vec<Mark>,
    /// Enemies that it has whatever the depth.
    pub guests: Vec<Species>,
    /// In place of the usual ones.
    pub treasures: Option<Vec<Boon>>,
}

/// A stretch of floors with one look.
pub struct Region {
    pub theme: Text,
    /// For the names of its floors. No two regions share one.
    pub words: Vec<Text>,
}

pub fn read(
    root: &mut Table,
    pieces: &Catalog<Piece>,
    creatures: &Catalog<Creature>,
) -> Option<Kinds> {
    let mut kinds = |key| {
        let read_one = |entry: Value| entry.table(|table| read_kind(table, pieces, creatures));
        root.need(key)?.list(read_one)
    };
    Some(Kinds {
        openings: kinds("openings")?,
        usual: kinds("kinds")?,
        lairs: kinds("lairs")?,
        regions: root.need("regions")?.list(|it| it.table(read_region))?,
    })
}

fn read_kind(
    table: &mut Table,
    pieces: &Catalog<Piece>,
    creatures: &Catalog<Creature>,
) -> Option<Kind> {
    let links = table.read("links", Value::word).unwrap_or_default();
    Some(Kind {
        nouns: table.need("nouns")?.list(Value::name)?,
        intro: table.read("intro", Value::text),
        hint: table.need("hint")?.text()?,
        halls: places_in(pieces, table, "halls"),
        pieces: places_in(pieces, table, "pieces"),
        exits: places_in(pieces, table, "exits"),
        fillers: places_in(pieces, table, "fillers"),
        links: links.chars().map(Mark::from_glyph).collect::<Option<_>>()?,
        guests: places_in(creatures, table, "guests"),
        treasures: table.read("treasures", read_boons),
    })
}

fn read_region(table: &mut Table) -> Option<Region> {
    Some(Region {
        theme: table.need("theme")?.text()?,
        words: table.need("words")?.list(Value::name)?,
    })
}
