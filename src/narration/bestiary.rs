//! Words for an enemy in the bestiary, and for what would make it cheaper.

use super::{Ink, Line, Tone, prices, traits};
use crate::rules::crawl::{Boost, Breakpoint, Crawl, Forecast, Pos, Price};
use crate::rules::points::Points;

/// `100 health, hits 20, armour 2, pays 12 gold`, with the auras on it.
pub fn numbers(crawl: &Crawl, pos: Pos) -> Option<String> {
    let enemy = crawl.opponent(pos)?;
    let mut parts = traits::numbers(&enemy);
    parts.extend(traits::pay(crawl, pos));
    Some(parts.join(", "))
}

/// Its traits, its prices and its breakpoints, a line for each.
pub fn details(
    crawl: &Crawl,
    pos: Pos,
    forecast: &Forecast,
    breakpoints: &[Breakpoint],
) -> Vec<Line> {
    let mut lines = Vec::new();
    for one in traits::of_enemy(crawl, pos) {
        lines.push(Tone::Notice.says(format!("  {}", one.sentence)));
    }
    let mut ways = Vec::new();
    for (way, price) in prices::ways(forecast) {
        let ink = if price == Price::Health(Points::ZERO) {
            Ink::Gain
        } else {
            Ink::Harm
        };
        ways.push(Tone::Plain.says(way.words(", ")) + ": " + ink.on(prices::price(price)));
    }
    if !forecast.in_reach {
        ways.push(Ink::Aside.on("out of reach"));
    }
    let ways = ways.into_iter().reduce(|all, way| all + "; " + way);
    lines.push(Tone::Plain.says("  ") + ways.unwrap_or_default());
    if !breakpoints.is_empty() {
        let savings: Vec<String> = breakpoints.iter().map(saving).collect();
        lines.push(Tone::Good.says(format!("  {}", savings.join("; "))));
    }
    lines
}

/// `weapon +3 saves 20`
fn saving(breakpoint: &Breakpoint) -> String {
    let Breakpoint {
        boost,
        extra,
        before,
        after,
    } = breakpoint;
    let what = match boost {
        Boost::Weapon => "weapon",
        Boost::Spell => "spell",
        Boost::Armour => "armour",
    };
    match before {
        Price::Health(lost) => format!("{what} +{extra} saves {}", *lost - *after),
        Price::Life(_) | Price::Endless => format!("{what} +{extra} wins for {after}"),
    }
}

/// `Python 40 to 20`. `None` if the two prices read alike.
pub fn change(name: &str, before: Price, after: Price) -> Option<String> {
    let [before, after] = [before, after].map(|price| match price {
        Price::Health(lost) => lost.to_string(),
        Price::Life(_) => "fatal".into(),
        Price::Endless => "endless".into(),
    });
    (before != after).then(|| format!("{name} {before} to {after}"))
}
