//! Two players who do not think ahead. A level that they lose has a real choice in it.

use super::budget::{Budget, DEFAULT_BUDGET};
use super::decision::{Decision, Resting};
use super::graph::LevelGraph;
use super::method::suits_a_graph;
use super::paths::{Leg, Paths};
use super::region::{PricedFight, Region, nearest};
use super::simpleton;
use super::solution::Solution;
use super::walker::Walker;
use crate::rules::adventure::Adventure;
use crate::rules::crawl::{Command, Crawl, Outcome, Pos, Price, Tile};

/// Walks the shortest way to each boss and then the gateway, into whatever stands there.
pub fn rush(adventure: &Adventure) -> Option<Solution> {
    rush_within(adventure, &Budget::new(DEFAULT_BUDGET))
}

/// Spends at most a quarter of `budget`.
pub fn rush_within(adventure: &Adventure, budget: &Budget) -> Option<Solution> {
    budget.with_part(4, |part| {
        let mut walker = Walker::new(adventure, part);
        while walker.crawl().outcome() == Outcome::Playing {
            part.charge_parts(walker.crawl().map().area() as u64);
            let route = shortest_way_on(walker.crawl())?;
            walk_until_stopped(&mut walker, route)?;
        }
        walker.finish()
    })
}

fn shortest_way_on(crawl: &Crawl) -> Option<Vec<Leg>> {
    let boss_lives = crawl.living_bosses().next().is_some();
    let is_passable = |pos: Pos| match crawl.tile(pos) {
        Tile::Lever(_) => false,
        Tile::Gate { open, .. } => open,
        Tile::Door(_) => !is_locked(crawl, pos),
        Tile::Gateway => !boss_lives,
        _ => true,
    };
    let is_goal = |pos: Pos| {
        if boss_lives {
            crawl.map().spoils(pos).boss && !crawl.tile(pos).is_floor()
        } else {
            crawl.tile(pos) == Tile::Gateway
        }
    };
    let step = |from, towards| {
        let way = crawl.map().way(from, towards).ok()?;
        is_passable(way.onto).then_some(way.lands)
    };
    Paths::spread(crawl, [crawl.at()], step, is_goal).way_to(is_goal)
}

fn is_locked(crawl: &Crawl, pos: Pos) -> bool {
    matches!(crawl.tile(pos), Tile::Door(colour) if crawl.purse().keys[colour] == 0)
}

/// Follows `route` until the keys run out or a step leaves him elsewhere. `None` if a step is refused.
fn walk_until_stopped(walker: &mut Walker, route: Vec<Leg>) -> Option<()> {
    for Leg { from, towards } in route {
        let to = from.step(towards);
        if is_locked(walker.crawl(), to) {
            break;
        }
        walker.play(Command::Step(towards))?;
        if walker.crawl().at() != to {
            break;
        }
    }
    Some(())
}

/// Leaves if he can, opens everything in reach, and otherwise takes the cheapest fight, rested and from its best tile.
pub fn cheapest_fight_wins(adventure: &Adventure) -> bool {
    let budget = Budget::new(DEFAULT_BUDGET);
    if !suits_a_graph(adventure.crawl()) {
        return simpleton::play(adventure, &budget).is_some();
    }
    let graph = LevelGraph::new(adventure);
    let mut state = adventure.clone();
    while state.crawl().outcome() == Outcome::Playing && !budget.is_spent() {
        budget.charge_parts(4 * graph.len() as u64);
        let Some(decision) = easiest_decision(&graph, state.crawl(), &budget) else {
            return false;
        };
        if decision
            .apply(&mut state, Resting::BeforeEachDecision, &budget)
            .is_err()
        {
            return false;
        }
    }
    state.crawl().outcome() == Outcome::Won
}

fn easiest_decision(graph: &LevelGraph, crawl: &Crawl, budget: &Budget) -> Option<Decision> {
    let region = Region::of(graph, crawl);
    let step_onto = |is_wanted: &dyn Fn(Tile) -> bool| {
        let wanted = region
            .edge
            .iter()
            .filter(|&&node| is_wanted(region.tile(node)));
        nearest(
            wanted.filter_map(|&node| region.step_onto(node, crawl)),
            crawl,
        )
    };
    let without_a_fight = region
        .way_out(crawl)
        .or_else(|| step_onto(&|tile| matches!(tile, Tile::Pickup(_) | Tile::Friend(_))))
        .or_else(|| step_onto(&|tile| matches!(tile, Tile::Door(_)) && crawl.keys() > 0));
    if without_a_fight.is_some() {
        return without_a_fight;
    }
    match cheapest_fight(&region, crawl, budget) {
        Some(fight) if matches!(fight.price, Price::Health(_)) => Some(fight.decision),
        fatal => {
            let contest = step_onto(&|tile| matches!(tile, Tile::Challenger(_)));
            contest.or(fatal.map(|fight| fight.decision))
        }
    }
}

fn cheapest_fight(region: &Region, crawl: &Crawl, budget: &Budget) -> Option<PricedFight> {
    let enemies = region.graph.enemies.iter();
    enemies
        .filter_map(|&node| region.best_fight(node, crawl, budget))
        .filter(|fight| fight.price != Price::Endless)
        .min_by_key(|fight| fight.price)
}
