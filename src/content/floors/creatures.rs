//! Reading who can stand on a generated floor, and under which glyph.

use super::names::place_in;
use crate::content::bestiary::read_bestiary;
use crate::content::fields::Table;
use crate::content::{Catalog, Data};
use crate::rules::Text;
use crate::rules::crawl::EnemyKind;

/// A place among the [`Creature`]s.
pub type Species = usize;

/// An enemy, with the numbers that suit the hero of the first floor.
#[derive(Clone)]
pub struct Creature {
    pub key: Text,
    pub glyph: char,
    pub kind: EnemyKind,
    pub becomes: Option<Species>,
}

pub fn read(root: &mut Table) -> Option<Catalog<Creature>> {
    let mut bestiary = Data::default().bestiary().clone();
    read_bestiary(&mut bestiary, root.section("enemies"));

    let mut creatures = Catalog::default();
    for entry in root.section("glyphs") {
        let unknown = || entry.refuse("there is no such enemy", bestiary.suggest(entry.key));
        let creature = Creature {
            key: entry.key.into(),
            glyph: entry.word()?.chars().next()?,
            kind: bestiary.get(entry.key).cloned().or_else(unknown)?,
            becomes: None,
        };
        creatures.put(entry.key, entry.key, creature);
    }
    for entry in root.section("stages") {
        let creature = Creature {
            becomes: Some(place_in(&creatures, entry)?),
            ..creatures.get(entry.key)?.clone()
        };
        creatures.put(entry.key, entry.key, creature);
    }
    Some(creatures)
}
