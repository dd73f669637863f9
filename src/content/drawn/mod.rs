//! Levels drawn inside tests.

pub(super) mod random;

use std::sync::Arc;

use proptest::test_runner::{Config as ProptestConfig, RngSeed};

use super::moves::{self, Word};
use super::pack::Loaded;
use super::party::PartyData;
use super::{Pack, Problems, Source};
use crate::rules::adventure::{Adventure, Level, Seed};
use crate::rules::battle::{Order, Setup, Tactics};
use crate::rules::crawl::{Command, Crawl, Direction};
pub use random::{perilous, tiny};

/// Two floors with every rule of the depths, all within a few steps.
pub const EVERY_RULE: &str = include_str!("../../../tests/levels/every-rule.txt");

pub fn pack(text: &str) -> Pack {
    Pack::of_one(Source::new("drawn.txt", text))
}

pub fn load(text: &str) -> Result<Loaded, Problems> {
    pack(text).load(0)
}

pub fn drawn_level(text: &str) -> Arc<Level> {
    load(text)
        .unwrap_or_else(|problems| panic!("{problems}"))
        .level
}

pub fn adventure(text: &str) -> Adventure {
    Adventure::begin(drawn_level(text), Seed::Fallback(0), 0)
}

/// The same cases on every run, and no files left behind. `PROPTEST_CASES` asks for more.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn crawl(text: &str) -> Crawl {
    adventure(text).crawl().clone()
}

/// Every command that the map knows, for shops of up to two wares.
pub fn every_command() -> Vec<Command> {
    let aimed = Direction::ALL
        .into_iter()
        .flat_map(|towards| [Command::Step(towards), Command::Cast(Some(towards))]);
    aimed
        .chain([
            Command::Cast(None),
            Command::Rest,
            Command::Swap,
            Command::Yield,
            Command::Buy(0),
            Command::Buy(1),
        ])
        .collect()
}

/// The commands that `words` spell.
pub fn commands(words: &str) -> Vec<Command> {
    let command = |word| match word {
        Word::Crawl(command) => command,
        _ => panic!("`{word}` is not a move on the map"),
    };
    let words = moves::parse(words).unwrap();
    words.into_iter().map(command).collect()
}

impl PartyData {
    /// A battle by itself: everyone at level 1, with no escape or items.
    pub fn battle(&self, allies: &[usize], enemies: &[usize], order: Order) -> Setup {
        Setup {
            allies: self.side(allies, 1),
            enemies: self.side(enemies, 1),
            items: Vec::new(),
            order,
            may_escape: false,
            tactics: Tactics::Dice,
        }
    }
}
