//! Finding room for one more piece, with a wall between it and all the others.

use super::plan::Layout;
use crate::content::floors::{Mark, Piece, Shape, Species};
use crate::generator::tiles::{Spot, Tiles};
use crate::rules::dice::Dice;

// What makes one place better than another.
const FOR_A_NEW_WALL: i32 = -2;
const FOR_A_TWIN: i32 = 5;
const FOR_FACING_A_WALL: i32 = -3;
const FOR_A_STEP_AWAY: i32 = 4;
const FOR_A_BEND: i32 = -4;
const FOR_A_TOUCHING_CORNER: i32 = -3;
const MOST_BY_CHANCE: u32 = 7;

/// Where a piece would rather be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    /// Where it wastes the least room.
    Snug,
    /// Far from the start.
    Far,
}

impl Layout {
    pub(super) fn lay_hall(&mut self, hall: &Piece, dice: &mut Dice) -> Option<()> {
        let bounds = self.bounds();
        let shape = dice.pick(hall.shapes.iter())?;
        let suits = |tiles| (self.twins(tiles) - tiles).is_empty();
        let fits = |&origin: &Spot| tiles_of(shape, origin, bounds).is_some_and(suits);
        let origin = dice.pick(bounds.spots().filter(fits))?;
        self.stamp(hall, shape, origin, dice);
        Some(())
    }

    /// `None` if it fits on none of the `anchors`.
    pub(super) fn hang(
        &mut self,
        piece: &Piece,
        anchors: Tiles,
        aim: Aim,
        dice: &mut Dice,
    ) -> Option<()> {
        let vacant = self.bounds() - self.open;
        let loose = vacant - self.open.beside();
        let twins = self.twins(self.open);
        let twins_of_walls = self.twins(self.open.beside() - self.open);
        let start = self.start().pos();
        let mut best = None;
        for anchor in anchors.spots() {
            let room = vacant - (self.open - anchor.into()).beside();
            if !room.meets(Tiles::from(anchor).beside()) {
                continue;
            }
            let corners = (self.open - Tiles::from(anchor).around()).around();
            let away = match aim {
                Aim::Snug => 0,
                Aim::Far => anchor.pos().distance(start) as i32,
            };
            for shape in &piece.shapes {
                let Some(tiles) = tiles_of(shape, anchor, room) else {
                    continue;
                };
                let count = |tiles: Tiles| tiles.count() as i32;
                let worth = FOR_A_STEP_AWAY * away
                    + FOR_A_NEW_WALL * count((tiles.beside() - tiles) & loose)
                    + FOR_A_TWIN * count(tiles & twins)
                    + FOR_FACING_A_WALL * count(tiles & twins_of_walls)
                    + FOR_A_BEND * i32::from(shape.is_bent)
                    + FOR_A_TOUCHING_CORNER * count(tiles & corners)
                    + dice.roll(MOST_BY_CHANCE) as i32;
                if best.is_none_or(|(most, _, _)| worth > most) {
                    best = Some((worth, shape, anchor));
                }
            }
        }
        let (_, shape, anchor) = best?;
        self.stamp(piece, shape, anchor, dice);
        Some(())
    }

    /// Keeps a tile beside the landing for him, if there is one that leads nowhere else.
    pub(super) fn seat_a_visitor(&mut self, dice: &mut Dice) {
        let landing = self.all(Mark::Landing);
        let seats = (landing.beside() & self.bounds()) - self.open - (self.open - landing).beside();
        self.visitor = dice.pick(seats.spots());
        self.open |= self.visitor.into_iter().collect();
    }

    fn stamp(&mut self, piece: &Piece, shape: &Shape, origin: Spot, dice: &mut Dice) {
        let species = self.choose_among(&piece.cast, dice);
        let before = self.open;
        for &(offset, mark) in &shape.marks {
            let spot = origin.moved(offset).expect("the shape fits there");
            self.put(spot, mark);
            match mark {
                Mark::Cast => self.cast.extend(species.map(|species| (spot, species))),
                Mark::GuardedGate => self.guards = species,
                _ => {}
            }
        }
        self.rooms.push(self.open - before);
    }

    /// Pieces that could have the same enemy do, which is what ties a gate to its guards.
    fn choose_among(&self, cast: &[Species], dice: &mut Dice) -> Option<Species> {
        let present = self.cast.iter().map(|&(_, species)| species);
        let mut present = self.guards.into_iter().chain(present);
        let shared = present.find(|species| cast.contains(species));
        shared.or_else(|| dice.pick(cast.iter().copied()))
    }
}

/// The tiles that `shape` would cover, if they are all in `room`.
fn tiles_of(shape: &Shape, origin: Spot, room: Tiles) -> Option<Tiles> {
    let spot = |&(offset, _): &((i8, i8), Mark)| origin.moved(offset).filter(|&it| room.has(it));
    shape.marks.iter().map(spot).collect()
}
