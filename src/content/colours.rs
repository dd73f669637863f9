//! Reading the colours of keys, doors, levers and gates.

use super::fields::{Table, Value};
use crate::rules::crawl::{ByColour, Colour};

/// Yellow unless the table names another.
pub fn read_colour(table: &mut Table) -> Colour {
    let colours = Colour::ALL.map(|colour| (colour.name(), colour));
    let colour = table.read("colour", |value| value.one_of(&colours));
    colour.unwrap_or_default()
}

/// Such as `{ yellow = 2, red = 1 }`.
pub fn read_keys(value: Value) -> Option<ByColour<u32>> {
    if !value.is_table() {
        let help = "write keys = { yellow = 2, red = 1 }";
        return value.refuse("`keys` are given by colour", help);
    }
    value.table(|table| {
        let mut keys = ByColour::default();
        for colour in Colour::ALL {
            table.set(colour.name(), &mut keys[colour], Value::count);
        }
        Some(keys)
    })
}
