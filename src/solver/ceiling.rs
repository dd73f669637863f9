//! The most health that a level can be won with.

use super::budget::Budget;
use super::graph::{Bounds, LevelGraph, Search, SearchMode};
use super::limits::Limits;
use super::method::Method;
use super::record::Thoroughness::{Exact, Quick};
use super::record::{Found, Goal};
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
    let method = Method::of(adventure);
    match &method {
        Method::Graph(graph) => {
            let bound = over_a_graph(adventure, graph, budget);
            let slower = method.that_can_prove(adventure);
            slower
                .and_then(|slower| by_trying_everything(adventure, &slower, budget))
                .or(bound)
        }
        Method::Exhaustive(_) => by_trying_everything(adventure, &method, budget),
    }
}

fn by_trying_everything(adventure: &Adventure, method: &Method, budget: &Budget) -> Option<Points> {
    if !method.can_prove() {
        return None;
    }
    [Quick, Exact].into_iter().find_map(|thoroughness| {
        let found = method.search(
            adventure,
            thoroughness,
            Limits::NONE,
            Goal::MostHealth,
            budget,
        );
        found.proven_best()
    })
}

fn over_a_graph(adventure: &Adventure, graph: &LevelGraph, budget: &Budget) -> Option<Points> {
    let crawl = adventure.crawl();
    let estimate = Bounds::new(graph, Limits::NONE, budget).estimate(adventure);
    if budget.is_spent() {
        return None;
    }
    // This search tries few ways through an encounter, and a player might lose less in them.
    if graph.contests.are_any() || adventure.active_encounter().is_some() {
        return estimate.most_left;
    }
    let mode = if SearchMode::Quick.is_sound(graph, crawl) {
        SearchMode::Quick
    } else {
        SearchMode::of(Exact, crawl)
    };
    match Search::new(graph, mode, Limits::NONE, Goal::MostHealth, budget).run(adventure) {
        Found::NoWinExists(_) => None,
        found => found.proven_best().or(estimate.most_left),
    }
}
