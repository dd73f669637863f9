//! What an enemy would cost, in very little room.

use crate::rules::crawl::Price;

pub fn short_price(price: Price) -> String {
    match price {
        Price::Health(lost) => format!("-{lost}"),
        Price::Life(_) => "die".into(),
        Price::Endless => "no".into(),
    }
}
