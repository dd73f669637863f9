//! The plan of a tower's floor: a grid of rooms, three tiles square, with a doorway in the middle of a wall.

use crate::rules::crawl::{Direction, Pos};
use crate::rules::dice::Dice;

const SIDE: u16 = 4;
/// In tiles.
pub const WIDTH: usize = 4 * SIDE as usize - 1;

/// A room, by the tile in its middle.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Room(Pos);

/// The way out of a room on one side.
#[derive(Clone, Copy)]
pub struct Doorway {
    pub from: Room,
    pub towards: Direction,
}

impl Room {
    pub fn all(floor: u8) -> impl Iterator<Item = Self> + Clone {
        (0..SIDE * SIDE).map(move |number| {
            let [row, column] = [number / SIDE, number % SIDE].map(|cell| 4 * cell + 1);
            Self(Pos { floor, row, column })
        })
    }

    pub fn corners(self) -> [Pos; 4] {
        use Direction::{Down, Left, Right, Up};
        [(Up, Left), (Up, Right), (Down, Left), (Down, Right)]
            .map(|(one, other)| self.0.step(one).step(other))
    }

    pub fn doorways(self) -> impl Iterator<Item = Doorway> + Clone {
        let sides = Direction::ALL.into_iter();
        let doorways = sides.map(move |towards| Doorway {
            from: self,
            towards,
        });
        doorways.filter(|doorway| {
            let Pos { row, column, .. } = doorway.pos();
            usize::from(row.max(column)) < WIDTH
        })
    }
}

impl Doorway {
    pub fn pos(self) -> Pos {
        self.from.0.step(self.towards).step(self.towards)
    }

    pub fn leads_to(self) -> Room {
        Room(self.pos().step(self.towards).step(self.towards))
    }
}

/// The tiles of a floor whose doorways are all walled up.
pub fn walls() -> Vec<Vec<char>> {
    let tile = |row, column| {
        if row % 4 == 3 || column % 4 == 3 {
            '#'
        } else {
            '.'
        }
    };
    let row = |row| (0..WIDTH).map(|column| tile(row, column)).collect();
    (0..WIDTH).map(row).collect()
}

/// A doorway into each room but the `first`, from a room that comes before it.
pub fn spanning_tree(first: Room, dice: &mut Dice) -> Vec<Doorway> {
    let mut rooms = vec![first];
    let mut tree = Vec::new();
    loop {
        let doorways = rooms.iter().flat_map(|room| room.doorways());
        let Some(doorway) =
            dice.pick(doorways.filter(|doorway| !rooms.contains(&doorway.leads_to())))
        else {
            return tree;
        };
        rooms.push(doorway.leads_to());
        tree.push(doorway);
    }
}
