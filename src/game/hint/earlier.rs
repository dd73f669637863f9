//! Finding the nearest earlier position from which the level could be won.

use std::ops::Range;

use super::plan::Plan;
use crate::game::history::History;
use crate::narration::hint::WayBack;
use crate::rules::adventure::Adventure;
use crate::solver::{self, Budget, Verdict};

/// For one who has no known win from `now`.
pub fn way_back(
    now: &Adventure,
    history: &History,
    proof: Option<&Plan>,
    budget: &Budget,
) -> WayBack {
    if let Some(moves) = last_winnable(history, now.depth(), proof, budget) {
        return WayBack::Undo(moves);
    }
    let verdict = |start: &Adventure| budget.with_part(2, |part| solver::solve(start, part));
    let start = now.reload(now.level().clone(), now.depth());
    let is_at_the_start = start.crawl().state() == now.crawl().state();
    if !is_at_the_start && !matches!(verdict(&start), Verdict::Unwinnable(_)) {
        return WayBack::Restart;
    }
    let own = now.as_proven();
    let is_another_hero = own.crawl().hero() != start.crawl().hero();
    if is_another_hero && (proof.is_some() || matches!(verdict(&own), Verdict::Winnable(_))) {
        WayBack::RestartWithItsOwnHero
    } else if is_at_the_start {
        WayBack::AtTheStart
    } else {
        WayBack::LostFromTheStart
    }
}

/// How many undos lead to the latest position of the level at `depth` that can be shown winnable.
pub(super) fn last_winnable(
    history: &History,
    depth: usize,
    proof: Option<&Plan>,
    budget: &Budget,
) -> Option<usize> {
    let is_winnable = |moves_ago: usize| {
        let then = history.ago(moves_ago);
        then.as_ref()
            .and_then(|run| run.adventure())
            .is_some_and(|then| {
                budget.with_part(8, |part| {
                    proof.is_some_and(|proof| proof.rejoin(then, part).is_some())
                        || matches!(solver::solve(then, part), Verdict::Winnable(_))
                })
            })
    };
    stretches(history, depth)
        .into_iter()
        .find_map(|stretch| first_where(stretch, is_winnable))
}

/// The earlier positions of this level, in moves ago, nearest first.
///
/// Within a stretch, a position before a winnable one is winnable too. A restart breaks that. So does
/// whatever the player may do better than the solver: an encounter, or a change to his deck.
fn stretches(history: &History, depth: usize) -> Vec<Range<usize>> {
    let mut history = history.clone();
    let mut stretches: Vec<Range<usize>> = Vec::new();
    let mut later: Option<Adventure> = None;
    let mut start_of_attempt = history.moves_in_this_attempt();
    for moves_ago in 1.. {
        let run = history.undo();
        let on_this_level = run.as_ref().and_then(|run| run.adventure());
        let Some(then) = on_this_level.filter(|then| then.depth() == depth) else {
            break;
        };
        let was_restarted = moves_ago > start_of_attempt;
        if was_restarted {
            start_of_attempt = moves_ago + history.moves_in_this_attempt();
        }
        let runs_on =
            !was_restarted && later.is_some_and(|later| only_the_map_changed(then, &later));
        match stretches.last_mut() {
            Some(stretch) if runs_on => stretch.end += 1,
            _ => stretches.push(moves_ago..moves_ago + 1),
        }
        later = Some(then.clone());
    }
    stretches
}

fn only_the_map_changed(before: &Adventure, after: &Adventure) -> bool {
    let sides = before.crawl().at().neighbours();
    let ended_an_encounter = sides
        .into_iter()
        .any(|pos| before.encounter_at(pos).is_some() && after.encounter_at(pos).is_none());
    !ended_an_encounter
        && after.active_encounter().is_none()
        && before.attempts() == after.attempts()
        && before.company() == after.company()
}

/// The first number of `range` that `holds`, if all after it do too. Whatever it gives has been tried.
///
/// It looks near the start first, since an early position can be too hard to decide where a late one is not.
pub fn first_where(range: Range<usize>, holds: impl Fn(usize) -> bool) -> Option<usize> {
    let mut untried = range.start;
    let mut stride = 1;
    let mut found = loop {
        if untried == range.end {
            return None;
        }
        let next = range.end.min(untried + stride) - 1;
        if holds(next) {
            break next;
        }
        untried = next + 1;
        stride *= 2;
    };
    while untried < found {
        let middle = untried.midpoint(found);
        if holds(middle) {
            found = middle;
        } else {
            untried = middle + 1;
        }
    }
    Some(found)
}
