//! Naming what stopped the hero, once a search has proven that something did.

use super::relaxed::hopeful_step;
use crate::rules::crawl::{Crawl, Pos, Tile, TileSet};
use crate::solver::paths::Paths;
use crate::solver::reason::Reason;

/// How far the hero got, in all the states of a search together.
#[derive(Default)]
pub struct Frontier {
    pub stood_on: TileSet,
    pub cleared: TileSet,
}

impl Frontier {
    /// Blames the first thing on the shortest way on from there, if he never got past it.
    pub fn reason(&self, start: &Crawl) -> Reason {
        match self.first_tile_beyond(start) {
            Some(pos) if is_an_obstacle(start.tile(pos)) && !self.cleared.contains(pos) => {
                Reason::StoppedBy(pos)
            }
            _ => Reason::EveryWayFails,
        }
    }

    /// On the way to a boss that he never beat, or else to the gateway.
    fn first_tile_beyond(&self, start: &Crawl) -> Option<Pos> {
        let mut bosses = start.living_bosses();
        let unbeaten = bosses.find(|&boss| !self.cleared.contains(boss));
        let is_goal = |pos: Pos| match unbeaten {
            Some(boss) => pos == boss,
            None => start.tile(pos) == Tile::Gateway,
        };
        let step = |from, towards| hopeful_step(start, from, towards);
        let way = Paths::spread(start, self.stood_on.places(), step, is_goal).way_to(is_goal)?;
        way.first().map(|leg| leg.from.step(leg.towards))
    }
}

fn is_an_obstacle(tile: Tile) -> bool {
    matches!(
        tile,
        Tile::Enemy(_) | Tile::Challenger(_) | Tile::Door(_) | Tile::Gate { .. } | Tile::Spikes(_)
    )
}
