//! Reading what sets an enemy apart, beyond its numbers.

use super::fields::{Table, Value};
use crate::rules::crawl::{Aura, Gaze, Traits};

pub fn read_traits(table: &mut Table, traits: &mut Traits) {
    table.set("quick", &mut traits.quick, Value::flag);
    table.set("strikes", &mut traits.strikes, Value::positive);
    table.set("pierces", &mut traits.pierces, Value::flag);
    table.set("mends", &mut traits.mends, Value::points);
    table.set("swims", &mut traits.swims, Value::flag);
    table.set("gaze", &mut traits.gaze, |value| {
        read_whole(value, read_gaze)
    });
    table.set("aura", &mut traits.aura, |value| {
        read_whole(value, read_aura)
    });
}

/// `Some(None)` for the word `none`, which takes away what `like` gave.
fn read_whole<T>(value: Value, read: fn(&mut Table) -> Option<T>) -> Option<Option<T>> {
    if value.is_none() {
        return Some(None);
    }
    if !value.is_table() {
        let help = format!(
            "write {} = {{ damage = 5, range = 2 }}, or \"none\"",
            value.key
        );
        return value.refuse(format!("`{}` is given whole", value.key), help);
    }
    value.table(read).map(Some)
}

fn read_gaze(table: &mut Table) -> Option<Gaze> {
    let damage = table.need("damage").and_then(Value::points);
    let range = table.need("range").and_then(Value::count);
    Some(Gaze {
        damage: damage?,
        range: range?,
    })
}

fn read_aura(table: &mut Table) -> Option<Aura> {
    let mut bonus = |key| table.read(key, Value::points).unwrap_or_default();
    Some(Aura {
        damage: bonus("damage"),
        armour: bonus("armour"),
        ward: bonus("ward"),
        range: table.need("range")?.count()?,
    })
}
