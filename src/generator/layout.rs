//! The shape of a floor: rooms on a loose grid, joined by corridors, with a loop or two.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use crate::rules::dice::Dice;

/// Each room has a cell of this size to itself, walls included.
const CELL_HEIGHT: usize = 6;
const CELL_WIDTH: usize = 8;
const SHORTEST_SIDE: usize = 3;
/// A room this wide may have pillars.
const HALL_WIDTH: usize = 5;

const WALL: char = '#';
const FLOOR: char = '.';

/// A room's place in the grid, in reading order.
pub type RoomId = usize;

/// A run of rows, or of columns.
type Span = RangeInclusive<usize>;

/// A tile of the floor being drawn.
#[derive(Clone, Copy)]
pub struct Spot {
    row: usize,
    column: usize,
}

impl Spot {
    fn is_beside(self, other: Self) -> bool {
        self.row.abs_diff(other.row) + self.column.abs_diff(other.column) == 1
    }
}

/// How many rooms a floor has, each way.
#[derive(Clone, Copy)]
struct Grid {
    down: usize,
    across: usize,
}

impl Grid {
    fn for_depth(depth: u32, dice: &mut Dice) -> Self {
        let (down, across) = match depth {
            0..=2 => (2, 3),
            3..=6 => [(2, 4), (3, 3)][dice.index(2)],
            _ => [(3, 3), (3, 4), (2, 5)][dice.index(3)],
        };
        Self { down, across }
    }

    /// Each room with the one on its right, and then each with the one below.
    fn neighbours(self) -> Vec<[RoomId; 2]> {
        let rooms = self.down * self.across;
        let mut pairs = Vec::new();
        for room in 0..rooms {
            if room % self.across + 1 < self.across {
                pairs.push([room, room + 1]);
            }
        }
        for room in 0..rooms - self.across {
            pairs.push([room, room + self.across]);
        }
        pairs
    }
}

/// The floor of a room, without its walls.
struct Room {
    rows: Span,
    columns: Span,
}

impl Room {
    fn spots(&self) -> impl Iterator<Item = Spot> + Clone {
        let row_of_spots = |row| self.columns.clone().map(move |column| Spot { row, column });
        self.rows.clone().flat_map(row_of_spots)
    }
}

/// A way from one room to the next.
#[derive(Clone)]
pub struct Corridor {
    from: RoomId,
    to: RoomId,
    pub spots: Vec<Spot>,
}

impl Corridor {
    pub fn joins(&self, room: RoomId) -> bool {
        self.from == room || self.to == room
    }

    fn other_end(&self, room: RoomId) -> RoomId {
        if self.from == room {
            self.to
        } else {
            self.from
        }
    }
}

/// A map in the making, as the glyphs of a level file.
pub struct Layout {
    tiles: Vec<Vec<char>>,
    rooms: Vec<Room>,
    corridors: Vec<Corridor>,
}

impl Layout {
    pub fn draw(depth: u32, dice: &mut Dice) -> Self {
        let grid = Grid::for_depth(depth, dice);
        let solid_row = vec![WALL; grid.across * CELL_WIDTH + 1];
        let mut layout = Self {
            tiles: vec![solid_row; grid.down * CELL_HEIGHT + 1],
            rooms: Vec::new(),
            corridors: Vec::new(),
        };
        for down in 0..grid.down {
            for across in 0..grid.across {
                layout.dig_room(down, across, dice);
            }
        }

        let mut pairs = grid.neighbours();
        dice.shuffle(&mut pairs);
        let mut loops_left = 1 + dice.index(2);
        for [from, to] in pairs {
            let is_joined = layout.distances_from(from)[to].is_some();
            if !is_joined {
                layout.dig_corridor(from, to, dice);
            } else if loops_left > 0 {
                loops_left -= 1;
                layout.dig_corridor(from, to, dice);
            }
        }
        layout
    }

    pub fn room_count(&self) -> usize {
        self.rooms.len()
    }

    pub fn corridors(&self) -> &[Corridor] {
        &self.corridors
    }

    pub fn is_dead_end(&self, room: RoomId) -> bool {
        self.corridors_of(room).count() == 1
    }

    pub fn has(&self, glyph: char) -> bool {
        self.tiles.iter().any(|row| row.contains(&glyph))
    }

    pub fn drawing(&self) -> String {
        let rows: Vec<String> = self.tiles.iter().map(String::from_iter).collect();
        rows.join("\n")
    }

    /// In corridors, to each room.
    pub fn distances_from(&self, start: RoomId) -> Vec<Option<usize>> {
        let mut distances = vec![None; self.rooms.len()];
        let mut open = VecDeque::from([(start, 0)]);
        while let Some((room, distance)) = open.pop_front() {
            if distances[room].is_some() {
                continue;
            }
            distances[room] = Some(distance);
            for corridor in self.corridors_of(room) {
                open.push_back((corridor.other_end(room), distance + 1));
            }
        }
        distances
    }

