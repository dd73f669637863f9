//! Reading the gifts of the Descent.

use super::Catalog;
use super::art::read_appearance;
use super::fields::{Table, Value};
use crate::rules::adventure::{Gift, GiftKind, Stat};
use crate::rules::{Appearance, Text};

const STATS: [(&str, Stat); 13] = [
    ("weapon", Stat::Weapon),
    ("spell", Stat::Spell),
    ("range", Stat::Range),
    ("mana", Stat::Mana),
    ("cost", Stat::Cost),
    ("armour", Stat::Armour),
    ("ward", Stat::Ward),
    ("hearts", Stat::Hearts),
    ("health", Stat::Health),
    ("gold", Stat::Gold),
    ("keys", Stat::Keys),
    ("mending", Stat::Mending),
    ("income", Stat::Income),
];

pub type Gifts = Catalog<GiftEntry>;

/// A gift, and how it is shown.
#[derive(Clone, Debug)]
pub struct GiftEntry {
    pub key: Text,
    pub gift: Gift,
    pub description: Text,
    pub appearance: Appearance,
}

/// An entry is whole in itself, and replaces any before it with its key.
pub fn read_gifts(gifts: &mut Gifts, entries: Vec<Value>) {
    for entry in entries {
        if let Some(read) = entry.table(|table| read_gift(entry.key, table)) {
            let name = read.gift.name.clone();
            gifts.put(entry.key, &name, read);
        }
    }
}

fn read_gift(key: &str, table: &mut Table) -> Option<GiftEntry> {
    let name = table.need("name").and_then(Value::name);
    let kinds = GiftKind::ALL.map(|kind| (kind.name(), kind));
    let kind = table.need("kind").and_then(|kind| kind.one_of(&kinds));
    let description = table.read("description", Value::text).unwrap_or_default();
    let appearance = read_appearance(table, &Appearance::default());
    let change = |(key, stat)| Some((stat, table.read(key, Value::signed)?));
    let changes = STATS.into_iter().filter_map(change).collect();
    Some(GiftEntry {
        key: key.into(),
        gift: Gift {
            name: name?,
            kind: kind?,
            changes,
        },
        description,
        appearance,
    })
}
