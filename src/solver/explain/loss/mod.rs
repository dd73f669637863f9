//! What stops the hero on a level that cannot be won, and by how much.
//!
//! The proof of the loss is the solver's. This only looks for the attempts that come nearest: a
//! [`scout`] plays them and keeps a [`ledger`], from which one thing gets the [`mod@blame`].

mod blame;
mod champion;
mod ledger;
mod obstacle;
mod scout;

use super::cut::bar_the_way;
use crate::rules::adventure::Adventure;
use crate::rules::crawl::{Enemy, Pos};
use crate::rules::points::{Points, Pool};
use crate::solver::budget::Budget;
use crate::solver::climb::improve;
use crate::solver::reason::Reason;
use crate::solver::verdict::solve;
use blame::{MOST_SUSPECTS, blame};
pub use obstacle::Obstacle;
use scout::Scout;

/// In states. A level that this does not cover is large.
const SCOUTING_BUDGET: u64 = 10_000;

/// The thing that stops him, then what keeps him from its key, lever or guard, and so on.
///
/// Empty if there is nothing to add to the `reason`.
pub fn what_stops_him(start: &Adventure, reason: Reason, budget: &Budget) -> Vec<Obstacle> {
    if matches!(reason, Reason::Dead | Reason::NoPath(_)) {
        return Vec::new();
    }
    let mut scout = Scout::new(start);
    let has_seen_all = budget.with_at_most(SCOUTING_BUDGET, |part| scout.explore(start, part));
    if reason == Reason::TooFewKeys {
        let obstacles = blame(start.crawl(), &scout.ledger, budget);
        let is_a_door = matches!(obstacles.first(), Some(Obstacle::Door { .. }));
        return if is_a_door && has_seen_all {
            obstacles
        } else {
            Vec::new()
        };
    }
    if has_seen_all {
        return blame(start.crawl(), &scout.ledger, budget);
    }
    on_a_large_level(start, scout, budget)
}

/// Where the scout gets stuck may say more of him than of the level, so the solver takes him further.
fn on_a_large_level(start: &Adventure, mut scout: Scout, budget: &Budget) -> Vec<Obstacle> {
    let crawl = start.crawl();
    let too_strong = champion::too_strong(crawl, budget);
    let mut suspects: Vec<Pos> = too_strong.iter().map(Obstacle::at).collect();
    let in_the_way = too_strong
        .into_iter()
        .take(MOST_SUSPECTS)
        .find(|enemy| bar_the_way(start, &[enemy.at()], budget));
    if in_the_way.is_none() {
        suspects.extend(crawl.living_bosses());
        suspects.extend(blame(crawl, &scout.ledger, budget).iter().map(Obstacle::at));
    }
    get_as_far_as(&suspects, start, &mut scout, budget);
    match in_the_way {
        Some(enemy) => vec![scout.ledger.fight_lost_on(enemy.at()).unwrap_or(enemy)],
        None => blame(crawl, &scout.ledger, budget),
    }
}

/// A win against weakened `suspects` is a real route as far as the first of them.
fn get_as_far_as(suspects: &[Pos], start: &Adventure, scout: &mut Scout, budget: &Budget) {
    let supposing = |weakened: fn(&Enemy) -> Enemy| {
        let mut supposed = start.clone();
        for &pos in suspects {
            if let Some(enemy) = start.crawl().enemy(pos) {
                supposed.suppose(pos, weakened(enemy));
            }
        }
        supposed
    };
    let verdict = budget.with_part(2, |part| solve(&supposing(harmless), part));
    let Some(win) = verdict.into_solution() else {
        return;
    };
    // Against these, gear is worth nearly what it really is.
    let better = budget.with_part(3, |part| improve(&supposing(halved), &win.moves, part));
    for moves in [win.moves, better] {
        let last = scout.follow(start, &moves, budget);
        budget.with_at_most(SCOUTING_BUDGET / 4, |part| scout.explore(&last, part));
    }
}

/// It keeps its gaze and its aura.
fn harmless(enemy: &Enemy) -> Enemy {
    let mut harmless = Enemy::new(Points::from_hundredths(1), 0, 0);
    harmless.traits = enemy.traits;
    harmless
}

fn halved(enemy: &Enemy) -> Enemy {
    let mut halved = enemy.clone();
    let health = enemy.health().share(1, 2).max(Points::from_hundredths(1));
    halved.fighter.health = Pool::new(health);
    halved
}
