//! The keys of treasures, loot and shops.

use super::Type::{Named, Points, Table};
use super::creatures::{CAST_RANGE, MANA_COST, SPELL_DAMAGE, WEAPON_DAMAGE};
use super::looks::{COLOUR, SPRITE, colour_of_a_lock, name};
use super::{Form, Key, Kind, Names, Type};
use crate::rules::limits::{LARGEST_NUMBER, MOST_WARES};

/// A treasure to begin with.
pub const POTION: &str = "{ kind = 'health', amount = 30 }";

pub const TREASURE: Form = Form {
    keys: &[KIND],
    kinds: KINDS,
};

#[rustfmt::skip]
pub const LOOT: Form = Form {
    keys: &[KIND, Key::new("count", Type::COUNT, "2", "How many of it are shuffled into the loot.")],
    kinds: KINDS,
};

#[rustfmt::skip]
pub const SHOP: Form = Form::of(&[
    name("'Pedlar'"),
    Key::new("wares", Type::list(&Table(&TREASURE), 1, MOST_WARES), POTION, "What is for sale.").needed(),
    Key::new("prices", Type::list(&Points, 1, LARGEST_NUMBER as usize), "10", "The gold for the first purchase, the second, and so on until it is sold out.").needed(),
    SPRITE,
    COLOUR,
]);

const KIND: Key = Key::new(
    "kind",
    Type::Kind,
    "'health'",
    "What sort of treasure it is.",
)
.needed();

#[rustfmt::skip]
const KINDS: &[Kind] = &[
    Kind::new("health", &measured("30", "The health that it gives."), "A potion that heals."),
    Kind::new("mana", &measured("50", "The mana that it gives."), "A potion that gives mana."),
    Kind::new("weapon", &[name("'Pike'"), WEAPON_DAMAGE, SPRITE, COLOUR], "A weapon, taken if it is better than his."),
    Kind::new("spell", &[name("'Frost'"), SPELL_DAMAGE, MANA_COST, CAST_RANGE, SPRITE, COLOUR], "A spell, learned if it is better than his."),
    Kind::new("armour", &measured("5", "What it takes off each blow."), "Armour, taken if it is better than his."),
    Kind::new("whetstone", &measured("5", "What it adds to his weapon's damage."), "Sharpens the weapon that he holds."),
    Kind::new("key", KEY, "Opens one door of its colour."),
    Kind::new("gold", &measured("10", "How much gold it is."), "Gold, to spend in shops."),
    Kind::new("plating", &measured("2", "What it adds to his armour."), "Adds to his armour."),
    Kind::new("charm", &measured("2", "What it adds to his ward."), "Adds to his ward against spells."),
    Kind::new("heart", &measured("10", "What it adds to his full health."), "Adds to his full health, and heals as much."),
    Kind::new("tome", &measured("5", "What it adds to his spell's damage."), "Strengthens the spell that he holds."),
    Kind::new("item", &prize(Names::Items, "'salve'", "Which item it is."), "An item for battles."),
    Kind::new("card", &prize(Names::Cards, "'warden'", "Which card it is."), "A card for his collection."),
];

#[rustfmt::skip]
const KEY: &[Key] = &[
    colour_of_a_lock("The doors that it opens."),
    Key::new("amount", Type::COUNT, "2", "How many keys there are."),
    name("'Old Key'"),
    SPRITE,
];

const fn measured(start: &'static str, meaning: &'static str) -> [Key; 4] {
    let amount = Key::new("amount", Points, start, meaning).needed();
    [amount, name("'Keepsake'"), SPRITE, COLOUR]
}

const fn prize(names: Names, start: &'static str, meaning: &'static str) -> [Key; 3] {
    let name = Key::new("name", Named(names), start, meaning).needed();
    [name, SPRITE, COLOUR]
}
