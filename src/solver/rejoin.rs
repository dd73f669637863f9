//! Getting back onto a known win, from a position that is on its way or has strayed from it.

use std::collections::BTreeMap;
use std::iter::successors;

use super::budget::Budget;
use super::retrace::try_word;
use super::solution::{AutoResult, PlanAction, PlanStep, Solution};
use super::walker::Walker;
use crate::rules::adventure::Adventure;
use crate::rules::crawl::{Crawl, Pos, Price, Tile};

/// In parts of a state, for each move that is played.
const MOVE_CHARGE: u64 = 100;

/// A win from `now` that keeps to `plan`, which wins from `start`.
pub fn rejoin(
    start: &Adventure,
    plan: &Solution,
    now: &Adventure,
    budget: &Budget,
) -> Option<Solution> {
    let loose = budget.with_part(2, |part| deed_for_deed(start, plan, now, part));
    Solution::better_of(loose, word_for_word(start, plan, now, budget))
}

/// The rest of the plan's own moves, from a moment when it stood where he does with the same things done.
fn word_for_word(
    start: &Adventure,
    plan: &Solution,
    now: &Adventure,
    budget: &Budget,
) -> Option<Solution> {
    let mut then = start.clone();
    let mut moments = Vec::new();
    for (played, &word) in plan.moves.iter().enumerate() {
        if looks_the_same(then.crawl(), now.crawl()) {
            moments.push(played);
        }
        try_word(&mut then, word).ok()?;
    }
    let latest_first = moments.into_iter().rev();
    latest_first
        .take_while(|_| !budget.is_spent())
        .find_map(|played| {
            let rest = plan.moves[played..].to_vec();
            budget.charge_parts(MOVE_CHARGE * rest.len() as u64);
            Solution::from_moves(now, rest)
        })
}

/// Only a guess at where to begin: the hero's numbers may differ, and the replay decides.
fn looks_the_same(one: &Crawl, other: &Crawl) -> bool {
    let (one, other) = (one.state(), other.state());
    one.at == other.at
        && one.cleared == other.cleared
        && one.pulled == other.pulled
        && one.shed == other.shed
        && one.purchases == other.purchases
}

/// The plan's deeds that are still to do, in its order, with the walks between them made anew.
fn deed_for_deed(
    start: &Adventure,
    plan: &Solution,
    now: &Adventure,
    budget: &Budget,
) -> Option<Solution> {
    let left = deeds_left(start, plan, now);
    // Swaps and pulls leave no sure trace, so he may have made any number of those that come first.
    let first_for_good = left.iter().position(|step| step.action.is_for_good())?;
    let mut starts = (0..=first_for_good).rev();
    starts.find_map(|done| carry_out(&left[done..], now, budget))
}

fn deeds_left<'a>(start: &Adventure, plan: &'a Solution, now: &Adventure) -> Vec<&'a PlanStep> {
    let mut done = Done {
        start,
        now,
        lives: start.crawl().spare_spawns().len(),
        counts: BTreeMap::new(),
    };
    let mut left: Vec<&PlanStep> = Vec::new();
    for step in &plan.steps {
        if matches!(step.action, PlanAction::Cross(crossing) if !crossing.is_fatal) {
            continue;
        }
        if !done.includes(step) {
            left.push(step);
        } else if left.iter().all(|step| !step.action.is_for_good()) {
            // They only led up to this.
            left.clear();
        }
    }
    left
}

fn carry_out(deeds: &[&PlanStep], now: &Adventure, budget: &Budget) -> Option<Solution> {
    let mut walker = Walker::new(now, budget);
    walker.close_any_encounter(0)?;
    for deed in deeds {
        walker.rest_if_he_can()?;
        walker.travel_to(deed.from)?;
        walker.rest_if_he_can()?;
        walker.play_by(deed.command, deed.way)?;
    }
    walker.finish_as_played()
}

/// What the hero has done between `start` and `now`, to be asked about each deed of a plan in turn.
struct Done<'a> {
    start: &'a Adventure,
    now: &'a Adventure,
    /// The spare lives that the plan has, by the latest deed asked about.
    lives: usize,
    /// How many of its deeds so far were purchases, kills or failed attempts on each tile.
    counts: BTreeMap<Pos, usize>,
}

impl Done<'_> {
    fn includes(&mut self, step: &PlanStep) -> bool {
        let at = step.at;
        let is_cleared = self.now.crawl().cleared().contains(at);
        match step.action {
            PlanAction::Swap(_) | PlanAction::Pull(_) | PlanAction::Gateway => false,
            PlanAction::Yield | PlanAction::Cross(_) => self.has_lost_the_next_life(),
            PlanAction::Fight {
                price: Price::Life(_),
                ..
            } => self.has_lost_the_next_life() || is_cleared,
            PlanAction::Fight { .. } => is_cleared || self.count(at) <= self.stages_beaten(at),
            PlanAction::Buy { .. } => self.count(at) <= self.purchases(at),
            PlanAction::Meet {
                auto: Some(AutoResult::DoesNotWin),
                ..
            } => is_cleared || self.count(at) <= self.attempts(at),
            PlanAction::Meet { .. } | PlanAction::Open(_) | PlanAction::Key | PlanAction::Door => {
                is_cleared
            }
        }
    }

    fn has_lost_the_next_life(&mut self) -> bool {
        self.lives = self.lives.saturating_sub(1);
        self.now.crawl().spare_spawns().len() <= self.lives
    }

    /// Counts one more deed on `at`, and gives how many that makes.
    fn count(&mut self, at: Pos) -> usize {
        let count = self.counts.entry(at).or_default();
        *count += 1;
        *count
    }

    fn stages_beaten(&self, at: Pos) -> usize {
        let start = self.start.crawl();
        let (Tile::Enemy(first), Tile::Enemy(latest)) = (start.tile(at), self.now.crawl().tile(at))
        else {
            return 0;
        };
        let mut stages = successors(Some(first), |&kind| start.map().enemy_kind(kind).becomes);
        stages.position(|kind| kind == latest).unwrap_or(0)
    }

    fn purchases(&self, at: Pos) -> usize {
        let left = |adventure: &Adventure| adventure.crawl().prices_left(at).len();
        left(self.start).saturating_sub(left(self.now))
    }

    fn attempts(&self, at: Pos) -> usize {
        let made = |adventure: &Adventure| adventure.attempts().get(&at).copied().unwrap_or(0);
        made(self.now).saturating_sub(made(self.start)) as usize
    }
}
