//! The shape of a floor: a hall, with set pieces hung from it and from each other until it is full.

mod hanging;
mod links;
mod plan;

use super::brief::Brief;
use super::tiles::Tiles;
use crate::content::floors::{Grade, Mark, Piece, PieceId};
use crate::rules::dice::Dice;
use hanging::Aim;
pub use plan::Layout;

/// How often a filler is tried.
const FILLERS: u32 = 10;

impl Layout {
    /// The fullest of several. `None` if the kind's pieces fitted in none.
    pub fn draw(brief: &Brief, dice: &mut Dice) -> Option<Self> {
        let tuning = &brief.floors.tuning;
        let is_formal = dice.percent(tuning.formal_chance);
        (0..tuning.effort.layouts)
            .filter_map(|_| Self::draw_one(brief, is_formal, dice))
            .max_by_key(Self::merit)
    }

    fn draw_one(brief: &Brief, is_formal: bool, dice: &mut Dice) -> Option<Self> {
        let Brief { kind, grade, .. } = brief;
        let pieces = &brief.floors.pieces;
        let one_of = |ids: &[PieceId], dice: &mut Dice| Some(&pieces[*dice.pick(ids.iter())?]);

        let mut layout = Self::blank(grade.width, grade.height, is_formal);
        layout.lay_hall(one_of(&kind.halls, dice)?, dice)?;
        let hall = layout.open;
        if let Some(exit) = one_of(&kind.exits, dice) {
            layout.hang(exit, layout.anchors(), Aim::Far, dice)?;
        }
        if brief.visitor.is_some() {
            layout.seat_a_visitor(dice);
        }
        for &piece in &kind.pieces {
            layout.hang(&pieces[piece], layout.anchors(), Aim::Snug, dice)?;
        }
        if brief.wants_a_shop && layout.all(Mark::Shop).is_empty() {
            layout.hang(pieces.get("stall")?, layout.anchors(), Aim::Snug, dice)?;
        }

        for _ in 0..FILLERS {
            let filler = one_of(&kind.fillers, dice)?;
            for _ in 0..=u8::from(is_formal) {
                layout.fill(filler, layout.anchors(), grade, dice);
            }
        }
        // A treasure may stand in for solid rock, though never loose in the hall.
        let near_rock = layout.rock().around().beside();
        let anchors = (layout.anchors() - hall) & near_rock;
        layout.fill(pieces.get("nook")?, anchors, grade, dice);
        for &link in &kind.links {
            layout.break_through(link, dice);
        }
        layout.touches_every_side().then_some(layout)
    }

    /// Hangs `piece` if there is room for it, and the floor would not be too crowded.
    fn fill(&mut self, piece: &Piece, anchors: Tiles, grade: &Grade, dice: &mut Dice) {
        let with_it = |is_one: fn(Mark) -> bool| {
            let added = piece.marks().filter(|&mark| is_one(mark)).count();
            self.all_that(is_one).count() as usize + added
        };
        let is_a_treasure = |mark| matches!(mark, Mark::Treasure | Mark::Gold);
        if with_it(Mark::is_an_enemy) <= grade.enemies && with_it(is_a_treasure) <= grade.treasures
        {
            self.hang(piece, anchors, Aim::Snug, dice);
        }
    }

    /// Wall that nothing touches.
    fn rock(&self) -> Tiles {
        self.bounds() - self.open.around()
    }

    /// Full, with rooms rather than passages, and with no side left blank.
    fn merit(&self) -> i32 {
        let count = |tiles: Tiles| tiles.count() as i32;
        let lopsided = self.twins(self.open) - self.open;
        count(self.open) + count(self.open.squares()) + 4 * count(self.enemies())
            - 2 * count(self.rock())
            - count(lopsided)
    }
}
