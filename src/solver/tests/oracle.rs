//! A search that tries every move from every whole state, and shares no code with the solver.

use std::collections::{BTreeMap, HashSet};

use crate::content::drawn::every_command;
use crate::players::close_encounter;
use crate::players::exact::everything::every_end;
use crate::players::exact::{is_exact, is_exact_at};
use crate::rules::adventure::{Adventure, Command, Company};
use crate::rules::crawl::{Crawl, CrawlState, Outcome, Pos, Treasure};
use crate::rules::points::Points;

/// A contest with dice can be drawn for ever, so a level with one has no end of states.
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

/// Tells `visit` the health of each win.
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
            for after in every_way_out(std::mem::replace(&mut next, adventure.clone())) {
                if after.crawl().outcome() == Outcome::Won {
                    if visit(after.crawl().hero().health()) == Next::Stop {
                        return;
                    }
                } else if attempts_with_dice(&after)
                    .values()
                    .all(|&made| made <= MOST_ATTEMPTS)
                    && seen.insert(whole_state(&after))
                {
                    open.push(after);
                }
            }
        }
    }
}

/// Every way through an exact contest, and what `auto` makes of any other encounter.
fn every_way_out(mut adventure: Adventure) -> Vec<Adventure> {
    let Some(contest) = adventure.contest().filter(|&contest| is_exact(contest)) else {
        close_encounter(&mut adventure);
        return vec![adventure];
    };
    let way_out = |(_, moves): (_, Vec<_>)| {
        let mut after = adventure.clone();
        for command in moves
            .into_iter()
            .map(Command::Contest)
            .chain([Command::Settle])
        {
            after.play(&command).unwrap();
        }
        after
    };
    every_end(contest).into_iter().map(way_out).collect()
}

/// No rule reads the others.
fn attempts_with_dice(adventure: &Adventure) -> BTreeMap<Pos, u32> {
    let mut attempts = adventure.attempts().clone();
    attempts
        .retain(|&pos, _| adventure.encounter_at(pos).is_some() && !is_exact_at(adventure, pos));
    attempts
}

/// All but the count of steps, which no rule reads.
fn whole_state(adventure: &Adventure) -> (CrawlState, Company, BTreeMap<Pos, u32>) {
    let state = CrawlState {
        steps: 0,
        ..adventure.crawl().state().clone()
    };
    let company = adventure.company().clone();
    (state, company, attempts_with_dice(adventure))
}
