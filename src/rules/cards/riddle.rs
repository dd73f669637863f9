//! A board to be won in one turn.

use std::collections::VecDeque;
use std::sync::Arc;

use super::{
    Card, Edition, HERO_HEALTH, Hero, Match, MatchState, Minion, ROWS, Side, Terms, home_row,
};
use crate::rules::player::Player;

pub const LARGEST_RIDDLE_HAND: usize = 20;

/// Player one must take all of player two's `health` before he ends his turn.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Riddle {
    pub mana: u64,
    pub health: u64,
    /// The minions on the table. Each stands in the row of its kind, from the left in this order.
    pub yours: Vec<Card>,
    pub theirs: Vec<Card>,
    pub hand: Vec<Card>,
    pub hero: Option<Hero>,
}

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