    pub fn put(&mut self, spot: Spot, glyph: char) {
        self.tiles[spot.row][spot.column] = glyph;
    }

    /// Puts `glyph` on a free tile of `room` that is not at the mouth of a corridor, if there is one.
    pub fn place(&mut self, room: RoomId, glyph: char, dice: &mut Dice) {
        let free = self.rooms[room]
            .spots()
            .filter(|spot| self.tiles[spot.row][spot.column] == FLOOR);
        let out_of_the_way = free.clone().filter(|&spot| !self.is_mouth(spot));
        let chosen = dice.pick(out_of_the_way).or_else(|| dice.pick(free));
        if let Some(spot) = chosen {
            self.put(spot, glyph);
        }
    }

    fn is_mouth(&self, spot: Spot) -> bool {
        self.corridors
            .iter()
            .flat_map(|corridor| &corridor.spots)
            .any(|other| other.is_beside(spot))
    }

    fn corridors_of(&self, room: RoomId) -> impl Iterator<Item = &Corridor> {
        self.corridors
            .iter()
            .filter(move |corridor| corridor.joins(room))
    }

    fn dig_room(&mut self, down: usize, across: usize, dice: &mut Dice) {
        let room = Room {
            rows: span_in_cell(down, CELL_HEIGHT, dice),
            columns: span_in_cell(across, CELL_WIDTH, dice),
        };
        for spot in room.spots() {
            self.put(spot, FLOOR);
        }
        // Pillars stand clear of the walls, so they cut nothing off.
        if room.columns.clone().count() >= HALL_WIDTH && dice.percent(50) {
            let row = room.rows.start() + 1;
            for column in [room.columns.start() + 1, room.columns.end() - 1] {
                self.put(Spot { row, column }, WALL);
            }
        }
        self.rooms.push(room);
    }

    /// `to` is on the right of `from`, or below it.
    fn dig_corridor(&mut self, from: RoomId, to: RoomId, dice: &mut Dice) {
        let first = &self.rooms[from];
        let second = &self.rooms[to];
        let is_side_by_side = first.rows.start() / CELL_HEIGHT == second.rows.start() / CELL_HEIGHT;
        let spots = if is_side_by_side {
            way_across(first, second, dice)
        } else {
            way_down(first, second, dice)
        };
        for &spot in &spots {
            self.put(spot, FLOOR);
        }
        self.corridors.push(Corridor { from, to, spots });
    }
}

/// One side of a room, within the walls of cell number `cell`.
fn span_in_cell(cell: usize, cell_size: usize, dice: &mut Dice) -> Span {
    let length = SHORTEST_SIDE + dice.index(cell_size - SHORTEST_SIDE - 1);
    let start = cell * cell_size + 1 + dice.index(cell_size - length - 1);
    start..=start + length - 1
}

/// Straight if the rooms share a row, else with a jog halfway between them.
fn way_across(left: &Room, right: &Room, dice: &mut Dice) -> Vec<Spot> {
    let shared_rows = left.rows.clone().filter(|row| right.rows.contains(row));
    let shared = dice.pick(shared_rows);
    let row_out = shared.unwrap_or_else(|| nearest_in(&left.rows, &right.rows));
    let row_in = shared.unwrap_or_else(|| nearest_in(&right.rows, &left.rows));
    let bend = (left.columns.end() + right.columns.start()) / 2;

    let mut spots = Vec::new();
    let mut dig = |row, column| spots.push(Spot { row, column });
    for column in left.columns.end() + 1..bend {
        dig(row_out, column);
    }
    for step in 0..=row_out.abs_diff(row_in) {
        if row_out < row_in {
            dig(row_out + step, bend);
        } else {
            dig(row_out - step, bend);
        }
    }
    for column in bend + 1..*right.columns.start() {
        dig(row_in, column);
    }
    spots
}

/// The way across, with rows and columns exchanged.
fn way_down(upper: &Room, lower: &Room, dice: &mut Dice) -> Vec<Spot> {
    let flipped = |room: &Room| Room {
        rows: room.columns.clone(),
        columns: room.rows.clone(),
    };
    let mut spots = way_across(&flipped(upper), &flipped(lower), dice);
    for spot in &mut spots {
        std::mem::swap(&mut spot.row, &mut spot.column);
    }
    spots
}

/// The end of `span` that is nearest to `other`, which it does not overlap.
fn nearest_in(span: &Span, other: &Span) -> usize {
    (*other.start()).clamp(*span.start(), *span.end())
}
