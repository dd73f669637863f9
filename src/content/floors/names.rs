//! Reading the names by which one file of `data/floors/` refers to another.

use crate::content::Catalog;
use crate::content::fields::{Table, Value};

/// The place in `catalog` of the entry that `value` names.
pub fn place_in<T>(catalog: &Catalog<T>, value: Value) -> Option<usize> {
    let name = value.word()?;
    let unknown = || value.refuse(format!("unknown name `{name}`"), catalog.suggest(name));
    catalog.find(name).or_else(unknown)
}

/// The same for each name in the list under `key`, which may be left out.
pub fn places_in<T>(catalog: &Catalog<T>, table: &mut Table, key: &'static str) -> Vec<usize> {
    let places = table.read(key, |list| list.list(|name| place_in(catalog, name)));
    places.unwrap_or_default()
}
