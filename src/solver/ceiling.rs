//! The most health that a level can be won with.

use super::Budget;
use super::bounds::Bounds;
use super::decisions::{Limits, SearchMode};
use super::graph::LevelGraph;
use super::search::{Goal, Search};
use crate::rules::adventure::Adventure;
use crate::rules::crawl::Outcome;
use crate::rules::points::Points;

/// Health that no win from here exceeds, by any route and with any lives lost. A win need not reach it.
///
/// `None` if the budget ran out before anything was proven, and perhaps if there is no win at all.
pub fn proven_best_finish(adventure: &Adventure, budget: &Budget) -> Option<Points> {
    let crawl = adventure.crawl();
    match crawl.outcome() {
        Outcome::Dead => return None,
        Outcome::Won => return Some(crawl.hero().health()),
        Outcome::Playing => {}
    }
    let graph = LevelGraph::new(adventure);
    let limits = Limits {
        spared: None,
        deaths: true,
        long_games: true,
    };
    let with_every_advantage = Bounds::new(&graph, limits, budget)
        .look(adventure)
        .most_left?;
    if budget.is_spent() {
        return None;
    }
    if graph.has_contests || adventure.active_encounter().is_some() {
        return Some(with_every_advantage);
    }
    let mode = if SearchMode::Quick.is_sound(&graph, crawl) {
        SearchMode::Quick
    } else {
        SearchMode::exact_for(crawl)
    };
    let found = Search::new(&graph, mode, limits, Goal::MostHealth, budget).run(adventure);
    Some(found.proven_best.unwrap_or(with_every_advantage))
}
