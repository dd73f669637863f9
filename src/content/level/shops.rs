//! Reading a `[shops.X]`.

use crate::content::Data;
use crate::content::art::read_appearance;
use crate::content::fields::{Table, Value};
use crate::content::loot::{Finds, read_treasure};
use crate::rules::Appearance;
use crate::rules::crawl::Shop;
use crate::rules::limits::{LARGEST_NUMBER, MOST_WARES};

pub fn read_shop(table: &mut Table, data: &Data, finds: &mut Finds) -> Option<Shop> {
    let name = table.read("name", Value::name);
    let appearance = read_appearance(table, &Appearance::default());
    let prices = table
        .need("prices")
        .and_then(|prices| prices.list_of(1..=LARGEST_NUMBER as usize, Value::points));
    let read_ware = |ware: Value| ware.table(|table| read_treasure(table, data, finds));
    let wares = table.need("wares")?.list_of(1..=MOST_WARES, read_ware);
    Some(Shop {
        name: name.unwrap_or_else(|| "Trader".into()),
        prices: prices?,
        wares: wares?,
        appearance,
    })
}
