//! Making the model of a level.

mod deeds;
mod influence;
mod nodes;

use super::contest_costs::ContestCosts;
use super::model::Model;
use crate::rules::adventure::Adventure;
use crate::solver::budget::Budget;

/// In parts of a state.
const TILE_CHARGE: u64 = 10;

/// `None` if the level is too large, or has no way to win that the model knows of.
pub fn chart<'a>(start: &'a Adventure, budget: &'a Budget) -> Option<Model<'a>> {
    let crawl = start.crawl();
    let area = crawl.map().area();
    budget.charge_parts(TILE_CHARGE * area as u64);
    if budget.is_spent() {
        return None;
    }
    let mut model = Model {
        crawl,
        contest_costs: ContestCosts::new(start, budget),
        nodes: Vec::new(),
        deeds: Vec::new(),
        tiles: vec![None; area],
        start: 0,
    };
    model.add_nodes(start, budget)?;
    model.start = model.node_at(crawl.at())?;
    model.add_exits();
    model.count_hops();
    model.close_dead_ends();
    model.add_gazes();
    model.add_guards();
    model.add_auras(budget)?;
    model.add_stands();
    model.time_pickups();
    model.add_deeds();

    let mut bosses = crawl.living_bosses();
    let knows_every_boss = bosses.all(|boss| model.node_at(boss).is_some());
    let has_a_way_out = model.nodes[model.start].hops_to_go.is_some();
    (knows_every_boss && has_a_way_out).then_some(model)
}
