//! The enemies of one floor.

use super::{Entry, Menu, Section};
use crate::game::{Game, MapView};
use crate::narration::places::{bearing_in_full, floor_number};
use crate::narration::{Ink, Line, Tone, bestiary as words, counted, prices};
use crate::rules::crawl::{Forecast, Pos};

/// Only this many enemies are priced, so that the page opens at once on any floor.
const MOST_ENEMIES: usize = 200;

/// Enemies that have the same numbers and the same prices.
pub struct Alike {
    pub nearest: Pos,
    count: usize,
    pub forecast: Forecast,
}

/// The enemies that he has seen on the floor, nearest first.
fn enemies(view: MapView) -> Vec<Pos> {
    let crawl = view.adventure.crawl();
    let mut enemies = view.all_things();
    enemies.retain(|&pos| crawl.enemy(pos).is_some());
    enemies
}

/// Those in reach come first, and then the nearest.
pub fn groups(view: MapView) -> Vec<Alike> {
    let crawl = view.adventure.crawl();
    let mut groups: Vec<Alike> = Vec::new();
    for pos in enemies(view).into_iter().take(MOST_ENEMIES) {
        let Some(forecast) = view.forecast(pos) else {
            continue;
        };
        let is_its_own = |group: &&mut Alike| {
            crawl.tile(group.nearest) == crawl.tile(pos)
                && crawl.opponent(group.nearest) == crawl.opponent(pos)
                && prices::ways(&group.forecast) == prices::ways(&forecast)
        };
        match groups.iter_mut().find(is_its_own) {
            Some(group) => {
                group.count += 1;
                if forecast.in_reach && !group.forecast.in_reach {
                    group.nearest = pos;
                    group.forecast = forecast;
                }
            }
            None => groups.push(Alike {
                nearest: pos,
                count: 1,
                forecast,
            }),
        }
    }
    groups.sort_by_key(|group| !group.forecast.in_reach);
    groups
}

pub fn bestiary(game: &Game, view: MapView) -> Menu {
    let gallery = game.levels().gallery();
    let (level, crawl) = (view.adventure.level(), view.adventure.crawl());
    let entry = |group: &Alike| {
        let figure = gallery.at(level, crawl, group.nearest);
        Some(Entry::portrait(figure, description(view, group)?))
    };
    let entries: Vec<Entry> = groups(view).iter().filter_map(entry).collect();
    let mut title = String::from("Bestiary");
    if view.floor() != crawl.at().floor {
        title += &format!(": floor {}", floor_number(view.floor()));
    }
    if entries.is_empty() {
        return Menu::new(title, []).says("You know of no enemy on this floor.");
    }
    let mut lines = Vec::new();
    let left_out = enemies(view).len().saturating_sub(MOST_ENEMIES);
    if left_out > 0 {
        lines.push(Tone::Notice.says(format!(
            "Further off, and not listed: {}.",
            counted(left_out, "enemy")
        )));
    }
    Menu::reading(title, lines).sections([Section::of_portraits("", entries)])
}

fn description(view: MapView, group: &Alike) -> Option<Vec<Line>> {
    let crawl = view.adventure.crawl();
    let pos = group.nearest;
    let place = bearing_in_full(crawl.at(), pos);
    let which = match group.count {
        1 => place,
        count => format!("{count} of them; one is {place}"),
    };
    let name = format!("{} {}", crawl.ground_glyph(pos), crawl.enemy(pos)?.name);
    let heading =
        Ink::Thing.on(name) + Ink::Aside.on(format!(" ({which}): ")) + words::numbers(crawl, pos)?;
    let breakpoints = crawl.breakpoints(pos, |boosted| view.best_price_in(boosted, pos));
    let mut lines = vec![heading];
    lines.extend(words::details(crawl, pos, &group.forecast, &breakpoints));
    Some(lines)
}
