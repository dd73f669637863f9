//! What stops the hero however every fight goes: walls, and doors with too few keys.

use super::cost::Cost;
use super::ways::{CheapestWays, Viewpoint};
use crate::rules::crawl::{Crawl, Pos, Reward, Tile};
use crate::solver::assumptions::Assumption;
use crate::solver::budget::Budget;
use crate::solver::graph::nodes::{LevelGraph, Node};
use crate::solver::limits::Limits;
use crate::solver::reason::Reason;

/// For walls and keys to be all that there is to count.
pub const NEEDS: &[Assumption] = &[Assumption::KeysAreAllAlike, Assumption::LinesCanBeWalked];

/// A number of keys.
pub type Keys = u32;

pub fn barrier(graph: &LevelGraph, crawl: &Crawl, budget: &Budget) -> Option<Reason> {
    let limits = Limits::NONE;
    let view = Viewpoint {
        graph,
        crawl,
        limits,
        budget,
    };

    let no_tolls = vec![Cost::<Keys>::free(); graph.len()];
    let ways = view.cheapest_ways(&no_tolls, Cost::Never, |_| 0);
    if ways.to_a_gateway() == Cost::Never {
        return Some(Reason::NoPath(None));
    }
    if let Some(boss) = unreached_boss(crawl, &ways) {
        return Some(Reason::NoPath(Some(boss)));
    }

    let ways = through_doors(view, &graph.tiles(crawl));
    let is_locked_out =
        ways.to_a_gateway() == Cost::Never || unreached_boss(crawl, &ways).is_some();
    is_locked_out.then_some(Reason::TooFewKeys)
}

/// The fewest doors on the way to each node, as far as the keys within reach could open them.
pub(super) fn through_doors<'a>(view: Viewpoint<'a>, tiles: &[Tile]) -> CheapestWays<'a, Keys> {
    let Viewpoint { graph, crawl, .. } = view;
    let toll = |&tile: &Tile| Cost::Of(Keys::from(matches!(tile, Tile::Door(_))));
    let tolls: Vec<Cost<Keys>> = tiles.iter().map(toll).collect();
    let keys_on = |node: Node| {
        let holds_a_key = tiles[node] != Tile::Floor
            && crawl.map().reward(graph.place(node)) == Some(Reward::Key);
        Keys::from(holds_a_key)
    };
    // A way must cost less than the purse, and unlike his last health, he may spend his last key.
    let purse = Cost::Of(crawl.keys().saturating_add(1));
    view.cheapest_ways(&tolls, purse, keys_on)
}

fn unreached_boss(crawl: &Crawl, ways: &CheapestWays<Keys>) -> Option<Pos> {
    crawl.living_bosses().find(|&boss| !ways.reach(boss))
}
