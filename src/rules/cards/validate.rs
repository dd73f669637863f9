//! Whether a match at a table, and its cards, could have come about.

use super::state::mana_for;
use super::{Card, Deck, HERO_HEALTH, Hero, MatchState, Minion, ROW_LENGTH, Side, home_row, owner};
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
            && Player::BOTH.into_iter().all(is_same)
    }

    pub(super) fn validate(&self) -> Result<(), Impossible> {
        let limit = self.round_limit.ok_or(Impossible::Number)?;
        limits::within(limit, ..=LONGEST_MATCH)?;
        limits::within(self.round, 1..=limit)?;
        consistent(self.ending != Some(Ending::Drawn) || self.round == limit)?;
        for player in Player::BOTH {
            let side = &self.sides[player];
            self.validate_side(side)?;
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

    fn validate_side(&self, side: &Side) -> Result<(), Impossible> {
        side.hero.validate()?;
        limits::within(side.health, ..=HERO_HEALTH)?;
        limits::within(side.mana, ..=(1..=self.round).map(mana_for).sum::<u64>())?;
        limits::length(&side.hand, ..=self.round as usize)?;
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

impl Deck {
    pub fn validate(&self, fewest_cards: usize) -> Result<(), Impossible> {
        self.hero.validate()?;
        limits::length(&self.cards, fewest_cards..)?;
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
