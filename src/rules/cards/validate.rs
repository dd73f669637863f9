//! Whether a match at a table, and its cards, could have come about.

use super::state::mana_for;
use super::{
    Card, Deck, HERO_HEALTH, Hero, LARGEST_OPENING_HAND, LARGEST_RIDDLE_HAND, Match, MatchState,
    Minion, ROW_LENGTH, Riddle, SMALLEST_DECK, Terms, home_row, owner,
};
use crate::rules::limits::{self, LARGEST_NUMBER, consistent};
use crate::rules::player::{Ending, Player};
use crate::rules::{Impossible, require};

/// The most that a card is printed with.
const LARGEST_PRINTED: u64 = 99;
const LONGEST_MATCH: u32 = 100;
/// More than all the abilities on the table can add to a minion in one round.
const MOST_GAIN_A_ROUND: u64 = 50;

impl MatchState {
    /// Whether this is the match that began as `start`.
    pub fn follows_from(&self, start: &Self) -> bool {
        let is_same = |player: Player| {
            let side = &self.sides[player];
            let at_first = &start.sides[player];
            let drawn = (self.round - start.round) as usize;
            side.hero == at_first.hero
                && side.deck.len() == at_first.deck.len().saturating_sub(drawn)
        };
        self.edition == start.edition
            && self.round_limit == start.round_limit
            && self.terms == start.terms
            && self.riddle == start.riddle
            && Player::BOTH.into_iter().all(is_same)
    }

    pub(super) fn validate(&self) -> Result<(), Impossible> {
        let limit = self.round_limit.ok_or(Impossible::Number)?;
        limits::within(limit, ..=LONGEST_MATCH)?;
        limits::within(self.round, 1..=limit)?;
        consistent(self.ending != Some(Ending::Drawn) || self.round == limit)?;
        self.terms.validate()?;
        if let Some(riddle) = &self.riddle {
            riddle.validate()?;
            consistent(self.turn == Player::One && self.ending != Some(Ending::Drawn))?;
        }
        for player in Player::BOTH {
            let side = &self.sides[player];
            self.validate_side(player)?;
            consistent(side.health > 0 || self.ending == Some(Ending::Won(player.other())))?;
        }
        for (row, minions) in self.rows.iter().enumerate() {
            limits::length(minions, ..=ROW_LENGTH)?;
            for minion in minions {
                self.validate_minion(minion, row)?;
            }
        }
        Ok(())
    }

    fn validate_side(&self, player: Player) -> Result<(), Impossible> {
        let side = &self.sides[player];
        let (most_health, most_mana, most_cards) = match &self.riddle {
            Some(riddle) => {
                let start = Match::of_riddle(riddle.clone());
                let start = start.side(player);
                (start.health, start.mana, start.hand.len())
            }
            None => (
                HERO_HEALTH,
                (1..=self.round).map(mana_for).sum(),
                self.terms.opening_hand + self.round as usize,
            ),
        };
        side.hero.iter().try_for_each(Hero::validate)?;
        limits::within(side.health, ..=most_health)?;
        limits::within(side.mana, ..=most_mana)?;
        limits::length(&side.hand, ..=most_cards)?;
        side.hand
            .iter()
            .chain(&side.deck)
            .try_for_each(Card::validate)
    }

    fn validate_minion(&self, minion: &Minion, row: usize) -> Result<(), Impossible> {
        let card = minion.card;
        let kind = card.kind.minion().ok_or(Impossible::Place)?;
        require(home_row(owner(row), kind) == row, Impossible::Place)?;
        let largest = LARGEST_PRINTED + MOST_GAIN_A_ROUND * u64::from(self.round);
        limits::within(card.mana, ..=LARGEST_PRINTED)?;
        limits::within(card.attack, ..=largest)?;
        limits::within(card.health, 1..=largest)
    }
}

impl Terms {
    pub fn validate(&self) -> Result<(), Impossible> {
        limits::within(self.opening_hand, ..=LARGEST_OPENING_HAND)
    }
}

impl Riddle {
    pub fn validate(&self) -> Result<(), Impossible> {
        limits::within(self.mana, ..=u64::from(LARGEST_NUMBER))?;
        limits::within(self.health, 1..=u64::from(LARGEST_NUMBER))?;
        limits::length(&self.hand, ..=LARGEST_RIDDLE_HAND)?;
        self.hero.iter().try_for_each(Hero::validate)?;
        for card in self.yours.iter().chain(&self.theirs) {
            require(card.kind.minion().is_some(), Impossible::Place)?;
            card.validate()?;
        }
        for row in self.rows() {
            limits::length(&row, ..=ROW_LENGTH)?;
        }
        self.hand.iter().try_for_each(Card::validate)
    }
}

impl Deck {
    pub fn validate(&self) -> Result<(), Impossible> {
        self.hero.validate()?;
        limits::length(&self.cards, SMALLEST_DECK..)?;
        self.cards.iter().try_for_each(Card::validate)
    }
}

impl Card {
    /// For a card as it is printed, off the table.
    pub fn validate(&self) -> Result<(), Impossible> {
        let least_health = u64::from(self.kind.minion().is_some());
        limits::within(self.mana, ..=LARGEST_PRINTED)?;
        limits::within(self.attack, ..=LARGEST_PRINTED)?;
        limits::within(self.health, least_health..=LARGEST_PRINTED)
    }
}

impl Hero {
    pub fn validate(&self) -> Result<(), Impossible> {
        limits::within(self.mana, ..=u64::from(LARGEST_NUMBER))
    }
}
