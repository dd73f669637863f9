//! What is agreed before a match, besides the decks.

use super::{Card, SMALLEST_DECK};

pub const LARGEST_OPENING_HAND: usize = SMALLEST_DECK;

/// The terms of a match. The default ones are GwentStone's own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Terms {
    /// The cards that each player draws before the first round's own.
    pub opening_hand: usize,
    /// How well the computer plays for player two. No rule looks at it.
    pub opponent: Strength,
}

impl Terms {
    /// Sees that an opening hand has one of the cheapest cards of its shuffled `deck`, since the
    /// first round gives only 1 mana.
    pub(super) fn assure_a_first_play(self, deck: &mut [Card]) {
        let cheapest = (0..deck.len()).min_by_key(|&place| deck[place].mana);
        if let Some(place) = cheapest.filter(|&place| (1..=place).contains(&self.opening_hand)) {
            deck.swap(0, place);
        }
    }
}

/// How well the computer plays cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Strength {
    Random,
    #[default]
    Smart,
    Expert,
}
