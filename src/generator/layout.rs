//! The shape of a floor: rooms on a loose grid, joined by corridors, with a loop or two.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use crate::rules::dice::Dice;

/// Each room has a cell of this size to itself, walls included.
const CELL: (usize, usize) = (6, 8);

pub type Spot = (usize, usize);

pub struct Room {
    rows: RangeInclusive<usize>,
    columns: RangeInclusive<usize>,
}

pub struct Corridor {
    pub rooms: [usize; 2],
    /// From the first room to the second.
    pub spots: Vec<Spot>,
}

pub struct Layout {
    pub tiles: Vec<Vec<char>>,
    pub rooms: Vec<Room>,
    pub corridors: Vec<Corridor>,
}

impl Layout {
    pub fn draw(depth: u32, dice: &mut Dice) -> Self {
        let (down, across) = match depth {
            0..=2 => (2, 3),
            3..=6 => [(2, 4), (3, 3)][dice.index(2)],
            _ => [(3, 3), (3, 4), (2, 5)][dice.index(3)],
        };
        let tiles = vec![vec!['#'; across * CELL.1 + 1]; down * CELL.0 + 1];
        let mut layout = Self {
            tiles,
            rooms: Vec::new(),
            corridors: Vec::new(),
        };
        (0..down * across).for_each(|cell| layout.dig_room((cell / across, cell % across), dice));

        let beside = (0..down * across)
            .filter(|cell| cell % across + 1 < across)
            .map(|cell| [cell, cell + 1]);
        let mut pairs: Vec<[usize; 2]> = beside
            .chain((0..(down - 1) * across).map(|cell| [cell, cell + across]))
            .collect();
        dice.shuffle(&mut pairs);
        let mut loops = 1 + dice.index(2);
        for pair in pairs {
            let closes_a_loop = layout.distances_from(pair[0])[pair[1]].is_some();
            if !closes_a_loop || loops > 0 {
                loops -= usize::from(closes_a_loop);
                layout.dig_corridor(pair, dice);
            }
        }
        layout
    }

    /// In corridors, to each room.
    pub fn distances_from(&self, start: usize) -> Vec<Option<usize>> {
        let (mut distances, mut open) =
            (vec![None; self.rooms.len()], VecDeque::from([(start, 0)]));
        while let Some((room, distance)) = open.pop_front() {
            if distances[room].is_none() {
                distances[room] = Some(distance);
                open.extend(self.corridors_of(room).map(|corridor| {
                    (
                        corridor.rooms[usize::from(corridor.rooms[0] == room)],
                        distance + 1,
                    )
                }));
            }
        }
        distances
    }

    pub fn corridors_of(&self, room: usize) -> impl Iterator<Item = &Corridor> {
        self.corridors
            .iter()
            .filter(move |corridor| corridor.rooms.contains(&room))
    }

    /// Puts `glyph` on a free tile of `room` that is not at the mouth of a corridor, if there is one.
    pub fn place(&mut self, room: usize, glyph: char, dice: &mut Dice) {
        let Room { rows, columns } = &self.rooms[room];
        let is_mouth = |(row, column): Spot| {
            self.corridors
                .iter()
                .flat_map(|corridor| &corridor.spots)
                .any(|spot| spot.0.abs_diff(row) + spot.1.abs_diff(column) == 1)
        };
        let spots = rows
            .clone()
            .flat_map(|row| columns.clone().map(move |column| (row, column)));
        let free = spots.filter(|&(row, column)| self.tiles[row][column] == '.');
        if let Some((row, column)) = dice
            .pick(free.clone().filter(|&spot| !is_mouth(spot)))
            .or_else(|| dice.pick(free))
        {
            self.tiles[row][column] = glyph;
        }
    }

    fn dig_room(&mut self, cell: Spot, dice: &mut Dice) {
        let mut stretch = |cell: usize, size: usize| {
            let length = 3 + dice.index(size - 4);
            let start = cell * size + 1 + dice.index(size - length - 1);
            start..=start + length - 1
        };
        let (rows, columns) = (stretch(cell.0, CELL.0), stretch(cell.1, CELL.1));
        rows.clone()
            .for_each(|row| self.tiles[row][columns.clone()].fill('.'));
        // Pillars, in the larger halls. They stand clear of the walls, so they cut nothing off.
        if columns.clone().count() >= 5 && dice.percent(50) {
            for column in [columns.start() + 1, columns.end() - 1] {
                self.tiles[rows.start() + 1][column] = '#';
            }
        }
        self.rooms.push(Room { rows, columns });
    }

    /// Straight if the rooms line up, else with a jog along the border between their cells.
    fn dig_corridor(&mut self, rooms: [usize; 2], dice: &mut Dice) {
        let (from, to) = (&self.rooms[rooms[0]], &self.rooms[rooms[1]]);
        let is_level = from.rows.start() / CELL.0 == to.rows.start() / CELL.0;
        let axes = |room: &Room| {
            if is_level {
                (room.columns.clone(), room.rows.clone())
            } else {
                (room.rows.clone(), room.columns.clone())
            }
        };
        let ((from_along, from_across), (to_along, to_across)) = (axes(from), axes(to));
        let shared = dice.pick(from_across.clone().filter(|lane| to_across.contains(lane)));
        let nearest = |own: &RangeInclusive<usize>, other: &RangeInclusive<usize>| {
            (*other.start()).clamp(*own.start(), *own.end())
        };
        let (out, back) = shared.map_or(
            (
                nearest(&from_across, &to_across),
                nearest(&to_across, &from_across),
            ),
            |lane| (lane, lane),
        );
        let bend = (from_along.end() + to_along.start()) / 2;

        let mut spots: Vec<Spot> = (from_along.end() + 1..bend)
            .map(|along| (along, out))
            .collect();
        spots.extend(
            (0..=out.abs_diff(back))
                .map(|step| (bend, if out < back { out + step } else { out - step })),
        );
        spots.extend((bend + 1..*to_along.start()).map(|along| (along, back)));
        let spots: Vec<Spot> = spots
            .into_iter()
            .map(|(along, across)| {
                if is_level {
                    (across, along)
                } else {
                    (along, across)
                }
            })
            .collect();
        spots
            .iter()
            .for_each(|&(row, column)| self.tiles[row][column] = '.');
        self.corridors.push(Corridor { rooms, spots });
    }
}
