//! A board to be won in one turn.

use std::collections::VecDeque;
use std::sync::Arc;

use super::{Edition, HERO_HEALTH, Match, MatchState, Minion, ROWS, Riddle, Side, Terms, home_row};
use crate::rules::player::Player;

impl Riddle {
    pub(super) fn rows(&self) -> [Vec<Minion>; ROWS] {
        let mut rows: [Vec<Minion>; ROWS] = Default::default();
        for (player, cards) in [(Player::One, &self.yours), (Player::Two, &self.theirs)] {
            for &card in cards {
                if let Some(kind) = card.kind.minion() {
                    rows[home_row(player, kind)].push(Minion::ready(card));
                }
            }
        }
        rows
    }
}

impl Match {
    pub fn of_riddle(riddle: Arc<Riddle>) -> Self {
        let theirs = Side {
            hero: None,
            health: riddle.health,
            hero_acted: false,
            mana: 0,
            hand: Vec::new(),
            deck: VecDeque::new(),
        };
        let yours = Side {
            hero: riddle.hero,
            health: HERO_HEALTH,
            mana: riddle.mana,
            hand: riddle.hand.clone(),
            ..theirs.clone()
        };
        let state = MatchState {
            sides: [yours, theirs],
            rows: riddle.rows(),
            turn: Player::One,
            starter: Player::One,
            round: 1,
            edition: Edition::Of2022,
            round_limit: Some(1),
            terms: Terms::default(),
            riddle: Some(riddle),
            ending: None,
        };
        Self { state }
    }

    pub fn is_a_riddle(&self) -> bool {
        self.state.riddle.is_some()
    }

    /// The health that `player` began with.
    pub fn full_health(&self, player: Player) -> u64 {
        match (&self.state.riddle, player) {
            (Some(riddle), Player::Two) => riddle.health,
            _ => HERO_HEALTH,
        }
    }
}
