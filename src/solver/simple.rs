//! Two players who do not think ahead. A level that they lose has a real choice in it.

use super::decisions::{Region, SearchMode};
use super::graph::LevelGraph;
use super::walk::Walker;
use super::{Budget, DEFAULT_BUDGET, Solution};
use crate::rules::adventure::Adventure;
use crate::rules::crawl::{Command, Crawl, Direction, Outcome, Pos, Price, Tile};

/// Walks the shortest way to each boss and then the gateway, into whatever stands there.
pub fn rush(adventure: &Adventure) -> Option<Solution> {
    rush_within(adventure, &Budget::new(DEFAULT_BUDGET))
}

pub(super) fn rush_within(adventure: &Adventure, budget: &Budget) -> Option<Solution> {
    budget.with_part(4, |budget| {
        let mut walker = Walker::new(adventure, budget);
        while walker.adventure.crawl().outcome() == Outcome::Playing {
            budget.charge_parts(walker.adventure.crawl().map().area() as u64);
            for towards in straight_on(walker.adventure.crawl())? {
                let (crawl, to) = (
                    walker.adventure.crawl(),
                    walker.adventure.crawl().at().step(towards),
                );
                if crawl.tile(to) == Tile::Door && crawl.keys() == 0 {
                    break;
                }
                walker.play(Command::Step(towards))?;
                if walker.adventure.crawl().at() != to {
                    break;
                }
            }
        }
        walker.finish()
    })
}

fn straight_on(crawl: &Crawl) -> Option<Vec<Direction>> {
    let boss_lives = crawl.living_bosses().next().is_some();
    let is_passable = |pos: Pos| match crawl.tile(pos) {
        Tile::Wall => false,
        Tile::Door => crawl.keys() > 0,
        Tile::Gateway => !boss_lives,
        _ => true,
    };
    let is_boss = |pos: Pos| crawl.map().spoils(pos).boss && !crawl.tile(pos).is_floor();
    crawl.route_through(is_passable, |pos| {
        if boss_lives {
            is_boss(pos)
        } else {
            crawl.tile(pos) == Tile::Gateway
        }
    })
}

/// Opens everything in reach, leaves if he can, and otherwise takes the cheapest fight, rested and from its best tile.
pub fn cheapest_fight_wins(adventure: &Adventure) -> bool {
    let (graph, budget, mut state) = (
        LevelGraph::new(adventure),
        Budget::new(DEFAULT_BUDGET),
        adventure.clone(),
    );
    while state.crawl().outcome() == Outcome::Playing && !budget.is_spent() {
        budget.charge_parts(4 * graph.len() as u64);
        let crawl = state.crawl();
        let region = Region::of(&graph, crawl);
        let nearest = |wanted: &dyn Fn(Tile) -> bool| {
            let steps = region
                .edge
                .iter()
                .filter(|&&node| wanted(region.tiles[node]))
                .filter_map(|&node| region.step_onto(node, crawl));
            steps.min_by_key(|step| step.from.distance(crawl.at()))
        };
        let cheapest = || {
            let fights = graph
                .enemies
                .iter()
                .filter_map(|&node| region.best_fight(node, crawl, &budget));
            fights
                .filter(|&(price, _)| price != Price::Endless)
                .min_by_key(|&(price, _)| price)
        };
        let next = (region.way_out(crawl))
            .or_else(|| nearest(&|tile| matches!(tile, Tile::Pickup(_) | Tile::Friend(_))))
            .or_else(|| nearest(&|tile| tile == Tile::Door && crawl.keys() > 0))
            .or_else(|| {
                cheapest()
                    .filter(|(price, _)| matches!(price, Price::Health(_)))
                    .map(|(_, way)| way)
            })
            .or_else(|| nearest(&|tile| matches!(tile, Tile::Challenger(_))))
            .or_else(|| cheapest().map(|(_, way)| way));
        if next.is_none_or(|decision| {
            decision
                .apply(&mut state, SearchMode::Quick, &budget)
                .is_err()
        }) {
            return false;
        }
    }
    state.crawl().outcome() == Outcome::Won
}
