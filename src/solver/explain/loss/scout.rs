//! Playing many attempts at a level, for the ledger.

use std::collections::HashMap;

use super::ledger::Ledger;
use crate::content::moves::Word;
use crate::rules::adventure::{self, Adventure};
use crate::rules::crawl::{Command, Crawl, CrawlState, Outcome};
use crate::rules::points::{Points, Pool};
use crate::solver::budget::Budget;
use crate::solver::errands::{Errand, Outlook};
use crate::solver::retrace::try_word;

/// In parts of a state.
const KEEPING_CHARGE: u64 = 300;

/// A depth-first search that tries the cheapest errand first.
pub struct Scout {
    pub ledger: Ledger,
    /// The most health that each has been seen with.
    seen: HashMap<CrawlState, Points>,
}

/// A position, and what has yet to be tried from it.
struct Visit {
    adventure: Adventure,
    /// The cheapest comes last.
    untried: Vec<Errand>,
}

impl Scout {
    pub fn new(start: &Adventure) -> Self {
        Self {
            ledger: Ledger::new(start.crawl()),
            seen: HashMap::new(),
        }
    }

    /// Gives whether it has tried everything.
    pub fn explore(&mut self, start: &Adventure, budget: &Budget) -> bool {
        let mut path = Vec::new();
        self.visit(start.clone(), &mut path, budget);
        while !budget.is_spent()
            && let Some(Visit { adventure, untried }) = path.last_mut()
        {
            let next = match untried.pop() {
                Some(errand) => errand.run(adventure, budget),
                None => path.pop().and_then(|done| yielded(done.adventure)),
            };
            if let Some(next) = next {
                self.visit(next, &mut path, budget);
            }
        }
        !budget.is_spent()
    }

    /// Plays `moves` for as long as they are allowed and he lives, and gives where that leaves him.
    pub fn follow(&mut self, start: &Adventure, moves: &[Word], budget: &Budget) -> Adventure {
        let mut now = start.clone();
        for &word in moves {
            let mut next = now.clone();
            let played = try_word(&mut next, word);
            if played.is_err() || next.crawl().outcome() != Outcome::Playing {
                break;
            }
            if next.crawl().cleared() != now.crawl().cleared() && !budget.is_spent() {
                self.ledger.note(now.crawl(), &Outlook::of(&now, budget));
            }
            now = next;
        }
        now
    }

    fn visit(&mut self, adventure: Adventure, path: &mut Vec<Visit>, budget: &Budget) {
        let crawl = adventure.crawl();
        if crawl.outcome() != Outcome::Playing {
            return;
        }
        let outlook = Outlook::of(&adventure, budget);
        budget.charge_parts(KEEPING_CHARGE + crawl.cleared().len() as u64);
        let health = crawl.hero().health();
        let most = self.seen.entry(likeness(crawl, &outlook)).or_default();
        if health <= *most {
            return;
        }
        *most = health;
        self.ledger.note(crawl, &outlook);
        let mut untried = outlook.errands;
        untried.sort_by_key(|errand| std::cmp::Reverse((errand.price, errand.deed)));
        path.push(Visit { adventure, untried });
    }
}

fn yielded(mut adventure: Adventure) -> Option<Adventure> {
    let played = adventure.play(&adventure::Command::Crawl(Command::Yield));
    played.ok().map(|_| adventure)
}

/// The state without his health, his steps, or just where he stands on quiet floor.
fn likeness(crawl: &Crawl, outlook: &Outlook) -> CrawlState {
    let mut state = crawl.state().clone();
    state.steps = 0;
    state.hero.fighter.health = Pool::new(state.hero.fighter.health.full());
    if crawl.is_quiet(crawl.at()) {
        let stands = outlook.stands.iter();
        let easy = stands.filter(|stand| stand.effort.toll.is_zero() && !stand.effort.is_one_way);
        state.at = easy.map(|stand| stand.at).min().unwrap_or(state.at);
    }
    state
}
