//! What a search is asked, what it notes on the way, and what may be concluded from that.
//!
//! Both searches keep a [`Record`], so a loss or a best finish is declared only in [`Record::conclude`].

use super::budget::Budget;
use super::decision::Decision;
use super::reason::Reason;
use super::solution::Solution;
use super::trail::{Trail, TrailMark};
use crate::rules::adventure::Adventure;
use crate::rules::points::Points;

/// When a search may stop.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    AnyWin,
    MostHealth,
}

/// How much a search leaves out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Thoroughness {
    /// It takes it that stronger is never worse, and proves nothing where that might be untrue.
    Quick,
    /// Nothing that could matter.
    Exact,
}

/// How a search ended. What it proves holds within its limits, and as far as `Method::can_prove` says.
pub enum Found {
    Win {
        solution: Solution,
        /// Whether no win ends with more health.
        is_proven_best: bool,
    },
    NoWinExists(Reason),
    /// No win, and no proof: the budget ran out, or a shortcut was not sound.
    Nothing,
}

impl Found {
    pub fn into_solution(self) -> Option<Solution> {
        match self {
            Self::Win { solution, .. } => Some(solution),
            Self::NoWinExists(_) | Self::Nothing => None,
        }
    }

    /// The health that no win exceeds, if that is proven.
    pub fn proven_best(&self) -> Option<Points> {
        match self {
            Self::Win {
                solution,
                is_proven_best,
            } => is_proven_best.then_some(solution.health),
            Self::NoWinExists(_) | Self::Nothing => None,
        }
    }
}

/// A position, and how it was come to.
#[derive(Clone)]
pub struct State {
    pub adventure: Adventure,
    pub mark: TrailMark,
}

impl State {
    pub fn first(start: &Adventure) -> Self {
        Self {
            adventure: start.clone(),
            mark: TrailMark::default(),
        }
    }
}

#[derive(Clone, Copy)]
struct Win {
    health: Points,
    mark: TrailMark,
}

/// How one search is going.
pub struct Record<'a> {
    pub goal: Goal,
    pub trail: Trail,
    budget: &'a Budget,
    best_win: Option<Win>,
    /// Whether nothing that was left out so far could have led to a better win.
    is_sound: bool,
}

impl<'a> Record<'a> {
    pub fn new(goal: Goal, budget: &'a Budget) -> Self {
        Self {
            goal,
            trail: Trail::default(),
            budget,
            best_win: None,
            is_sound: true,
        }
    }

    /// The search has left something out, and proves nothing unless that `is_sound`.
    pub fn note_shortcut(&mut self, is_sound: bool) {
        self.is_sound &= is_sound;
    }

    pub fn note_win(&mut self, health: Points, mark: TrailMark) {
        if self.is_beaten_by(health) {
            self.best_win = Some(Win { health, mark });
        }
    }

    /// Whether a win with this `health` would be the best so far.
    pub fn is_beaten_by(&self, health: Points) -> bool {
        self.best_win.is_none_or(|best| health > best.health)
    }

    pub fn has_met_its_goal(&self) -> bool {
        self.goal == Goal::AnyWin && self.best_win.is_some()
    }

    pub fn must_stop(&self) -> bool {
        self.budget.is_spent() || self.has_met_its_goal()
    }

    /// For a search that has no state left to try, or [must stop](Self::must_stop).
    ///
    /// `walk_out` plays a win's decisions by the real rules. `blame` is asked only once a loss is proven.
    pub fn conclude(
        &self,
        walk_out: impl FnOnce(Vec<Decision>) -> Option<Solution>,
        blame: impl FnOnce() -> Reason,
    ) -> Found {
        let has_missed_nothing = self.is_sound && !self.must_stop();
        match self.best_win {
            Some(win) => match walk_out(self.trail.decisions_up_to(win.mark)) {
                Some(solution) => Found::Win {
                    is_proven_best: has_missed_nothing && solution.health == win.health,
                    solution,
                },
                None => Found::Nothing,
            },
            None if has_missed_nothing => Found::NoWinExists(blame()),
            None => Found::Nothing,
        }
    }
}
