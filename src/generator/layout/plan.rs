//! What is on each tile of a floor, before any number is chosen.

use crate::content::floors::{Mark, Species};
use crate::generator::tiles::{MOST_SPOTS, Spot, Tiles};
use crate::rules::crawl::Direction;

/// A floor's walls, terrain and places for things.
#[derive(Clone)]
pub struct Layout {
    pub width: u8,
    pub height: u8,
    /// Every tile that is not wall.
    pub open: Tiles,
    marks: [Option<Mark>; MOST_SPOTS],
    /// Who stands on each [`Mark::Cast`].
    pub cast: Vec<(Spot, Species)>,
    /// Those whose deaths open the [`Mark::GuardedGate`].
    pub guards: Option<Species>,
    /// A tile beside the landing, with no mark.
    pub visitor: Option<Spot>,
    /// The tiles of each piece.
    pub(super) rooms: Vec<Tiles>,
    /// Whether its left and right should be alike.
    pub(super) is_formal: bool,
}

impl Layout {
    pub(super) fn blank(width: u8, height: u8, is_formal: bool) -> Self {
        Self {
            // Halls have a middle tile.
            width: width - u8::from(is_formal && width.is_multiple_of(2)),
            is_formal,
            height,
            open: Tiles::NONE,
            marks: [None; MOST_SPOTS],
            cast: Vec::new(),
            guards: None,
            visitor: None,
            rooms: Vec::new(),
        }
    }

    pub(super) fn put(&mut self, spot: Spot, mark: Mark) {
        self.marks[spot.index()] = Some(mark);
        self.open |= spot.into();
    }

    pub fn bounds(&self) -> Tiles {
        Tiles::rectangle(self.width, self.height)
    }

    /// `None` for a wall.
    pub fn mark(&self, spot: Spot) -> Option<Mark> {
        self.marks[spot.index()]
    }

    pub fn all(&self, wanted: Mark) -> Tiles {
        self.all_that(|mark| mark == wanted)
    }

    pub fn all_that(&self, is_wanted: impl Fn(Mark) -> bool) -> Tiles {
        let spots = self.open.spots();
        spots
            .filter(|&spot| self.mark(spot).is_some_and(&is_wanted))
            .collect()
    }

    pub fn enemies(&self) -> Tiles {
        self.all_that(Mark::is_an_enemy)
    }

    pub fn start(&self) -> Spot {
        self.all(Mark::Start).first().unwrap_or_default()
    }

    /// Where a potion can stand for a hero who could not get any farther.
    pub fn spring(&self) -> Option<Spot> {
        (self.all(Mark::Start).beside() & self.all(Mark::Floor)).first()
    }

    /// Where the twins of `tiles` would be, if the floor is formal.
    pub(super) fn twins(&self, tiles: Tiles) -> Tiles {
        if self.is_formal {
            (tiles & self.bounds()).mirrored(self.width)
        } else {
            Tiles::NONE
        }
    }

    /// The tiles that a piece may hang from.
    pub(super) fn anchors(&self) -> Tiles {
        self.all_that(|mark| matches!(mark, Mark::Floor | Mark::Start | Mark::Treasure))
    }

    pub(super) fn touches_every_side(&self) -> bool {
        let bounds = self.bounds();
        let side = |towards| bounds - bounds.shifted(towards);
        Direction::ALL
            .into_iter()
            .all(|it| self.open.meets(side(it)))
    }
}
