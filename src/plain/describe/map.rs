//! The hero, and what is round him.

use std::iter::once;

use crate::content::capitalise;
use crate::game::{MapView, OddsCache};
use crate::narration::places::{bearing, floor_number, own_name, row_and_column, whereabouts};
use crate::narration::prices::{cost, ways};
use crate::narration::{InWords, counted, listed, look};
use crate::rules::RuleSet;
use crate::rules::crawl::{Colour, Command, Crawl, Direction, Forecast, Pos, Refusal, Spell, Tile};

/// How much of the map is told.
struct Scope {
    /// In tiles.
    radius: u16,
    most_things: usize,
}

/// After each move.
const NEAR: Scope = Scope {
    radius: 12,
    most_things: 6,
};
/// For `look` and `travel`.
const FAR: Scope = Scope {
    radius: 60,
    most_things: 40,
};

pub fn surroundings(view: MapView) -> Vec<String> {
    let crawl = view.adventure.crawl();
    let mut lines = vec![format!("{} {}", status(crawl), open_ways(view))];
    lines.extend(terrain(view));
    lines.extend(wares(view));
    let mut left_out = 0;
    for (place, pos) in view.things_near(NEAR.radius).into_iter().enumerate() {
        if place < NEAR.most_things || crawl.tile(pos) == Tile::Gateway {
            lines.push(in_brief(view, pos));
        } else {
            left_out += 1;
        }
    }
    if left_out > 0 {
        lines.push(format!("and {left_out} more, which look tells of"));
    }
    lines
}

/// The hero's gear, and each thing in full.
pub fn everything(view: MapView, odds: &OddsCache) -> Vec<String> {
    let mut lines = vec![hero(view.adventure.crawl())];
    for floor in once(view).chain(other_floors(view)) {
        lines.extend(
            within_sight(floor)
                .into_iter()
                .map(|pos| in_full(floor, pos, odds)),
        );
    }
    lines
}

/// The places that `everything` tells of.
pub fn everything_seen(view: MapView) -> Vec<Pos> {
    let floors = once(view).chain(other_floors(view));
    floors.flat_map(within_sight).collect()
}

/// Those of his own floor come first.
pub fn destinations(view: MapView) -> Vec<Pos> {
    let mut places = view.destinations();
    for other in other_floors(view) {
        if places.len() < FAR.most_things {
            places.extend(other.destinations());
        }
    }
    places.truncate(FAR.most_things);
    places
}

pub fn travel_question(view: MapView, places: &[Pos]) -> Vec<String> {
    let mut lines = vec!["Travel where?".to_owned()];
    for (number, &pos) in (1..).zip(places) {
        lines.push(format!("{number}. {}", in_brief(view, pos)));
    }
    lines.push("0. Stay here".into());
    lines
}

/// The glyphs of each floor that he has seen, with blanks for what he has not.
pub fn map(view: MapView) -> Vec<String> {
    let crawl = view.adventure.crawl();
    let mut lines = Vec::new();
    for floor in view.seen_floors() {
        lines.extend(floor_heading(crawl, floor));
        for (row, glyphs) in (0..).zip(crawl.rows_of(floor)) {
            let mut line = String::new();
            for (column, glyph) in (0..).zip(glyphs.chars()) {
                let is_known = view.knows(Pos { floor, row, column });
                line.push(if is_known { glyph } else { ' ' });
            }
            lines.push(line);
        }
    }
    lines
}

fn within_sight(view: MapView) -> Vec<Pos> {
    let mut things = view.things_near(FAR.radius);
    things.truncate(FAR.most_things);
    things
}

fn status(crawl: &Crawl) -> String {
    let hero = &crawl.hero().fighter;
    let status = format!(
        "Health {}, Mana {}, Lives {}, {}, Steps {}.",
        hero.health,
        crawl.hero().usable_mana(),
        crawl.spare_spawns().len() + 1,
        belongings(crawl),
        crawl.steps()
    );
    match floor_heading(crawl, crawl.at().floor) {
        Some(heading) => format!("{heading}. {status}"),
        None => status,
    }
}

/// `Keys 1`, and then only what he has of the rest: `Keys 0, Red keys 1, Gold 12`.
pub fn belongings(crawl: &Crawl) -> String {
    let purse = crawl.purse();
    let mut parts = vec![format!("Keys {}", crawl.keys())];
    for colour in Colour::ALL {
        if colour != Colour::Yellow && purse.keys[colour] > 0 {
            parts.push(format!(
                "{} keys {}",
                capitalise(colour.name()),
                purse.keys[colour]
            ));
        }
    }
    if !purse.gold.is_zero() {
        parts.push(format!("Gold {}", purse.gold));
    }
    parts.join(", ")
}

/// `Floor 2 of 3, The Cistern`. `None` on a level with one floor.
fn floor_heading(crawl: &Crawl, floor: u8) -> Option<String> {
    let floors = crawl.map().floors().len();
    if floors == 1 {
        return None;
    }
    let number = format!("Floor {} of {floors}", floor_number(floor));
    Some(match own_name(crawl.map(), floor) {
        Some(name) => format!("{number}, {name}"),
        None => number,
    })
}

