//! The way that looks cheapest to the hero as he is. It steers a search and explains a loss, and proves nothing.

use super::cost::Cost;
use super::ways::{CheapestWays, Viewpoint};
use crate::rules::crawl::{Pos, Tile};
use crate::rules::points::Points;
use crate::solver::graph::nodes::Node;

/// The cheapest ways, with what cannot be passed yet taken to be merely dear.
pub struct Guess<'a> {
    view: Viewpoint<'a>,
    ways: CheapestWays<'a, Points>,
}

impl<'a> Guess<'a> {
    pub fn new(view: Viewpoint<'a>, tiles: &[Tile], tolls: &[Cost<Points>]) -> Self {
        let crawl = view.crawl;
        let full = crawl.hero().fighter.health.full();
        let locked_door = Cost::Of(full.share(1, 2));
        let dearest = Cost::Of(full * 2);
        let soften = |(&toll, &tile): (&Cost<Points>, &Tile)| {
            if matches!(tile, Tile::Door(_)) && crawl.keys() == 0 {
                toll.clamp(locked_door, dearest)
            } else {
                toll.min(dearest)
            }
        };
        let softened: Vec<Cost<Points>> = tolls.iter().zip(tiles).map(soften).collect();
        let ways = view.cheapest_ways(&softened, Cost::Never, |_| Points::ZERO);
        Self { view, ways }
    }

    /// The way to the gateway, and the way to each boss.
    pub fn cost_to_go(&self) -> Cost<Points> {
        let mut total = self.ways.to_a_gateway();
        for boss in self.view.bosses() {
            total = total + self.ways.to(boss);
        }
        total
    }

    /// The first thing on the way that the hero cannot pay for.
    pub fn obstacle(&self, tiles: &[Tile]) -> Pos {
        let goal = self.dearest_goal();
        let mut obstacles = self.way_back_from(goal);
        obstacles.retain(|&node| {
            matches!(
                tiles[node],
                Tile::Enemy(_) | Tile::Door(_) | Tile::Challenger(_)
            )
        });

        let health = Cost::Of(self.view.crawl.hero().health());
        let too_dear = obstacles
            .iter()
            .filter(|&&node| self.ways.to(node) >= health);
        let first_too_dear = too_dear.min_by_key(|&&node| self.ways.to(node));
        let obstacle = first_too_dear.or(obstacles.first()).unwrap_or(&goal);
        self.view.graph.place(*obstacle)
    }

    /// The gateway, or a boss that is at least as dear to get to.
    fn dearest_goal(&self) -> Node {
        let gateway = self.ways.cheapest_gateway();
        let goals = gateway.into_iter().chain(self.view.bosses());
        goals.max_by_key(|&node| self.ways.to(node)).unwrap_or(0)
    }

    /// The nodes of every cheapest way to `goal`, as far back as anything has been spent.
    fn way_back_from(&self, goal: Node) -> Vec<Node> {
        let graph = self.view.graph;
        let mut way = Vec::new();
        let mut is_found = vec![false; graph.len()];
        let mut open = vec![goal];
        while let Some(node) = open.pop() {
            way.push(node);
            if self.ways.to(node) == Cost::free() {
                continue;
            }
            let least = graph.neighbours(node).map(|next| self.ways.to(next)).min();
            for next in graph.neighbours(node) {
                if Some(self.ways.to(next)) == least && !is_found[next] {
                    is_found[next] = true;
                    open.push(next);
                }
            }
        }
        way
    }
}
