//! Which enemy a step or a cast is aimed at.

use super::{Command, Crawl, Direction, Gap, Pos, Tile, Walk};

/// An enemy that a command would start a fight with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    pub at: Pos,
    pub towards: Direction,
    pub distance: u32,
    /// See [`Gap::shore`].
    pub shore: u32,
}

impl Target {
    pub fn gap(self) -> Gap {
        Gap {
            distance: self.distance,
            shore: self.shore,
        }
    }
}

impl Crawl {
    /// The enemy that `command` is aimed at, whether or not the hero has the mana.
    pub fn target(&self, command: Command) -> Option<Target> {
        match command {
            Command::Step(towards) => match self.walk(self.at(), towards) {
                Ok(Walk::Fight(at)) => Some(Target {
                    at,
                    towards,
                    distance: 0,
                    shore: 0,
                }),
                _ => None,
            },
            Command::Cast(Some(towards)) => self.first_in_line(towards),
            Command::Cast(None) => Direction::ALL
                .into_iter()
                .filter_map(|towards| self.first_in_line(towards))
                .min_by_key(|target| target.distance),
            Command::Rest | Command::Swap | Command::Yield | Command::Buy(_) => None,
        }
    }

    /// The tiles that a spell of `range` crosses from `from` before anything blocks it.
    pub fn free_line(
        &self,
        from: Pos,
        towards: Direction,
        range: u32,
    ) -> impl Iterator<Item = (u32, Pos)> + '_ {
        from.line(towards)
            .take(range as usize)
            .take_while(|&(_, pos)| !self.tile(pos).blocks_spells())
    }

    fn first_in_line(&self, towards: Direction) -> Option<Target> {
        let range = self.hero().fighter.spell.as_ref()?.cast_range;
        let mut line = self.at().line(towards).take(range as usize);
        let (distance, at) = line.find(|&(_, pos)| self.tile(pos).blocks_spells())?;
        self.enemy(at)?;
        let Gap { shore, .. } = self.gap(self.at(), towards, distance);
        Some(Target {
            at,
            towards,
            distance,
            shore,
        })
    }

    /// How a fight would begin that is started by a cast from `from` at something `distance` tiles away.
    pub fn gap(&self, from: Pos, towards: Direction, distance: u32) -> Gap {
        let between = from.line(towards).take(distance as usize);
        let last_water = between
            .filter(|&(_, pos)| self.map.tile(pos) == Tile::Water)
            .last();
        Gap {
            distance,
            shore: last_water.map_or(0, |(water, _)| water + 1),
        }
    }
}
