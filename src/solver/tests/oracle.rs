//! A search that tries every move from every whole state, and shares no code with the solver.

use std::collections::HashSet;

use crate::content::drawn::every_command;
use crate::players::close_encounter;
use crate::players::exact::everything::every_end;
use crate::players::exact::{is_exact, is_exact_at};
use crate::rules::adventure::{Adventure, Command, Company, Contest, Move};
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
    // No rule reads the attempts at an exact contest.
    let has_dice = |&pos: &Pos| start.encounter_at(pos).is_some() && !is_exact_at(start, pos);
    let with_dice: Vec<Pos> = start.crawl().map().places().filter(has_dice).collect();
    let mut tried = Tried::default();
    let mut open = vec![start.clone()];
    while let Some(adventure) = open.pop() {
        let mut next = adventure.clone();
        for &command in &commands {
            // A refusal changes nothing.
            if next.play(&Command::Crawl(command)).is_err() {
                continue;
            }
            for after in tried.every_way_out(std::mem::replace(&mut next, adventure.clone())) {
                if after.crawl().outcome() == Outcome::Won {
                    if visit(after.crawl().hero().health()) == Next::Stop {
                        return;
                    }
                    continue;
                }
                let mut attempts = after.attempts().clone();
                attempts.retain(|pos, _| with_dice.contains(pos));
                if attempts.values().all(|&made| made <= MOST_ATTEMPTS)
                    && seen.insert((whole_state(&after), attempts))
                {
                    open.push(after);
                }
            }
        }
    }
}

/// The exact contests that have been tried in full, each with a line for every way that it can leave him.
#[derive(Default)]
struct Tried(Vec<(Contest, Vec<Vec<Move>>)>);

impl Tried {
    /// Every way through an exact contest, and what `auto` makes of any other encounter.
    fn every_way_out(&mut self, mut adventure: Adventure) -> Vec<Adventure> {
        let Some(contest) = adventure.contest().filter(|&contest| is_exact(contest)) else {
            close_encounter(&mut adventure);
            return vec![adventure];
        };
        let known = self.0.iter().position(|(tried, _)| tried == contest);
        let place = known.unwrap_or_else(|| {
            let mut seen = HashSet::new();
            let ends = every_end(contest).into_iter().filter(|(end, _)| {
                seen.insert((
                    format!("{:?}", end.ending()),
                    whole_state(&adventure.as_left_by(end)),
                ))
            });
            self.0
                .push((contest.clone(), ends.map(|(_, moves)| moves).collect()));
            self.0.len() - 1
        });
        let way_out = |moves: &Vec<Move>| {
            let mut after = adventure.clone();
            let commands = moves.iter().cloned().map(Command::Contest);
            for command in commands.chain([Command::Settle]) {
                after.play(&command).unwrap();
            }
            after
        };
        self.0[place].1.iter().map(way_out).collect()
    }
}

/// All but the count of steps, which no rule reads, and the attempts.
fn whole_state(adventure: &Adventure) -> (CrawlState, Company) {
    let state = CrawlState {
        steps: 0,
        ..adventure.crawl().state().clone()
    };
    let company = adventure.company().clone();
    (state, company)
}
