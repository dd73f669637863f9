//! Which of the two searches a level gets, behind one door.

use super::budget::Budget;
use super::contests::Contests;
use super::exhaustive::{self, Survey};
use super::graph::{self, LevelGraph, SearchMode, suits_a_graph};
use super::limits::Limits;
use super::reason::Reason;
use super::record::{Found, Goal, Thoroughness};
use crate::rules::adventure::Adventure;
use crate::rules::crawl::Crawl;

/// How a level is searched.
pub enum Method {
    /// Fast, where the level keeps all that it needs.
    Graph(Box<LevelGraph>),
    /// Sound whatever the level holds.
    Exhaustive(Survey),
}

impl Method {
    pub fn of(adventure: &Adventure) -> Self {
        if suits_a_graph(adventure.crawl()) {
            Self::Graph(Box::new(LevelGraph::new(adventure)))
        } else {
            Self::Exhaustive(Survey::of(adventure))
        }
    }

    pub fn contests(&self) -> &Contests {
        match self {
            Self::Graph(graph) => &graph.contests,
            Self::Exhaustive(survey) => &survey.contests,
        }
    }

    /// Whether what its searches prove holds for any player, and not just for `auto`.
    pub fn can_prove(&self) -> bool {
        match self {
            Self::Graph(graph) => !graph.contests.are_any(),
            Self::Exhaustive(survey) => !survey.contests.have_dice(),
        }
    }

    /// The slower method, if it can prove where this one cannot.
    pub fn that_can_prove(&self, adventure: &Adventure) -> Option<Self> {
        let is_better = !self.can_prove() && !self.contests().have_dice();
        is_better.then(|| Self::Exhaustive(Survey::of(adventure)))
    }

    pub fn is_huge(&self) -> bool {
        match self {
            Self::Graph(graph) => graph.is_huge(),
            Self::Exhaustive(survey) => survey.is_huge,
        }
    }

    /// What stops the hero however every fight and encounter goes.
    pub fn barrier(&self, crawl: &Crawl, budget: &Budget) -> Option<Reason> {
        match self {
            Self::Graph(graph) => graph::barrier(graph, crawl, budget),
            Self::Exhaustive(survey) => exhaustive::barrier(survey, crawl, budget),
        }
    }

    pub fn search(
        &self,
        start: &Adventure,
        thoroughness: Thoroughness,
        limits: Limits,
        goal: Goal,
        budget: &Budget,
    ) -> Found {
        match self {
            Self::Graph(graph) => {
                let mode = SearchMode::of(thoroughness, start.crawl());
                graph::Search::new(graph, mode, limits, goal, budget).run(start)
            }
            Self::Exhaustive(survey) => {
                exhaustive::Search::new(survey, thoroughness, limits, goal, budget).run(start)
            }
        }
    }
}
