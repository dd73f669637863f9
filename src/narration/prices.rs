//! Words for what a fight costs, by each way into it.

use crate::rules::crawl::{Forecast, Price};

pub fn price(price: Price) -> String {
    match price {
        Price::Health(lost) if lost.is_zero() => "free".into(),
        Price::Health(lost) => format!("-{lost} health"),
        Price::Life(_) => "you die".into(),
        Price::Endless => "never ends".into(),
    }
}

/// For a sentence: `cast costs 20`.
pub fn cost(price: Price) -> String {
    match price {
        Price::Health(lost) => format!("costs {lost}"),
        Price::Life(_) => "is fatal".into(),
        Price::Endless => "never ends".into(),
    }
}

/// A way into a fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Cast,
    CastHere,
    MoveAndCast,
    RestAndCast,
    WalkIn,
    RestAndWalk,
}

impl Way {
    /// Its one or two steps, with `then` between them.
    pub fn words(self, then: &str) -> String {
        let steps: &[&str] = match self {
            Self::Cast => &["cast"],
            Self::CastHere => &["cast here"],
            Self::MoveAndCast => &["move", "cast"],
            Self::RestAndCast => &["rest", "cast"],
            Self::WalkIn => &["walk in"],
            Self::RestAndWalk => &["rest", "walk"],
        };
        steps.join(then)
    }
}

/// Each way into a fight with its price. A rest is listed only where it changes the price.
pub fn ways(forecast: &Forecast) -> Vec<(Way, Price)> {
    let now = &forecast.now;
    let rested = forecast.unhurried();
    let mut ways = Vec::new();
    if let Some(cast) = now.cast_price() {
        match forecast.here {
            Some(here) if !reads_alike(here, cast) => {
                ways.push((Way::CastHere, here));
                ways.push((Way::MoveAndCast, cast));
            }
            _ => ways.push((Way::Cast, cast)),
        }
    }
    if let Some(rested_cast) = rested.cast_price()
        && now
            .cast_price()
            .is_none_or(|cast| !reads_alike(rested_cast, cast))
    {
        ways.push((Way::RestAndCast, rested_cast));
    }
    if !forecast.is_cut_off {
        ways.push((Way::WalkIn, now.walk_in));
    }
    if !reads_alike(rested.walk_in, now.walk_in) {
        ways.push((Way::RestAndWalk, rested.walk_in));
    }
    ways
}

/// Two deaths read alike, whatever the enemy is left with.
fn reads_alike(a: Price, b: Price) -> bool {
    a == b || matches!((a, b), (Price::Life(_), Price::Life(_)))
}
