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

const PLENTY: u32 = 900_000;
/// How much of what the builder's route costs is given back by its potions.
const PERCENT_HEALED: u32 = 75;

/// A level, and the proof that it can be won.
pub struct Tower {
    blueprint: Blueprint,
    health: u32,
    potion: u32,
    proof: Vec<Word>,
}

impl Tower {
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
        let start = Played::begin(&begin(&blueprint.text(PLENTY, 0)));
        let played = start.follow(&blueprint.route, &Budget::new(u64::MAX))?;
        let wounds = played.crawl().hero().fighter.health.missing();
        let healed = wounds.share(PERCENT_HEALED, 100).approximate() as u32;
        let mut tower = Self {
            potion: healed / blueprint.potions.max(1),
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

    /// Leaves the hero the least health with which `proof` wins. It must win as things are.
    fn tighten(&mut self, proof: Vec<Word>) {
        self.proof = proof;
        let mut too_little = 0;
        while too_little + 1 < self.health {
            let health = too_little.midpoint(self.health);
            if wins(
                begin(&self.blueprint.text(health, self.potion)),
                &self.proof,
            ) {
                self.health = health;
            } else {
                too_little = health;
            }
        }
    }

    pub fn text(&self) -> String {
        self.blueprint.text(self.health, self.potion)
    }

    pub fn start(&self) -> Adventure {
        begin(&self.text())
    }

    #[cfg(test)]
    pub fn proof(&self) -> &[Word] {
        &self.proof
    }
}

fn begin(text: &str) -> Adventure {
    let loaded = Pack::of_one(Source::new("tower.txt", text)).load(0);
    let level = loaded.unwrap_or_else(|problems| panic!("{problems}")).level;
    Adventure::begin(level, Seed::Fallback(0), 0)
}

pub fn wins(mut adventure: Adventure, moves: &[Word]) -> bool {
    let is_allowed = |word: &Word| match *word {
        Word::Crawl(command) => adventure.play(&Command::Crawl(command)).is_ok(),
        Word::Auto | Word::Undo => false,
    };
    moves.iter().all(is_allowed) && adventure.crawl().outcome() == Outcome::Won
}
