//! Names for floors, and for things that have a colour.

use crate::rules::crawl::{ByColour, Colour, Map, Tile};

/// As a player counts: from 1.
pub fn floor_number(floor: u8) -> u16 {
    u16::from(floor) + 1
}

/// `The Cistern, floor 2 of 3`. `None` on a level with one floor.
pub fn floor_title(map: &Map, floor: u8) -> Option<String> {
    let floors = map.floors().len();
    if floors == 1 {
        return None;
    }
    let number = floor_number(floor);
    Some(match own_name(map, floor) {
        Some(name) => format!("{name}, floor {number} of {floors}"),
        None => format!("Floor {number} of {floors}"),
    })
}

/// For a sentence: `floor 2, The Cistern`.
pub fn floor_name(map: &Map, floor: u8) -> String {
    let number = floor_number(floor);
    match own_name(map, floor) {
        Some(name) => format!("floor {number}, {name}"),
        None => format!("floor {number}"),
    }
}

/// A name that only repeats the number is none.
fn own_name(map: &Map, floor: u8) -> Option<&str> {
    let numbered = format!("floor {}", floor_number(floor));
    let name = map.floor(floor).name.as_deref();
    name.filter(|name| !name.eq_ignore_ascii_case(&numbered))
}

/// The colours that the level has a kind of door for.
pub fn door_colours(map: &Map) -> ByColour<bool> {
    let mut colours = ByColour::default();
    for (_, tile) in map.legend().defined() {
        if let Tile::Door(colour) = tile {
            colours[colour] = true;
        }
    }
    colours
}

/// `red door`, `yellow key`; but just `key` on a level where every door is yellow.
pub(super) fn coloured(map: &Map, colour: Colour, noun: &str) -> String {
    let doors = door_colours(map);
    let is_all_yellow = Colour::ALL
        .into_iter()
        .all(|other| other == Colour::Yellow || !doors[other]);
    if colour == Colour::Yellow && is_all_yellow {
        noun.into()
    } else {
        format!("{} {noun}", colour.name())
    }
}
