//! Which enemy a step or a cast is aimed at.

use super::{Command, Crawl, Direction, Pos};

/// An enemy that a command would start a fight with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    pub at: Pos,
    pub towards: Direction,
    pub distance: u32,
}

impl Crawl {
    /// The enemy that `command` is aimed at, whether or not the hero has the mana.
    pub fn target(&self, command: Command) -> Option<Target> {
        match command {
            Command::Step(towards) => self.enemy_as_target(self.at().step(towards), towards, 0),
            Command::Cast(Some(towards)) => self.first_in_line(towards),
            Command::Cast(None) => Direction::ALL
                .into_iter()
                .filter_map(|towards| self.first_in_line(towards))
                .min_by_key(|target| target.distance),
            Command::Rest | Command::Swap | Command::Yield => None,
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
        self.enemy_as_target(at, towards, distance)
    }

    fn enemy_as_target(&self, at: Pos, towards: Direction, distance: u32) -> Option<Target> {
        self.enemy(at)?;
        Some(Target {
            at,
            towards,
            distance,
        })
    }
}
