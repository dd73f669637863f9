//! A search that tries every move from every whole state, and shares no code with the solver.

use std::collections::{BTreeMap, HashSet};

use crate::content::drawn::every_command;
use crate::players::close_encounter;
use crate::rules::adventure::{Adventure, Command, Company};
use crate::rules::crawl::{Crawl, CrawlState, Outcome, Pos, Treasure};
use crate::rules::points::Points;

/// A contest can be drawn for ever, so a level with one has no end of states.
const MOST_ATTEMPTS: u32 = 2;

pub fn can_be_won(start: &Adventure) -> bool {
    let mut is_won = false;
    visit_wins(start, |_| {
        is_won = true;
        Next::Stop
    });
    is_won
}

/// `None` if there is no win.
pub fn best_finish(start: &Adventure) -> Option<Points> {
    let most = most_health(start.crawl());
    let mut best = None;
    visit_wins(start, |health| {
        best = best.max(Some(health));
        if best == most { Next::Stop } else { Next::GoOn }
    });
    best
}

/// His full health, on a level where nothing can take him past it.
fn most_health(crawl: &Crawl) -> Option<Points> {
    let map = crawl.map();
    let may_have_a_heart = map.places().any(|pos| {
        crawl.shop_at(pos).is_some() || matches!(crawl.treasure(pos), Some(Treasure::Heart(_)))
    });
    let is_capped = !may_have_a_heart && !map.allowance().overheal;
    is_capped.then(|| crawl.hero().fighter.health.full())
}

#[derive(PartialEq)]
enum Next {
    GoOn,
    Stop,
}

/// Tells `visit` the health of each win, with `auto` playing every encounter.
fn visit_wins(start: &Adventure, mut visit: impl FnMut(Points) -> Next) {
    let commands = every_command();
    let mut seen = HashSet::new();
    let mut open = vec![start.clone()];
    while let Some(adventure) = open.pop() {
        let mut next = adventure.clone();
        for &command in &commands {
            // A refusal changes nothing.
            if next.play(&Command::Crawl(command)).is_err() {
                continue;
            }
            let mut after = std::mem::replace(&mut next, adventure.clone());
            close_encounter(&mut after);
            if after.crawl().outcome() == Outcome::Won {
                if visit(after.crawl().hero().health()) == Next::Stop {
                    return;
                }
            } else if after.attempts().values().all(|&made| made <= MOST_ATTEMPTS)
                && seen.insert(whole_state(&after))
            {
                open.push(after);
            }
        }
    }
}

/// All but the count of steps, which no rule reads.
fn whole_state(adventure: &Adventure) -> (CrawlState, Company, BTreeMap<Pos, u32>) {
    let state = CrawlState {
        steps: 0,
        ..adventure.crawl().state().clone()
    };
    let company = adventure.company().clone();
    (state, company, adventure.attempts().clone())
}
