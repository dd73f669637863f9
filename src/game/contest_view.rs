//! Which contest is shown, and to whom.

use super::playthrough::Game;
use crate::rules::adventure::Contest;
use crate::rules::player::Player;

/// What the front ends show of a contest that the rules themselves do not keep.
#[derive(Default)]
pub struct ContestView {
    /// A contest that has ended on the map, until the player has seen how.
    finished: Option<Contest>,
    /// Which of two players is at the keyboard.
    seated: Option<Player>,
}

impl ContestView {
    /// The open contest, or one that has just ended.
    pub fn contest<'a>(&'a self, game: &'a Game) -> Option<&'a Contest> {
        self.finished.as_ref().or(game.run().contest())
    }

    /// Whose hand or plan may be shown. `None` while two players change places.
    pub fn viewer(&self, game: &Game) -> Option<Player> {
        if !game.has_two_players() {
            return Some(Player::One);
        }
        let chooser = self.contest(game)?.chooser();
        if self.seated == chooser {
            chooser
        } else {
            None
        }
    }

    pub fn after_a_move(&mut self, game: &Game) {
        self.finished = match game.run().contest() {
            Some(_) => None,
            None => game.cues().beats.last().map(|beat| beat.contest.clone()),
        };
    }

    pub fn seat(&mut self, player: Player) {
        self.seated = Some(player);
    }

    pub fn dismiss_finished(&mut self) {
        self.finished = None;
    }
}
