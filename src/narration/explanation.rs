//! An explanation of a win, as lines of text.

use std::collections::BTreeMap;

use super::look::treasure_name;
use super::obstacle::name_of;
use super::places::{coloured, door_colours, floor_number, place, row_and_column};
use super::verdict::decision;
use super::{counted, listed};
use crate::rules::adventure::Adventure;
use crate::rules::crawl::{Colour, Pos, Purse, Tile};
use crate::solver::{Explanation, Ground, Luck, Milestone, PlanAction, Roles};

const HEADINGS: [&str; 8] = [
    "floor", "row", "column", "decision", "cost", "health", "keys", "gold",
];
/// The one column that is not of numbers, and so is set to the left.
const DECISION: usize = 3;
/// A longer list has a line for each name and floor.
const MOST_ON_ONE_LINE: usize = 3;

pub fn lines(start: &Adventure, explanation: &Explanation) -> Vec<String> {
    let wins_or_loses = |wins| if wins { "wins" } else { "loses" };
    let rush = wins_or_loses(explanation.rush_wins);
    let cheapest = wins_or_loses(explanation.cheapest_fight_wins);
    let mut lines = vec![String::new()];
    lines.extend(table(start, &explanation.route));
    lines.extend([
        String::new(),
        best_finish(start, explanation),
        format!("rushing the gateway {rush}"),
        format!("always taking the cheapest fight {cheapest}"),
        luck(explanation.luck),
        String::new(),
    ]);
    lines.extend(roles(start, &explanation.roles, explanation.best_is_proven));
    lines
}

fn best_finish(start: &Adventure, explanation: &Explanation) -> String {
    let par = match start.level().par {
        Some(par) => format!(" (par is {par})"),
        None => String::new(),
    };
    let proof = if explanation.best_is_proven {
        "it is proven the best"
    } else {
        "whether there is a better is not settled"
    };
    let health = explanation.best.health;
    format!("best finishing health found: {health}{par}; {proof}")
}

fn luck(luck: Luck) -> String {
    let Luck { wins, players } = luck;
    let tally = format!("{wins} of {} won", counted(players, "random player"));
    match players {
        0 => "luck: not settled, as the level is too large".into(),
        Luck::PLAYERS => format!("luck: {tally}"),
        _ => format!(
            "luck: {tally}; the level is too large for all {}",
            Luck::PLAYERS
        ),
    }
}

fn table(start: &Adventure, route: &[Milestone]) -> Vec<String> {
    let mut rows = vec![HEADINGS.map(String::from)];
    rows.extend(route.iter().map(|milestone| row(start, milestone)));
    let widths: [usize; HEADINGS.len()] = std::array::from_fn(|column| {
        let widths = rows.iter().map(|row| row[column].chars().count());
        widths.max().unwrap_or(0)
    });
    let padded = |(column, cell): (usize, &String)| {
        let width = widths[column];
        match column {
            DECISION => format!("{cell:<width$}"),
            _ => format!("{cell:>width$}"),
        }
    };
    let line = |row: &[String; 8]| Vec::from_iter(row.iter().enumerate().map(padded)).join("  ");
    rows.iter().map(line).collect()
}

fn row(start: &Adventure, milestone: &Milestone) -> [String; 8] {
    let Milestone { at, purse, .. } = milestone;
    let cost = match milestone.action {
        _ if milestone.costs_a_life => "a life".into(),
        PlanAction::Buy { price, .. } => format!("{price} gold"),
        _ => milestone.cost.to_string(),
    };
    [
        floor_number(at.floor).to_string(),
        (at.row + 1).to_string(),
        (at.column + 1).to_string(),
        deed(start, milestone),
        cost,
        milestone.health.to_string(),
        keys(start, purse),
        purse.gold.to_string(),
    ]
}

