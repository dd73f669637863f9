//! The player who always does the easiest thing, on a level of any kind.

use super::budget::Budget;
use super::decision::Decision;
use super::exhaustive::commands_at;
use super::paths::{Paths, free_step, passing_step};
use super::solution::Solution;
use super::walker::Walker;
use crate::rules::RuleSet;
use crate::rules::adventure::Adventure;
use crate::rules::crawl::{Command, Crawl, Outcome, Price, Walk};

/// In parts of a state.
const PRICING_CHARGE: u64 = 100;

/// What he might do. The easiest comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Deed {
    Leave,
    Open,
    Buy,
    /// One that has not been pulled.
    PullALever,
    WinAFight(Price),
    Challenge,
    LoseAFight(Price),
}

/// He pays a toll only when there is nothing to do without one, short of dying.
pub fn play(start: &Adventure, budget: &Budget) -> Option<Solution> {
    let mut walker = Walker::new(start, budget);
    while walker.crawl().outcome() == Outcome::Playing {
        walker.rest_if_he_can()?;
        let crawl = walker.crawl();
        let mut paths = Paths::from_hero(crawl, |from, towards| free_step(crawl, from, towards));
        let mut choice = easiest(crawl, &paths, budget);
        if matches!(choice, None | Some((Deed::LoseAFight(_), _))) {
            paths = Paths::from_hero(crawl, |from, towards| passing_step(crawl, from, towards));
            choice = easiest(crawl, &paths, budget);
        }
        let (_, decision) = choice?;
        let lives = crawl.spare_spawns().len();
        let way = paths.way_to(|pos| pos == decision.from)?;
        let steps = way.iter().map(|leg| Command::Step(leg.towards));
        for command in steps.chain([decision.command]) {
            if walker.crawl().spare_spawns().len() == lives {
                walker.play(command)?;
            }
        }
    }
    walker.finish_as_played()
}

/// On a tie, the nearest.
fn easiest(crawl: &Crawl, paths: &Paths, budget: &Budget) -> Option<(Deed, Decision)> {
    paths.charge(crawl, budget);
    let mut moved = crawl.clone();
    let mut deeds = Vec::new();
    for from in paths.tiles() {
        moved.skip_walk_to(from);
        for command in commands_at(crawl, from, budget) {
            if let Some(deed) = deed_of(&moved, command) {
                budget.charge_parts(PRICING_CHARGE);
                deeds.push((deed, Decision { from, command }));
            }
        }
    }
    deeds.into_iter().min_by_key(|&(deed, _)| deed)
}

fn deed_of(crawl: &Crawl, command: Command) -> Option<Deed> {
    crawl.check(command).ok()?;
    match (command, crawl.price(command)) {
        (_, Some(price @ Price::Health(_))) => Some(Deed::WinAFight(price)),
        (_, Some(price)) => Some(Deed::LoseAFight(price)),
        (Command::Buy(_), None) => Some(Deed::Buy),
        (Command::Step(towards), None) => match crawl.walk(crawl.at(), towards).ok()? {
            Walk::Leave(_) => Some(Deed::Leave),
            Walk::Clear(_) => Some(Deed::Open),
            Walk::Challenge(..) => Some(Deed::Challenge),
            Walk::Pull(_, colour) if !crawl.state().pulled[colour] => Some(Deed::PullALever),
            Walk::Pull(..) | Walk::Pass(_) | Walk::Fight(_) => None,
        },
        (Command::Cast(_) | Command::Rest | Command::Swap | Command::Yield, None) => None,
    }
}
