//! Seeded towers for the tests and benchmarks, each with moves that win it and no health to spare for them.

mod builder;
mod legend;
mod rooms;

use super::anneal::improve;
use super::moves::Played;
use crate::content::moves::Word;
use crate::content::{Pack, Source};
use crate::rules::adventure::{Adventure, Command, Seed};
use crate::rules::crawl::Outcome;
use crate::rules::dice::Dice;
use crate::solver::budget::Budget;
use builder::Blueprint;
pub use legend::Flavour;

const PLENTY: u32 = 100_000;
/// The potions on the builder's route hold this many times the hero's health.
const REFILLS: u32 = 3;

/// A level, and the proof that it can be won.
pub struct Tower {
    blueprint: Blueprint,
    health: u32,
    proof: Vec<Word>,
}

impl Tower {
    /// With just the health that its builder's route needs.
    pub fn new(flavour: Flavour, floors: u8, seed: u64) -> Self {
        let mut dice = Dice::mixed([flavour as u64, floors.into(), seed]);
        loop {
            if let Some(tower) = Self::of(Blueprint::draw(flavour, floors, &mut dice)) {
                return tower;
            }
        }
    }

    /// `None` if the builder's route does not work out.
    fn of(blueprint: Blueprint) -> Option<Self> {
        let start = Played::begin(&begin(&text(&blueprint, PLENTY)));
        let played = start.follow(&blueprint.route, &Budget::new(u64::MAX))?;
        let mut tower = Self {
            blueprint,
            health: PLENTY,
            proof: Vec::new(),
        };
        tower.tighten(played.moves);
        Some(tower)
    }

    /// The same tower, with no health to spare for the best route that two climbs of this many `states` find.
    pub fn tightened(mut self, states: u64) -> Self {
        for _ in 0..2 {
            self.tighten(improve(&self.start(), &self.proof, &Budget::new(states)));
        }
        self
    }

    /// Leaves the hero the least health, and the smallest potions, with which `proof` wins. It must win as things are.
    fn tighten(&mut self, proof: Vec<Word>) {
        self.proof = proof;
        let mut too_little = 0;
        while too_little + 1 < self.health {
            let health = too_little.midpoint(self.health);
            if wins(begin(&text(&self.blueprint, health)), &self.proof) {
                self.health = health;
            } else {
                too_little = health;
            }
        }
    }

    /// As a level file.
    pub fn text(&self) -> String {
        text(&self.blueprint, self.health)
    }

    pub(super) fn start(&self) -> Adventure {
        begin(&self.text())
    }

    #[cfg(test)]
    pub(super) fn proof(&self) -> &[Word] {
        &self.proof
    }
}

fn text(blueprint: &Blueprint, health: u32) -> String {
    blueprint.text(health, REFILLS * health / blueprint.potions.max(1))
}

fn begin(text: &str) -> Adventure {
    let loaded = Pack::of_one(Source::new("tower.txt", text)).load(0);
    let level = loaded.unwrap_or_else(|problems| panic!("{problems}")).level;
    Adventure::begin(level, Seed::Fallback(0), 0)
}

pub fn wins(mut adventure: Adventure, moves: &[Word]) -> bool {
    let is_allowed = |word: &Word| match *word {
        Word::Crawl(command) => adventure.play(&Command::Crawl(command)).is_ok(),
        Word::Auto | Word::OtherWay(_) | Word::Undo => false,
    };
    moves.iter().all(is_allowed) && adventure.crawl().outcome() == Outcome::Won
}
