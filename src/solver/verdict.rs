//! Which searches are tried, in what order, and what may be concluded from them.

use super::bounds::barrier;
use super::budget::Budget;
use super::graph::LevelGraph;
use super::limits::Limits;
use super::naive_players::rush_within;
use super::search::{Found, Goal, Search};
use super::shortcuts::SearchMode;
use super::solution::Solution;
use super::walker::play_auto;
use crate::content::moves::Word;
use crate::rules::adventure::Adventure;
use crate::rules::crawl::{Outcome, Pos};

/// Whether a level can be won. The first two are proven.
#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    Winnable(Solution),
    Unwinnable(Reason),
    Unknown,
}

impl Verdict {
    pub fn into_solution(self) -> Option<Solution> {
        match self {
            Self::Winnable(solution) => Some(solution),
            Self::Unwinnable(_) | Self::Unknown => None,
        }
    }
}

/// Why a level cannot be won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Dead,
    /// Walls cut off the gateway, or the boss that is named.
    NoPath(Option<Pos>),
    TooFewKeys,
    /// At his best, the hero is stopped by what stands here.
    StoppedBy(Pos),
}

/// Solves the level that `adventure` is on, from where it stands.
pub fn solve(adventure: &Adventure, budget: &Budget) -> Verdict {
    match adventure.crawl().outcome() {
        Outcome::Dead => Verdict::Unwinnable(Reason::Dead),
        Outcome::Won => Verdict::Winnable(Solution::without_moves(adventure)),
        Outcome::Playing => solve_sparing(adventure, &LevelGraph::new(adventure), None, budget),
    }
}

/// With the enemy on `spared` left alive.
pub fn solve_sparing(
    adventure: &Adventure,
    graph: &LevelGraph,
    spared: Option<Pos>,
    budget: &Budget,
) -> Verdict {
    let crawl = adventure.crawl();
    match barrier::find(graph, crawl, budget) {
        Some(barrier::Barrier::Walls { boss }) => return Verdict::Unwinnable(Reason::NoPath(boss)),
        Some(barrier::Barrier::Doors) => return Verdict::Unwinnable(Reason::TooFewKeys),
        None => {}
    }
    if adventure.active_encounter().is_some() {
        return solve_after_auto(adventure, spared, budget);
    }
    if let Some(solution) = easy_win(adventure, graph, spared, budget) {
        return Verdict::Winnable(solution);
    }

    let limits = Limits::NONE.sparing(spared);
    let search = |mode| Search::new(graph, mode, limits, Goal::AnyWin, budget).run(adventure);
    let mut found = search(SearchMode::Quick);
    // Someone cleverer than `auto` might win a contest that it loses, so then no search is a proof.
    let can_be_proven = !graph.has_contests;
    if can_be_proven && matches!(found, Found::Nothing) && !budget.is_spent() {
        found = search(SearchMode::exact_for(crawl));
    }
    match found {
        Found::Win { solution, .. } => Verdict::Winnable(solution),
        Found::NoWinExists { stopped_by } if can_be_proven => {
            Verdict::Unwinnable(Reason::StoppedBy(stopped_by))
        }
        Found::NoWinExists { .. } | Found::Nothing => Verdict::Unknown,
    }
}

/// Tries that spend a part of the budget, and prove nothing if they fail.
fn easy_win(
    adventure: &Adventure,
    graph: &LevelGraph,
    spared: Option<Pos>,
    budget: &Budget,
) -> Option<Solution> {
    if graph.is_huge()
        && spared.is_none()
        && let Some(solution) = rush_within(adventure, budget)
    {
        return Some(solution);
    }
    let gentle_is_different = graph.has_long_games || !adventure.crawl().spare_spawns().is_empty();
    if !gentle_is_different {
        return None;
    }
    let limits = Limits::GENTLE.sparing(spared);
    budget.with_part(4, |part| {
        let search = Search::new(graph, SearchMode::Quick, limits, Goal::AnyWin, part);
        search.run(adventure).into_solution()
    })
}

/// Lets `auto` finish the open encounter. A player might finish it better, so no loss is proven.
fn solve_after_auto(adventure: &Adventure, spared: Option<Pos>, budget: &Budget) -> Verdict {
    let mut after = adventure.clone();
    play_auto(&mut after);
    if after.crawl().outcome() == Outcome::Dead {
        return Verdict::Unknown;
    }
    let verdict = solve_sparing(&after, &LevelGraph::new(&after), spared, budget);
    let Some(mut solution) = verdict.into_solution() else {
        return Verdict::Unknown;
    };
    solution.moves.insert(0, Word::Auto);
    Verdict::Winnable(solution)
}
