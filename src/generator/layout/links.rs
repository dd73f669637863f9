//! Breaking through a wall between two pieces, so that there is a second way to something.

use super::plan::Layout;
use crate::content::floors::Mark;
use crate::generator::tiles::{Spot, Tiles};
use crate::rules::crawl::Direction;
use crate::rules::dice::Dice;

impl Layout {
    /// Puts `link` in a wall that suits it, if there is one. Water is a window for spells, and anything else a way.
    pub(super) fn break_through(&mut self, link: Mark, dice: &mut Dice) {
        let ground = self.anchors() | self.all(Mark::Aisle);
        let far_side = match link {
            Mark::Water => self.enemies(),
            _ => ground,
        };
        let mut choices = Vec::new();
        for towards in Direction::ALL {
            let between = ground.shifted(towards) & far_side.shifted(towards.opposite());
            let walls = (between & self.bounds()) - self.open;
            let suitable = walls.spots().filter(|&wall| self.parts_two_rooms(wall));
            choices.extend(suitable.map(|wall| (wall, towards)));
        }
        match (dice.pick(choices.into_iter()), link) {
            (Some((wall, towards)), Mark::Slope(_)) => self.put(wall, Mark::Slope(towards)),
            (Some((wall, _)), _) => self.put(wall, link),
            (None, _) => {}
        }
    }

    fn parts_two_rooms(&self, wall: Spot) -> bool {
        let sides = Tiles::from(wall).beside() & self.open;
        sides.count() == 2 && self.rooms.iter().all(|&room| !(sides - room).is_empty())
    }
}
