//! Reading the set pieces, and turning each every way that it can lie.

use super::creatures::{Creature, Species};
use super::names::places_in;
use crate::content::Catalog;
use crate::content::fields::{Table, Value};
use crate::rules::crawl::{Colour, Direction};

/// A place among the [`Piece`]s.
pub type PieceId = usize;

/// What a piece puts on one tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// Floor that other pieces may hang from.
    Floor,
    /// Floor that they may not.
    Aisle,
    Start,
    /// The last tile before the gateway.
    Landing,
    Gateway,
    Treasure,
    Gold,
    Shop,
    /// Any of the floor's enemies.
    Enemy,
    /// The piece's own enemy.
    Cast,
    Key(Colour),
    Door(Colour),
    Lever,
    Gate {
        open: bool,
    },
    GuardedGate,
    Water,
    Spikes,
    Slope(Direction),
}

/// A few tiles that pose a question.
pub struct Piece {
    pub shapes: Vec<Shape>,
    /// One of these stands on each of its [`Mark::Cast`]s.
    pub cast: Vec<Species>,
}

/// One way for a piece to lie: its marks, by rows down and columns right of the tile that it hangs from.
#[derive(Clone, PartialEq)]
pub struct Shape {
    pub marks: Vec<((i8, i8), Mark)>,
    pub is_bent: bool,
}

impl Mark {
    pub fn from_glyph(glyph: char) -> Option<Self> {
        Some(match glyph {
            '.' => Self::Floor,
            ',' => Self::Aisle,
            'S' => Self::Start,
            '+' => Self::Landing,
            'G' => Self::Gateway,
            '*' => Self::Treasure,
            '%' => Self::Gold,
            '$' => Self::Shop,
            'e' => Self::Enemy,
            'a' => Self::Cast,
            'K' => Self::Key(Colour::Yellow),
            'X' => Self::Key(Colour::Red),
            'Y' => Self::Key(Colour::Blue),
            'D' => Self::Door(Colour::Yellow),
            'U' => Self::Door(Colour::Red),
            'Z' => Self::Door(Colour::Blue),
            '/' => Self::Lever,
            '|' => Self::Gate { open: false },
            '_' => Self::Gate { open: true },
            'J' => Self::GuardedGate,
            '~' => Self::Water,
            '^' => Self::Spikes,
            '>' => Self::Slope(Direction::Right),
            '<' => Self::Slope(Direction::Left),
            _ => return None,
        })
    }

    pub fn is_an_enemy(self) -> bool {
        matches!(self, Self::Enemy | Self::Cast)
    }
}

impl Piece {
    pub fn marks(&self) -> impl Iterator<Item = Mark> {
        self.shapes[0].marks.iter().map(|&(_, mark)| mark)
    }
}

impl Shape {
    /// With every place, and every slope, taken through `change`.
    fn changed(&self, change: fn((i8, i8)) -> (i8, i8)) -> Self {
        let offset = |towards| match towards {
            Direction::Up => (-1, 0),
            Direction::Down => (1, 0),
            Direction::Left => (0, -1),
            Direction::Right => (0, 1),
        };
        let turn = |mark| match mark {
            Mark::Slope(old) => Direction::ALL
                .into_iter()
                .find(|&new| offset(new) == change(offset(old)))
                .map_or(mark, Mark::Slope),
            other => other,
        };
        let marks = self
            .marks
            .iter()
            .map(|&(at, mark)| (change(at), turn(mark)));
        Self {
            marks: marks.collect(),
            ..*self
        }
    }

    /// A single row, turning down after column `elbow`.
    fn bent_after(&self, elbow: i8) -> Self {
        let bend = |&((_, column), mark): &((i8, i8), Mark)| {
            (((column - elbow).max(0), column.min(elbow)), mark)
        };
        Self {
            marks: self.marks.iter().map(bend).collect(),
            is_bent: true,
        }
    }

    fn every_way(self, may_bend: bool) -> Vec<Self> {
        let elbows = if may_bend { self.marks.len() as i8 } else { 0 };
        let mut bends: Vec<Self> = (1..elbows).map(|elbow| self.bent_after(elbow)).collect();
        bends.insert(0, self);

        let mut shapes = Vec::new();
        for mut shape in bends {
            for _ in Direction::ALL {
                shape = shape.changed(|(row, column)| (column, -row));
                let mirrored = shape.changed(|(row, column)| (-row, column));
                for way in [shape.clone(), mirrored] {
                    if !shapes.contains(&way) {
                        shapes.push(way);
                    }
                }
            }
        }
        shapes
    }
}

pub fn read(root: &mut Table, creatures: &Catalog<Creature>) -> Option<Catalog<Piece>> {
    let mut pieces = Catalog::default();
    for entry in root.section("pieces") {
        let piece = entry.table(|table| {
            Some(Piece {
                cast: places_in(creatures, table, "cast"),
                shapes: read_shapes(table.need("rows")?)?,
            })
        })?;
        pieces.put(entry.key, entry.key, piece);
    }
    Some(pieces)
}

fn read_shapes(value: Value) -> Option<Vec<Shape>> {
    let rows = value.list(Value::word)?;
    let mut origin = None;
    let mut marks = Vec::new();
    for (row, text) in (0..).zip(&rows) {
        for (column, glyph) in (0..).zip(text.chars()) {
            match (glyph, Mark::from_glyph(glyph)) {
                ('#', _) => {}
                ('@', _) => origin = Some((row, column)),
                (_, Some(mark)) => marks.push(((row, column), mark)),
                (_, None) => {
                    return value.refuse(format!("unknown mark `{glyph}`"), "see the file's head");
                }
            }
        }
    }
    let may_bend = rows.len() == 1 && origin.is_some();
    let start = marks.iter().find(|&&(_, mark)| mark == Mark::Start);
    let (top, left) = origin.or(start.map(|&(at, _)| at))?;
    for ((row, column), _) in &mut marks {
        (*row, *column) = (*row - top, *column - left);
    }
    let is_bent = false;
    Some(Shape { marks, is_bent }.every_way(may_bend))
}
