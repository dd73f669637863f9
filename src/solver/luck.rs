//! How often a level falls to players who choose at random.

use std::collections::HashMap;

use super::budget::Budget;
use super::errands::{Deed, Errand, Outlook};
use crate::rules::adventure::Adventure;
use crate::rules::crawl::{CrawlState, Outcome, Price};
use crate::rules::dice::Dice;

/// A player who has only pulled levers and swapped spells this often in a row is going round in circles.
const MOST_IDLE_DECISIONS: u32 = 100;
/// More positions than this are forgotten between two players. That changes no result.
const MOST_REMEMBERED: usize = 10_000;

/// How the random players did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Luck {
    pub wins: u32,
    /// Fewer than [`Luck::PLAYERS`] only if the budget ran out.
    pub players: u32,
}

impl Luck {
    pub const PLAYERS: u32 = 1_000;

    /// From 0 to 1. `None` if not even one has played to the end.
    pub fn share(self) -> Option<f64> {
        (self.players > 0).then(|| f64::from(self.wins) / f64::from(self.players))
    }
}

/// Each player takes whatever is free, and otherwise chooses evenly among the decisions that do not
/// kill him. He has lost when there is none. His dice come from the level's seed and his own number.
pub fn luck(start: &Adventure, budget: &Budget) -> Luck {
    let mut luck = Luck::default();
    let mut positions = Positions::new(budget);
    let mut first = positions.arrive(start.clone());
    for player in 0..Luck::PLAYERS {
        if positions.forks.len() > MOST_REMEMBERED {
            positions = Positions::new(budget);
            first = positions.arrive(start.clone());
        }
        let wins = positions.wins_from(first, &mut Dice::mixed([start.seed(), player.into()]));
        if budget.is_spent() {
            break;
        }
        luck.players += 1;
        luck.wins += u32::from(wins);
    }
    luck
}

/// Where a decision leads.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Destination {
    Won,
    /// It costs a life, or is refused.
    Barred,
    Fork(usize),
}

/// A position with nothing free left in it.
struct Fork {
    adventure: Adventure,
    /// Each with where it leads, once someone has tried it.
    choices: Vec<(Errand, Option<Destination>)>,
}

/// The positions that players have come to. Most come to the same ones, so each is worked out once.
struct Positions<'a> {
    budget: &'a Budget,
    forks: Vec<Fork>,
    /// Those with one state of the map differ in the party, the pack or the cards.
    by_state: HashMap<CrawlState, Vec<usize>>,
}

impl<'a> Positions<'a> {
    fn new(budget: &'a Budget) -> Self {
        Self {
            budget,
            forks: Vec::new(),
            by_state: HashMap::new(),
        }
    }

    fn wins_from(&mut self, mut now: Destination, dice: &mut Dice) -> bool {
        let mut idle_decisions = 0;
        while let Destination::Fork(fork) = now
            && idle_decisions < MOST_IDLE_DECISIONS
            && !self.budget.is_spent()
        {
            let Some((deed, destination)) = self.choose(fork, dice) else {
                return false;
            };
            idle_decisions = match deed {
                Deed::Pull | Deed::Swap => idle_decisions + 1,
                _ => 0,
            };
            now = destination;
        }
        now == Destination::Won
    }

    /// Only playing shows whether an encounter kills, so he draws until he has one that does not.
    fn choose(&mut self, fork: usize, dice: &mut Dice) -> Option<(Deed, Destination)> {
        let mut untried: Vec<usize> = (0..self.forks[fork].choices.len()).collect();
        while !untried.is_empty() {
            let choice = untried.swap_remove(dice.index(untried.len()));
            let destination = self.destination(fork, choice);
            if destination != Destination::Barred {
                return Some((self.forks[fork].choices[choice].0.deed, destination));
            }
        }
        None
    }

    fn destination(&mut self, fork: usize, choice: usize) -> Destination {
        let Fork { adventure, choices } = &self.forks[fork];
        let (errand, known) = &choices[choice];
        if let Some(destination) = *known {
            return destination;
        }
        let after = survive(errand, adventure, self.budget);
        let destination = after.map_or(Destination::Barred, |after| self.arrive(after));
        self.forks[fork].choices[choice].1 = Some(destination);
        destination
    }

    /// Takes all that is free, the nearest first.
    fn arrive(&mut self, mut adventure: Adventure) -> Destination {
        while adventure.crawl().outcome() == Outcome::Playing && !self.budget.is_spent() {
            let state = CrawlState {
                steps: 0,
                ..adventure.crawl().state().clone()
            };
            let mut alike = self.by_state.get(&state).into_iter().flatten();
            let is_the_same =
                |&&fork: &&usize| self.forks[fork].adventure.progress() == adventure.progress();
            if let Some(&fork) = alike.find(is_the_same) {
                return Destination::Fork(fork);
            }
            let errands = Outlook::until(&adventure, self.budget, |errand| errand.is_free).errands;
            if let [errand] = &errands[..]
                && errand.is_free
                && let Some(after) = survive(errand, &adventure, self.budget)
            {
                adventure = after;
                continue;
            }
            let fork = self.forks.len();
            let choices = decisions(errands).map(|errand| (errand, None)).collect();
            self.forks.push(Fork { adventure, choices });
            self.by_state.entry(state).or_default().push(fork);
            return Destination::Fork(fork);
        }
        match adventure.crawl().outcome() {
            Outcome::Won => Destination::Won,
            Outcome::Playing | Outcome::Dead => Destination::Barred,
        }
    }
}

/// An enemy is one decision, and is fought the cheaper way.
fn decisions(mut errands: Vec<Errand>) -> impl Iterator<Item = Errand> {
    errands.retain(|errand| matches!(errand.price, Price::Health(_)));
    errands.sort_by_key(|errand| (errand.target, errand.price, errand.deed));
    errands.dedup_by(|a, b| a.target == b.target && a.fight.is_some());
    errands.into_iter()
}

fn survive(errand: &Errand, before: &Adventure, budget: &Budget) -> Option<Adventure> {
    let after = errand.run(before, budget)?;
    let lives = |adventure: &Adventure| adventure.crawl().spare_spawns().len();
    (after.crawl().outcome() != Outcome::Dead && lives(&after) == lives(before)).then_some(after)
}
