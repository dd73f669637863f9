//! A run as the Descent sees it: the gifts on offer and taken, the floor below, and the score.

use super::levels::Levels;
use crate::content::gifts::GiftEntry;
use crate::formats::{DescentScore, Origin, PlayerKnowledge};
use crate::generator::{Mode, Order};
use crate::rules::adventure::{self, Adventure, DESCENT_FLOORS, Gift, GiftKind, Outfit};

/// One moment of a run of the Descent.
#[derive(Clone, Copy)]
pub struct Descent<'a> {
    pub adventure: &'a Adventure,
    pub daily: bool,
    levels: &'a Levels,
}

impl<'a> Descent<'a> {
    /// `None` for any other kind of run.
    pub fn of(levels: &'a Levels, adventure: &'a Adventure) -> Option<Self> {
        let &Origin::Descent { daily } = levels.origin() else {
            return None;
        };
        Some(Self {
            adventure,
            daily,
            levels,
        })
    }

    pub fn floors_won(self) -> usize {
        self.adventure.depth() + usize::from(self.adventure.victory().is_some())
    }

    /// Whether he stands in a gateway that has a floor below it.
    pub fn is_at_a_gateway(self) -> bool {
        self.adventure.victory().is_some() && self.floors_won() < DESCENT_FLOORS
    }

    /// Empty unless he is at a gateway.
    pub fn offer(self) -> Vec<&'a GiftEntry> {
        if !self.is_at_a_gateway() {
            return Vec::new();
        }
        let entries: Vec<&GiftEntry> = self.levels.data().gifts().values().collect();
        let gifts: Vec<&Gift> = entries.iter().map(|entry| &entry.gift).collect();
        let places = adventure::offer(&gifts, self.seed(), self.adventure.depth());
        places.into_iter().map(|place| entries[place]).collect()
    }

    /// In the order of the gateways.
    pub fn taken(self) -> impl Iterator<Item = &'a GiftEntry> {
        let keys = self.adventure.progress().arrival.gifts.iter();
        keys.filter_map(move |key| self.levels.data().gifts().get(key))
    }

    /// What he would take through the gateway before any new gift.
    pub fn outfit(self) -> Outfit {
        let crawl = self.adventure.crawl();
        let taken = self.taken().map(|entry| &entry.gift);
        Outfit::at_a_gateway(crawl.hero(), crawl.purse().gold, taken)
    }

    /// What to ask the generator for the hero who goes down with `outfit`.
    pub fn order_below(self, outfit: &Outfit) -> Order {
        let floor = self.adventure.depth() as u32 + 2;
        Order::new(
            self.levels.pack().data.clone(),
            self.seed(),
            Mode::Descent,
            floor,
        )
        .for_hero(outfit.hero.clone(), outfit.gold)
    }

    pub fn score(self, knowledge: &PlayerKnowledge, ironman: bool) -> DescentScore {
        let taken_of = |kind| self.taken().filter(|entry| entry.gift.kind == kind).count() as u8;
        DescentScore {
            seed: self.seed(),
            daily: self.daily,
            ironman,
            floors: self.floors_won(),
            health: self.adventure.crawl().hero().health(),
            undos: knowledge.undos,
            hints: knowledge.hints,
            build: GiftKind::ALL.map(taken_of),
        }
    }

    fn seed(self) -> u64 {
        self.adventure.progress().arrival.seed.number()
    }
}
