//! The most health that a level can be won with.

use super::bounds::Bounds;
use super::budget::Budget;
use super::graph::LevelGraph;
use super::limits::Limits;
use super::method::Method;
use super::search::{Found, Goal, Search};
use super::shortcuts::SearchMode;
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
    let proven = |found| match found {
        Found::Win {
            solution,
            is_proven_best: true,
        } => Some(solution.health),
        Found::Win { .. } | Found::NoWinExists(_) | Found::Nothing => None,
    };
    let goal = Goal::MostHealth;
    proven(method.quick_search(adventure, Limits::NONE, goal, budget))
        .or_else(|| proven(method.exact_search(adventure, Limits::NONE, goal, budget)))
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
        SearchMode::exact_for(crawl)
    };
    match Search::new(graph, mode, Limits::NONE, Goal::MostHealth, budget).run(adventure) {
        Found::Win {
            solution,
            is_proven_best: true,
        } => Some(solution.health),
        Found::Win { .. } | Found::Nothing => estimate.most_left,
        Found::NoWinExists(_) => None,
    }
}
