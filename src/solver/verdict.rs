//! Which searches are tried, in what order, and what may be concluded from them.

use super::budget::Budget;
use super::climb::find_win;
use super::closing::close;
use super::limits::Limits;
use super::method::Method;
use super::naive_players::rush;
use super::proof::replay_proof;
use super::reason::Reason;
use super::record::Thoroughness::{Exact, Quick};
use super::record::{Found, Goal};
use super::retrace::preferring_auto;
use super::solution::Solution;
use crate::content::Proof;
use crate::content::moves::{Rank, Word};
use crate::rules::adventure::Adventure;
use crate::rules::crawl::Outcome;

/// Each try for an easy win gets one part in this many of the budget.
const EASY_SHARE: u64 = 4;
/// The searches that can prove a loss first get one part in this many of the budget.
const FIRST_SHARE: u64 = 20;
/// The climb gets one part in this many of what is left.
const CLIMBING_SHARE: u64 = 3;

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

/// Solves the level that `adventure` is on, from where it stands.
pub fn solve(adventure: &Adventure, budget: &Budget) -> Verdict {
    match adventure.crawl().outcome() {
        Outcome::Dead => Verdict::Unwinnable(Reason::Dead),
        Outcome::Won => Verdict::Winnable(Solution::without_moves(adventure)),
        Outcome::Playing => match decide(adventure, &Method::of(adventure), budget) {
            Verdict::Winnable(win) => Verdict::Winnable(preferring_auto(adventure, win, budget)),
            verdict => verdict,
        },
    }
}

/// As `solve`, but an author's `proof` that wins spares the search.
pub fn prove(adventure: &Adventure, proof: Option<&Proof>, budget: &Budget) -> Verdict {
    match proof.and_then(|proof| replay_proof(adventure, proof).ok()) {
        Some(win) => Verdict::Winnable(win),
        None => solve(adventure, budget),
    }
}

fn decide(adventure: &Adventure, method: &Method, budget: &Budget) -> Verdict {
    if let Some(reason) = method.barrier(adventure.crawl(), budget) {
        return Verdict::Unwinnable(reason);
    }
    if adventure.active_encounter().is_some() {
        return decide_after_the_encounter(adventure, budget);
    }
    if let Some(solution) = easy_win(adventure, method, budget) {
        return Verdict::Winnable(solution);
    }
    match by_all_means(adventure, method, budget) {
        Verdict::Unknown if method.contests().have_dice() => {
            by_being_weaker(adventure, method, budget)
        }
        verdict => verdict,
    }
}

/// A short search, which settles most levels; a climb, which wins most of the rest; and a long search.
fn by_all_means(adventure: &Adventure, method: &Method, budget: &Budget) -> Verdict {
    let climb = |part: &Budget| {
        let solution = Solution::from_moves(adventure, find_win(adventure, part)?);
        solution.map(Verdict::Winnable)
    };
    budget
        .with_part(FIRST_SHARE, |part| search(adventure, method, part))
        .or_else(|| budget.with_part(CLIMBING_SHARE, climb))
        .or_else(|| search(adventure, method, budget))
        .unwrap_or(Verdict::Unknown)
}

/// `None` if the budget ran out first.
fn search(adventure: &Adventure, method: &Method, budget: &Budget) -> Option<Verdict> {
    let limits = Limits::NONE;
    let mut found = method.search(adventure, Quick, limits, Goal::AnyWin, budget);
    let can_be_proven = method.can_prove();
    if can_be_proven && matches!(found, Found::Nothing) && !budget.is_spent() {
        found = method.search(adventure, Exact, limits, Goal::AnyWin, budget);
    }
    match found {
        Found::Win { solution, .. } => Some(Verdict::Winnable(solution)),
        Found::NoWinExists(reason) if can_be_proven => Some(Verdict::Unwinnable(reason)),
        Found::Nothing if budget.is_spent() => None,
        Found::NoWinExists(_) | Found::Nothing => match method.that_can_prove(adventure) {
            Some(slower) => search(adventure, &slower, budget),
            None => Some(Verdict::Unknown),
        },
    }
}

/// A contest's dice may favour a hero who comes to it weaker, whom only the exact search tries.
fn by_being_weaker(adventure: &Adventure, method: &Method, budget: &Budget) -> Verdict {
    let found = budget.with_part(FIRST_SHARE, |part| {
        method.search(adventure, Exact, Limits::NONE, Goal::AnyWin, part)
    });
    found
        .into_solution()
        .map_or(Verdict::Unknown, Verdict::Winnable)
}

/// Tries that spend a part of the budget, and prove nothing if they fail.
fn easy_win(adventure: &Adventure, method: &Method, budget: &Budget) -> Option<Solution> {
    if method.is_huge()
        && let Some(solution) = budget.with_part(EASY_SHARE, |part| rush(adventure, part))
    {
        return Some(solution);
    }
    let has_spare_lives = !adventure.crawl().spare_spawns().is_empty();
    if !method.contests().have_long_games() && !has_spare_lives {
        return None;
    }
    let limits = Limits::GENTLE;
    budget.with_part(EASY_SHARE, |part| {
        let found = method.search(adventure, Quick, limits, Goal::AnyWin, part);
        found.into_solution()
    })
}

/// Tries each way to finish the open encounter. With dice there is only `auto`, and no loss is proven.
fn decide_after_the_encounter(adventure: &Adventure, budget: &Budget) -> Verdict {
    let Ok(ways) = close(&mut adventure.clone(), 0, budget) else {
        return Verdict::Unknown;
    };
    let mut ranks = vec![0];
    if let Some(ways) = &ways {
        ranks.extend(ways.worth_a_try());
        ranks.extend(
            ways.others()
                .filter(|rank| !ways.worth_a_try().contains(rank)),
        );
    }
    let share = if ranks.len() == 1 { 1 } else { 2 };
    let mut is_lost = ways.is_some_and(|ways| ways.is_whole());
    for rank in ranks {
        if budget.is_spent() {
            return Verdict::Unknown;
        }
        match budget.with_part(share, |part| decide_after(rank, adventure, part)) {
            Verdict::Winnable(win) => return Verdict::Winnable(win),
            Verdict::Unwinnable(_) => {}
            Verdict::Unknown => is_lost = false,
        }
    }
    if is_lost {
        Verdict::Unwinnable(Reason::EveryWayFails)
    } else {
        Verdict::Unknown
    }
}

fn decide_after(way: Rank, adventure: &Adventure, budget: &Budget) -> Verdict {
    let mut after = adventure.clone();
    budget.charge_parts(after.crawl().map().area() as u64);
    if close(&mut after, way, budget).is_err() {
        return Verdict::Unknown;
    }
    let mut verdict = solve(&after, budget);
    if let Verdict::Winnable(win) = &mut verdict {
        win.moves.insert(0, Word::closing(way));
    }
    verdict
}
