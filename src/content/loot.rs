//! Reading treasures and loot tables.

use super::Data;
use super::bestiary::{read_spell, read_weapon};
use super::fields::{Table, Value};
use crate::rules::adventure::Prize;
use crate::rules::crawl::{LootTable, PrizeId, Treasure};
use crate::rules::points::Points;

#[derive(Clone, Copy)]
enum Kind {
    Measured(fn(Points) -> Treasure),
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
    ("item", Kind::Item),
    ("card", Kind::Card),
];

/// An item or card is added to `prizes`, and the treasure holds its place there.
pub fn read_treasure(table: &mut Table, data: &Data, prizes: &mut Vec<Prize>) -> Option<Treasure> {
    let Some(kind) = table.need("kind").and_then(|kind| kind.one_of(KINDS)) else {
        table.allow(&["amount", "name", "damage", "mana_cost", "cast_range"]);
        return None;
    };
    let prize = match kind {
        Kind::Measured(treasure) => {
            // People name their potions. The log has its own words for them.
            table.read("name", Value::name);
            return table.need("amount")?.points().map(treasure);
        }
        Kind::Weapon => return read_weapon(table).map(Treasure::Weapon),
        Kind::Spell => return read_spell(table).map(Treasure::Spell),
        Kind::Item => Prize::Item(
            data.party().items[table.need("name")?.among(&data.party().items, "item")?].clone(),
        ),
        Kind::Card => Prize::Card(
            data.cards().cards[table.need("name")?.among(&data.cards().cards, "card")?].card,
        ),
    };
    prizes.push(prize);
    Some(Treasure::Prize(PrizeId(prizes.len() - 1)))
}

pub fn read_loot(entries: Value, data: &Data, prizes: &mut Vec<Prize>) -> LootTable {
    let mut loot = LootTable::default();
    entries.list(|entry| {
        entry.table(|table| {
            let count = table.read("count", Value::count).unwrap_or(1);
            read_treasure(table, data, prizes).map(|treasure| loot.add(treasure, count))
        })
    });
    loot
}
