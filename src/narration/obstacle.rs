//! Words for things on the map, as `check` names them, and for how they stop the hero.

use super::counted;
use super::english::Name;
use super::places::{coloured, place};
use crate::rules::adventure::{Adventure, EncounterKind};
use crate::rules::crawl::{Opener, Pos, Tile};
use crate::rules::points::Points;
use crate::solver::Obstacle;

pub fn name_of(adventure: &Adventure, pos: Pos) -> String {
    let crawl = adventure.crawl();
    if let Some(enemy) = crawl.enemy(pos) {
        return Name::new(&enemy.name).to_string();
    }
    if let Some(encounter) = adventure.encounter_at(pos) {
        return Name::of_an_encounter(&encounter.name).to_string();
    }
    match crawl.tile(pos) {
        Tile::Door(colour) => format!("the {}", coloured(crawl.map(), colour, "door")),
        Tile::Shop(kind) => Name::new(&crawl.map().shop(kind).name).to_string(),
        Tile::Gate { .. } => "the gate".into(),
        Tile::Spikes(_) => "the spikes".into(),
        _ => "the gateway".into(),
    }
}

pub fn thing_at(adventure: &Adventure, pos: Pos) -> String {
    format!(
        "{} at {}",
        name_of(adventure, pos),
        place(adventure.crawl().map(), pos)
    )
}

/// `Captain at row 3, column 9 costs 420, and the best arrival found has 310`
pub fn obstacle(adventure: &Adventure, obstacle: &Obstacle) -> String {
    let map = adventure.crawl().map();
    let thing = thing_at(adventure, obstacle.at());
    let place = place(map, obstacle.at());
    match obstacle {
        Obstacle::Fight {
            enemy,
            cost,
            health,
            ..
        } => match cost {
            Some(cost) => format!(
                "{} {}",
                costs(enemy, &place, *cost),
                arrival(*cost, *health)
            ),
            None => format!(
                "no arrival found can wear down {} at {place}, whatever his health",
                Name::new(enemy)
            ),
        },
        Obstacle::FightWithAllGear {
            enemy,
            cost,
            health,
            ..
        } => match cost {
            Some(cost) => format!(
                "{} even with all the gear on the level, and he can have no more than {health}",
                costs(enemy, &place, *cost)
            ),
            None => format!(
                "not even all the gear on the level can wear down {} at {place}",
                Name::new(enemy)
            ),
        },
        Obstacle::Contest { at, health } => {
            match adventure.encounter_at(*at).map(|met| &met.kind) {
                Some(EncounterKind::Table(table)) if table.stake >= *health => {
                    format!(
                        "the stake of {thing} is {}, {}",
                        table.stake,
                        arrival(table.stake, *health)
                    )
                }
                Some(EncounterKind::Table(_)) => {
                    format!("no line of play was found that beats {thing}")
                }
                _ => format!(
                    "no line of play was found that beats {thing}, and the best arrival found has {health}"
                ),
            }
        }
        Obstacle::Toll { at, cost, health } => {
            let toll = match map.tile(*at) {
                Tile::Spikes(_) => format!("{thing} cost"),
                _ => format!("the gaze on {place} costs"),
            };
            format!("{toll} {cost}, {}", arrival(*cost, *health))
        }
        Obstacle::Door {
            colour, keys_found, ..
        } => {
            let key = coloured(map, *colour, "key");
            match keys_found {
                0 => format!("{thing} needs a {key}, and he gets to none"),
                _ => format!(
                    "{thing} needs a {key}, and he has spent the {} that he gets to",
                    counted(keys_found, &key)
                ),
            }
        }
        Obstacle::Shop { price, gold, .. } => {
            format!("a key from {thing} costs {price} gold, and the best arrival found has {gold}")
        }
        Obstacle::Gate { opener, .. } => match opener {
            Opener::Lever(_) => format!("{thing} is shut whenever he comes to it"),
            Opener::Guards(_) => format!("{thing} stays shut, as he never beats all its guards"),
        },
    }
}

fn costs(enemy: &str, place: &str, cost: Points) -> String {
    let name = Name::new(enemy);
    format!("{name} at {place} {} {cost},", name.verb("cost"))
}

fn arrival(cost: Points, health: Points) -> String {
    let tie = if cost == health {
        ", with none to spare"
    } else {
        ""
    };
    format!("and the best arrival found has {health}{tie}")
}
