//! Words for where a thing is, and for things that have a colour.

use super::english::counted;
use crate::rules::crawl::{ByColour, Colour, Direction, Map, Pos, Tile};

/// As a player counts: from 1.
pub fn floor_number(floor: u8) -> u16 {
    u16::from(floor) + 1
}

/// Counted from 1.
pub fn row_and_column(pos: Pos) -> String {
    format!("row {}, column {}", pos.row + 1, pos.column + 1)
}

/// With the floor, if there are several.
pub fn place(map: &Map, pos: Pos) -> String {
    if map.floors().len() == 1 {
        return row_and_column(pos);
    }
    format!("floor {}, {}", floor_number(pos.floor), row_and_column(pos))
}

/// `2 right`, `1 up 3 left`, `here`, `on floor 2 at row 1, column 4`.
pub fn bearing(from: Pos, to: Pos) -> String {
    if from.floor != to.floor {
        let floor = floor_number(to.floor);
        return format!("on floor {floor} at {}", row_and_column(to));
    }
    if from == to {
        return "here".into();
    }
    let legs = legs(from, to).map(|(tiles, way)| format!("{tiles} {way}"));
    Vec::from_iter(legs).join(" ")
}

/// `1 tile up, 3 to the left`, for where a bare `3 left` would be read as a count.
pub fn bearing_in_full(from: Pos, to: Pos) -> String {
    if from.floor != to.floor {
        return format!("at {}", row_and_column(to));
    }
    let mut parts = Vec::new();
    for (tiles, way) in legs(from, to) {
        let far = if parts.is_empty() {
            counted(tiles, "tile")
        } else {
            tiles.to_string()
        };
        parts.push(match way {
            Direction::Up | Direction::Down => format!("{far} {way}"),
            Direction::Left | Direction::Right => format!("{far} to the {way}"),
        });
    }
    parts.join(", ")
}

/// As [`bearing`], but on another floor only `on floor 3`.
pub fn whereabouts(from: Pos, to: Pos) -> String {
    if from.floor == to.floor {
        bearing(from, to)
    } else {
        format!("on floor {}", floor_number(to.floor))
    }
}

/// How many tiles up or down, and then how many to the side. A leg of no tiles is left out.
fn legs(from: Pos, to: Pos) -> impl Iterator<Item = (u16, Direction)> {
    let leg = |from: u16, to: u16, back: Direction| {
        let way = if to < from { back } else { back.opposite() };
        (from.abs_diff(to), way)
    };
    let legs = [
        leg(from.row, to.row, Direction::Up),
        leg(from.column, to.column, Direction::Left),
    ];
    legs.into_iter().filter(|&(tiles, _)| tiles > 0)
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
pub fn own_name(map: &Map, floor: u8) -> Option<&str> {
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
