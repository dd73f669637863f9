//! Who and what travels with the hero: allies, the pack, and his cards.

use super::{DeckEdit, Refusal};
use crate::rules::battle::{Ability, Fighter, MAX_PER_SIDE};
use crate::rules::cards::{Card, Deck, Hero, SMALLEST_DECK};
use crate::rules::require;

/// All that travels with the hero besides his own gear.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Company {
    pub party: Vec<Fighter>,
    pub items: Vec<Ability>,
    pub collection: Option<Collection>,
}

impl Company {
    /// The hero takes one place on his side.
    pub fn is_full(&self) -> bool {
        self.party.len() + 1 >= MAX_PER_SIDE
    }

    /// The first of `candidates` who is not in the party yet, or else the first of all.
    pub fn recruit<'a>(&self, candidates: &'a [Fighter]) -> &'a Fighter {
        let is_new = |candidate: &&Fighter| {
            self.party
                .iter()
                .all(|ally| ally.profile.name != candidate.profile.name)
        };
        candidates.iter().find(is_new).unwrap_or(&candidates[0])
    }

    pub(super) fn rested(&self) -> Self {
        let mut rested = self.clone();
        for ally in &mut rested.party {
            ally.health.fill();
        }
        rested
    }
}

/// Every card that the hero owns: those in the deck, and the spares.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Collection {
    pub deck: Deck,
    pub spares: Vec<Card>,
    /// The heroes that can lead the deck.
    pub heroes: Vec<Hero>,
}

impl Collection {
    pub(super) fn check(&self, edit: DeckEdit) -> Result<(), Refusal> {
        match edit {
            DeckEdit::PutIn(card) => require(self.spares.contains(&card), Refusal::NothingToDo),
            DeckEdit::Lead(hero) => require(self.heroes.contains(&hero), Refusal::NothingToDo),
            DeckEdit::TakeOut(card) => {
                require(self.deck.cards.contains(&card), Refusal::NothingToDo)?;
                require(self.deck.cards.len() > SMALLEST_DECK, Refusal::DeckTooSmall)
            }
        }
    }

    pub(super) fn edit(&mut self, edit: DeckEdit) {
        match edit {
            DeckEdit::PutIn(card) => transfer(card, &mut self.spares, &mut self.deck.cards),
            DeckEdit::TakeOut(card) => transfer(card, &mut self.deck.cards, &mut self.spares),
            DeckEdit::Lead(hero) => self.deck.hero = hero,
        }
    }
}

fn transfer(card: Card, from: &mut Vec<Card>, to: &mut Vec<Card>) {
    if let Some(place) = from.iter().position(|&owned| owned == card) {
        to.push(from.remove(place));
    }
}
