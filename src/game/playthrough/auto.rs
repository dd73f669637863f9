//! The built-in player's moves: for the other side, and for the hero when he asks.

use super::Game;
use crate::content::moves::Rank;
use crate::formats::Entry;
use crate::game::request::Refusal;
use crate::players::{self, exact};
use crate::rules::adventure::Command;
use crate::rules::player::Player;

impl Game {
    /// Plays for the computer until a person has to choose.
    pub fn let_the_computer_play(&mut self) {
        while self.is_in_encounter() && !self.is_a_persons_turn() {
            self.play_all(players::next_in(&self.run), false);
        }
    }

    /// Plays the hero's `first` commands, and leaves the rest of the encounter to the built-in player.
    /// In an exact encounter that gives the answer away, so it counts as a hint.
    pub(super) fn finish_with(&mut self, first: Vec<Command>) -> Result<(), Refusal> {
        if self.adventure().is_some() && self.run.contest().is_some_and(exact::is_exact) {
            self.apply(Entry::Hint)?;
        }
        self.play_all(first, self.is_auto_a_decision());
        while self.is_in_encounter() {
            self.play_all(players::next_in(&self.run), false);
        }
        // Whoever asks for this wants the result, not the show.
        self.cues.keep_only_the_last_beat();
        Ok(())
    }

    pub(super) fn way(&self, rank: Rank) -> Result<Vec<Command>, Refusal> {
        let ways = self.adventure().and_then(players::ways);
        let way = ways.as_ref().and_then(|ways| ways.get(rank));
        way.map(<[Command]>::to_vec).ok_or(Refusal::NoSuchWay)
    }

    fn is_a_persons_turn(&self) -> bool {
        let Some(contest) = self.run.contest() else {
            return true;
        };
        match contest.chooser() {
            Some(Player::One) => true,
            Some(Player::Two) => self.has_two_players(),
            None => false,
        }
    }

    fn play_all(&mut self, commands: Vec<Command>, mut is_a_decision: bool) {
        for command in commands {
            let entry = if std::mem::take(&mut is_a_decision) {
                Entry::Decide(command)
            } else {
                Entry::Play(command)
            };
            self.apply(entry)
                .expect("the built-in player makes only legal moves");
        }
    }
}
