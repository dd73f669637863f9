//! The hero, and what is round him.

use crate::game::MapView;
use crate::narration::crawl::{bearing, spell};
use crate::narration::{listed, look};
use crate::players::simulation::rough_odds;
use crate::rules::crawl::{Crawl, Direction, Forecast, Pos, Tile};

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
    for pos in nearest(view, &NEAR) {
        lines.push(in_brief(view, pos));
    }
    lines
}

/// The hero's gear, and each thing in full.
pub fn everything(view: MapView) -> Vec<String> {
    let mut lines = vec![hero(view.adventure.crawl())];
    for pos in nearest(view, &FAR) {
        lines.push(in_full(view, pos));
    }
    lines
}

pub fn destinations(view: MapView) -> Vec<Pos> {
    let mut places = view.destinations();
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

/// The level's glyphs, with blanks for what has not been seen.
pub fn map(view: MapView) -> Vec<String> {
    let mut lines = Vec::new();
    for (row, glyphs) in (0..).zip(view.adventure.crawl().rows()) {
        let mut line = String::new();
        for (column, glyph) in (0..).zip(glyphs.chars()) {
            let is_known = view.knows(Pos {
                row,
                column,
                ..view.adventure.crawl().at()
            });
            line.push(if is_known { glyph } else { ' ' });
        }
        lines.push(line);
    }
    lines
}

fn nearest(view: MapView, scope: &Scope) -> Vec<Pos> {
    let mut things = view.things_near(scope.radius);
    things.truncate(scope.most_things);
    things
}

fn status(crawl: &Crawl) -> String {
    let hero = &crawl.hero().fighter;
    format!(
        "Health {}, Mana {}, Lives {}, Keys {}, Steps {}.",
        hero.health,
        hero.mana,
        crawl.spare_spawns().len() + 1,
        crawl.keys(),
        crawl.steps()
    )
}

/// `Open: up 3 and left 1.`
fn open_ways(view: MapView) -> String {
    let crawl = view.adventure.crawl();
    let mut ways = Vec::new();
    for towards in Direction::ALL {
        if crawl.tile(crawl.at().step(towards)) == Tile::Wall {
            continue;
        }
        let floor = crawl
            .at()
            .line(towards)
            .take_while(|&(_, pos)| crawl.tile(pos).is_floor() && view.knows(pos))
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
    let spell = fighter.spell.as_ref().map_or("no spell".into(), spell);
    format!(
        "{} is at row {}, column {}, with {weapon}, {spell}, armour {} and ward {}.",
        crawl.hero().known_as(),
        crawl.at().row + 1,
        crawl.at().column + 1,
        fighter.armour,
        fighter.ward
    )
}

/// `python 2 right, cast costs 20`
fn in_brief(view: MapView, pos: Pos) -> String {
    let crawl = view.adventure.crawl();
    let name = match crawl.enemy(pos) {
        Some(enemy) => enemy.name.to_lowercase(),
        None => look::describe(view.adventure, pos, None, None)
            .name
            .to_lowercase(),
    };
    let mut parts = vec![format!("{name} {}", bearing(crawl.at(), pos))];
    if let Some(forecast) = view.forecast(pos) {
        parts.extend(prices(&forecast, crawl.at()));
    }
    parts.join(", ")
}

/// What each way into a fight costs, and where a hero who is at `hero_at` should stand.
fn prices(forecast: &Forecast, hero_at: Pos) -> Vec<String> {
    let mut parts = Vec::new();
    for (way, price) in look::ways(forecast) {
        parts.push(format!(
            "{} {}",
            way.replace(", ", " then "),
            look::cost(price)
        ));
    }
    let stands = forecast.best_stands().iter();
    let nearest_stand = stands.min_by_key(|stand| stand.distance(hero_at));
    if !forecast.in_reach {
        parts.push("out of reach".into());
    } else if let Some(&stand) = nearest_stand
        && stand != hero_at
    {
        parts.push(format!("cast from {}", bearing(hero_at, stand)));
    }
    parts
}

fn in_full(view: MapView, pos: Pos) -> String {
    let adventure = view.adventure;
    let odds = adventure
        .encounter_at(pos)
        .and_then(|encounter| rough_odds(adventure, encounter));
    let sight = look::describe(adventure, pos, view.forecast(pos).as_ref(), odds);
    let details: Vec<&str> = sight
        .facts
        .iter()
        .chain(&sight.more)
        .map(|line| line.text.trim_end_matches('.'))
        .collect();
    let place = bearing(adventure.crawl().at(), pos);
    format!("{}, {place}: {}.", sight.name, details.join("; "))
}
