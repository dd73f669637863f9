//! Reading treasures and loot tables.

use std::cell::RefCell;

use super::art::{read_appearance, read_key_appearance};
use super::bestiary::{read_spell, read_weapon};
use super::colours::read_colour;
use super::fields::{Document, NameKind, Table, Value};
use super::schema::LOOT;
use super::{Data, Problems, Source};
use crate::rules::Appearance;
use crate::rules::adventure::Prize;
use crate::rules::crawl::{LootTable, PrizeId, Treasure};
use crate::rules::points::Points;

/// The top-level keys of a loot file, and of one whose author left out the `[[loot]]`.
pub const LOOT_KEYS: &[&str] = &["loot", "kind", "treasures"];

#[derive(Clone, Copy)]
enum Kind {
    /// One that is only its `amount`.
    Measured(fn(Points) -> Treasure),
    Key,
    Weapon,
    Spell,
    Item,
    Card,
}

const KINDS: &[(&str, Kind)] = &[
    ("health", Kind::Measured(Treasure::Health)),
    ("mana", Kind::Measured(Treasure::Mana)),
    ("weapon", Kind::Weapon),
    ("spell", Kind::Spell),
    ("armour", Kind::Measured(Treasure::Armour)),
    ("whetstone", Kind::Measured(Treasure::Whetstone)),
    ("key", Kind::Key),
    ("gold", Kind::Measured(Treasure::Gold)),
    ("plating", Kind::Measured(Treasure::Plating)),
    ("charm", Kind::Measured(Treasure::Charm)),
    ("heart", Kind::Measured(Treasure::Heart)),
    ("tome", Kind::Measured(Treasure::Tome)),
    ("item", Kind::Item),
    ("card", Kind::Card),
];

/// What a level's treasures leave with the level, as the crawl does not know of it.
#[derive(Clone, Default)]
pub struct Finds {
    /// A treasure that is an item or a card holds its place here.
    pub prizes: Vec<Prize>,
    /// Each treasure that was read, in order, with its looks.
    pub appearances: Vec<(Treasure, Appearance)>,
}

pub fn read_treasure(table: &mut Table, data: &Data, finds: &mut Finds) -> Option<Treasure> {
    let treasure = read_contents(table, data, &mut finds.prizes);
    let appearance = match treasure {
        Some(Treasure::Key { colour, .. }) => read_key_appearance(table, colour),
        _ => read_appearance(table, &Appearance::default()),
    };
    let treasure = treasure?;
    finds.appearances.push((treasure.clone(), appearance));
    Some(treasure)
}

fn read_contents(table: &mut Table, data: &Data, prizes: &mut Vec<Prize>) -> Option<Treasure> {
    let prize = match table.kind(KINDS)? {
        Kind::Measured(treasure) => {
            // People name their potions. The log has its own words for them.
            table.read("name", Value::name);
            return table.need("amount")?.points().map(treasure);
        }
        Kind::Key => {
            table.read("name", Value::name);
            let colour = read_colour(table);
            let amount = table.read("amount", Value::count).unwrap_or(1);
            return Some(Treasure::Key { colour, amount });
        }
        Kind::Weapon => return read_weapon(table).map(Treasure::Weapon),
        Kind::Spell => return read_spell(table).map(Treasure::Spell),
        Kind::Item => {
            let items = &data.party().items;
            let place = table.need("name")?.among(items, NameKind::Item)?;
            Prize::Item(items[place].clone())
        }
        Kind::Card => {
            let cards = &data.cards().cards;
            let place = table.need("name")?.among(cards, NameKind::Card)?;
            Prize::Card(cards[place].card)
        }
    };
    prizes.push(prize);
    Some(Treasure::Prize(PrizeId(prizes.len() - 1)))
}

pub fn read_loot(entries: Value, data: &Data, finds: &mut Finds) -> LootTable {
    let mut loot = LootTable::default();
    let mut read_entry = |table: &mut Table| {
        let count = table.read("count", Value::count).unwrap_or(1);
        loot.add(read_treasure(table, data, finds)?, count);
        Some(())
    };
    entries.list(|entry| entry.table_of(&LOOT, &mut read_entry));
    loot
}

pub fn read_loot_file(
    file: &Source,
    data: &Data,
    finds: &mut Finds,
    problems: &RefCell<Problems>,
) -> LootTable {
    let document = Document::whole(file, problems);
    let mut root = document.root();
    let loot = root
        .get("loot")
        .map(|entries| read_loot(entries, data, finds));
    root.finish();
    loot.unwrap_or_default()
}