/// What is done at a milestone, without its cost.
pub fn deed(start: &Adventure, milestone: &Milestone) -> String {
    let crawl = start.crawl();
    let with_colour = |colour, noun| coloured(crawl.map(), colour, noun);
    match (&milestone.action, crawl.tile(milestone.at)) {
        (PlanAction::Fight { enemy, .. }, _) if !milestone.costs_a_life => enemy.to_string(),
        (PlanAction::Door, Tile::Door(colour)) => with_colour(colour, "door"),
        (PlanAction::Key, _) => with_colour(crawl.key_on(milestone.at).unwrap_or_default(), "key"),
        (PlanAction::Cross(crossing), _) if crossing.ground == Ground::Spikes => "spikes".into(),
        (PlanAction::Cross(_), _) => "gaze".into(),
        (action, _) => decision(start, action),
    }
}

/// `2`, or on a level with doors of other colours `2 yellow, 1 red`.
fn keys(start: &Adventure, purse: &Purse) -> String {
    let doors = door_colours(start.crawl().map());
    let is_all_yellow =
        |colour| colour == Colour::Yellow || (!doors[colour] && purse.keys[colour] == 0);
    if Colour::ALL.into_iter().all(is_all_yellow) {
        return purse.keys[Colour::Yellow].to_string();
    }
    let held: Vec<String> = (Colour::ALL.into_iter())
        .filter(|&colour| purse.keys[colour] > 0)
        .map(|colour| format!("{} {}", purse.keys[colour], colour.name()))
        .collect();
    if held.is_empty() {
        "0".into()
    } else {
        held.join(", ")
    }
}

fn roles(start: &Adventure, roles: &Roles, best_is_proven: bool) -> Vec<String> {
    let mut lines = list(start, "needed", &roles.needed);
    if lines.is_empty() && roles.alternatives.is_empty() && roles.not_settled.is_empty() {
        lines.push("needed: no one enemy".into());
    }
    for group in &roles.alternatives {
        let enemies = listed(group.iter().map(|&pos| named(start, pos)));
        lines.push(format!("alternatives: one of {enemies} is needed"));
    }
    if !roles.has_every_alternative {
        lines.push("alternatives: whether there are any others is not settled".into());
    }
    // A better route than the best that was found might have a use for them.
    let (untouched, idle) = if best_is_proven {
        ("touched by no good route", "never worth opening")
    } else {
        (
            "touched by no good route found",
            "opened by no good route found",
        )
    };
    for (heading, places) in [
        ("on a good route, but can be skipped", &roles.optional),
        ("not settled whether needed", &roles.not_settled),
        (untouched, &roles.untouched),
        (idle, &roles.idle_chests),
    ] {
        lines.extend(list(start, heading, places));
    }
    lines
}

fn list(start: &Adventure, heading: &str, places: &[Pos]) -> Vec<String> {
    if places.is_empty() {
        return Vec::new();
    }
    if places.len() <= MOST_ON_ONE_LINE {
        let things = listed(places.iter().map(|&pos| named(start, pos)));
        return vec![format!("{heading}: {things}")];
    }
    let mut namesakes = BTreeMap::<(u8, String), Vec<Pos>>::new();
    for &pos in places {
        let key = (pos.floor, name(start, pos));
        namesakes.entry(key).or_default().push(pos);
    }
    let mut lines = vec![format!("{heading}:")];
    for ((_, name), places) in namesakes {
        let mut words = vec![place(start.crawl().map(), places[0])];
        words.extend(places[1..].iter().map(|&pos| row_and_column(pos)));
        lines.push(format!("  {name} ({})", words.join("; ")));
    }
    lines
}

fn named(start: &Adventure, pos: Pos) -> String {
    format!("{} ({})", name(start, pos), place(start.crawl().map(), pos))
}

/// A chest goes by what it holds.
fn name(start: &Adventure, pos: Pos) -> String {
    let crawl = start.crawl();
    match (crawl.tile(pos), crawl.treasure(pos)) {
        (Tile::Pickup(_), Some(treasure)) => treasure_name(start, treasure),
        (Tile::Pickup(_), None) => "an empty chest".into(),
        _ => name_of(start, pos),
    }
}