/// The floors that he has seen, but is not on.
fn other_floors(view: MapView<'_>) -> impl Iterator<Item = MapView<'_>> {
    let others = view
        .seen_floors()
        .into_iter()
        .filter(move |&floor| floor != view.floor());
    others.filter_map(move |floor| view.of_floor(floor))
}

/// `Terrain: water 2 up and spikes 1 left (costs 10).` It is the first in each straight line.
fn terrain(view: MapView) -> Option<String> {
    let crawl = view.adventure.crawl();
    let mut found = Vec::new();
    if let Tile::Slope(towards) = crawl.tile(crawl.at()) {
        found.push(format!("a slope underfoot (runs {towards})"));
    }
    for towards in Direction::ALL {
        let line = crawl.at().line(towards).take(NEAR.radius.into());
        let mut seen = line.take_while(|&(_, pos)| view.knows(pos));
        let Some((distance, pos)) = seen.find(|&(_, pos)| !crawl.is_quiet(pos)) else {
            continue;
        };
        let toll = crawl.toll(pos);
        found.push(match crawl.tile(pos) {
            Tile::Water => format!("water {distance} {towards}"),
            Tile::Spikes(_) => format!("spikes {distance} {towards} (costs {toll})"),
            Tile::Slope(down) if toll.is_zero() => {
                format!("a slope {distance} {towards} (runs {down})")
            }
            Tile::Slope(down) => {
                format!("a slope {distance} {towards} (runs {down}, costs {toll})")
            }
            tile if tile.is_floor() => format!("a gaze {distance} {towards} (costs {toll})"),
            _ => continue,
        });
    }
    (!found.is_empty()).then(|| format!("Terrain: {}.", listed(found)))
}

/// What the shop underfoot sells, each ware with the word that buys it.
fn wares(view: MapView) -> Vec<String> {
    let crawl = view.adventure.crawl();
    let Some(shop) = crawl.shop_at(crawl.at()) else {
        return Vec::new();
    };
    let prices = crawl.prices_left(crawl.at());
    let Some(price) = prices.first() else {
        return vec![format!("{}: sold out.", shop.name)];
    };
    let mut lines = vec![format!(
        "{}, with {} left: the next purchase costs {price} gold, and you have {}.",
        shop.name,
        counted(prices.len(), "purchase"),
        crawl.purse().gold
    )];
    for (place, ware) in (0..).zip(&shop.wares) {
        let mut line = format!(
            "buy-{}: {}.",
            place + 1,
            look::treasure_name(view.adventure, ware)
        );
        if let Err(refusal @ Refusal::UselessWare) = crawl.check(Command::Buy(place)) {
            line += &format!(" {}", refusal.in_words());
        }
        lines.push(line);
    }
    lines
}

/// `Open: up 3 and left 1.`
fn open_ways(view: MapView) -> String {
    let crawl = view.adventure.crawl();
    let mut ways = Vec::new();
    for towards in Direction::ALL {
        let is_shut = matches!(crawl.walk(crawl.at(), towards), Err(Refusal::GateIsShut(_)));
        if is_shut || crawl.map().way(crawl.at(), towards).is_err() {
            continue;
        }
        let floor = crawl
            .at()
            .line(towards)
            .take_while(|&(_, pos)| crawl.is_quiet(pos) && view.knows(pos))
            .count();
        ways.push(format!("{towards} {}", floor.max(1)));
    }
    if ways.is_empty() {
        "Walls all round.".into()
    } else {
        format!("Open: {}.", listed(ways))
    }
}

fn hero(crawl: &Crawl) -> String {
    let fighter = &crawl.hero().fighter;
    let weapon = match &fighter.weapon {
        Some(weapon) => format!("{} ({} damage)", weapon.name, weapon.damage),
        None => "no weapon".into(),
    };
    let spell = fighter
        .spell
        .as_ref()
        .map_or("no spell".into(), Spell::in_full);
    format!(
        "{} is at {}, with {weapon}, {spell}, armour {} and ward {}.",
        crawl.hero().known_as(),
        row_and_column(crawl.at()),
        fighter.armour,
        fighter.ward
    )
}

/// `python 2 right, cast costs 20`
fn in_brief(view: MapView, pos: Pos) -> String {
    let crawl = view.adventure.crawl();
    let name = look::name(view.adventure, pos).to_lowercase();
    let mut parts = vec![format!("{name} {}", whereabouts(crawl.at(), pos))];
    if let Some(forecast) = view.forecast(pos) {
        parts.extend(prices(&forecast, crawl.at()));
    } else if let Some(toll) = view.toll_to(pos)
        && !toll.is_zero()
    {
        parts.push(format!("the way costs {toll}"));
    }
    parts.join(", ")
}

/// What each way into a fight costs, and where a hero who is at `hero_at` should stand.
fn prices(forecast: &Forecast, hero_at: Pos) -> Vec<String> {
    let mut parts = Vec::new();
    for (way, price) in ways(forecast) {
        parts.push(format!("{} {}", way.words(" then "), cost(price)));
    }
    let stands = forecast.best_stands().iter();
    let nearest_stand = stands.min_by_key(|stand| stand.distance(hero_at));
    if !forecast.in_reach {
        parts.push("out of reach".into());
    } else if let Some(&stand) = nearest_stand
        && stand != hero_at
        && stand.floor == hero_at.floor
    {
        parts.push(format!("cast from {}", bearing(hero_at, stand)));
    }
    parts
}

/// Odds that are not known yet are asked for, and left out.
pub fn in_full(view: MapView, pos: Pos, odds: &OddsCache) -> String {
    let adventure = view.adventure;
    let odds = odds.odds(adventure, pos);
    let sight = look::describe(adventure, pos, view.forecast(pos).as_ref(), odds);
    let details: Vec<&str> = sight
        .facts
        .iter()
        .chain(&sight.more)
        .map(|line| line.text.trim_end_matches('.'))
        .collect();
    let place = whereabouts(adventure.crawl().at(), pos);
    format!("{}, {place}: {}.", sight.name, details.join("; "))
}
