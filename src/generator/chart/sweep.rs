//! Where the hero can walk, and with what effort.

use super::ground::{Ground, View};
use crate::generator::tiles::{Spot, Tiles};
use crate::rules::crawl::Direction;

/// What a walk takes. The better sorts first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Effort {
    /// Steps on spikes, and steps under a gaze.
    pub stings: u8,
    pub is_one_way: bool,
}

/// Tiles that he can walk to with one effort.
#[derive(Clone, Copy)]
pub struct Reach {
    pub effort: Effort,
    pub tiles: Tiles,
}

impl Ground {
    /// Where a step `towards` leads from any of `tiles`, if no slope bars it.
    fn step(&self, tiles: Tiles, towards: Direction) -> Tiles {
        let uphill = self.slopes[towards.opposite() as usize];
        (tiles - uphill).shifted(towards) - uphill
    }

    pub fn steps(&self, tiles: Tiles) -> Tiles {
        let add = |all: Tiles, towards| all | self.step(tiles, towards);
        Direction::ALL.into_iter().fold(Tiles::NONE, add)
    }

    fn all_slopes(&self) -> Tiles {
        self.slopes[0] | self.slopes[1] | self.slopes[2] | self.slopes[3]
    }

    /// The tiles that cost nothing to step on, or to step back from.
    pub fn quiet(&self, view: &View) -> Tiles {
        view.passable - view.gazed - self.spikes - self.all_slopes()
    }

    /// `from`, and all of `quiet` that it leads to.
    pub fn spread(&self, from: Spot, quiet: Tiles) -> Tiles {
        let mut area = self.steps(from.into()) & quiet;
        loop {
            let wider = area | (area.beside() & quiet);
            if wider == area {
                return area | from.into();
            }
            area = wider;
        }
    }

    /// The effort of one more step, onto `spot`.
    pub fn after_a_step(&self, effort: Effort, spot: Spot, view: &View) -> Effort {
        Effort {
            stings: effort.stings
                + u8::from(self.spikes.has(spot))
                + u8::from(view.gazed.has(spot)),
            is_one_way: effort.is_one_way || self.all_slopes().has(spot),
        }
    }

    /// Every tile that he can walk to, the least effort first.
    pub fn reaches(&self, from: Spot, view: &View) -> Vec<Reach> {
        let quiet = self.quiet(view);
        let mut reaches = Vec::new();
        let mut seen = Tiles::from(from);
        let mut waiting = vec![(Effort::default(), from)];
        while let Some((effort, spot)) = waiting.pop() {
            let tiles = self.spread(spot, quiet - seen);
            let rough = (self.steps(tiles) & view.passable) - tiles - seen;
            seen |= tiles | rough;
            reaches.push(Reach { effort, tiles });
            let step_onto = |spot| (self.after_a_step(effort, spot, view), spot);
            waiting.extend(rough.spots().map(step_onto));
            waiting.sort_unstable_by(|a, b| b.cmp(a));
        }
        reaches
    }
}
