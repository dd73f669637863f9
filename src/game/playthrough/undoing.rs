//! What undo and redo mean: a move on the map, or a decision within a contest.

use super::Game;
use crate::formats::Entry;
use crate::game::decisions::Decisions;
use crate::game::request::Refusal;
use crate::narration::{self, Tone};
use crate::rules::adventure::{Command, Contest, Run};
use crate::rules::crawl;

const TOOK_BACK: &str = "Took back a move.";

impl Game {
    /// How a command of a person's is recorded.
    pub(super) fn entry_for(&self, command: Command) -> Entry {
        let is_a_decision = match command {
            Command::Contest(_) => true,
            Command::Crawl(crawl::Command::Step(towards)) => self.adventure().is_some_and(|run| {
                let walk = run.crawl().walk(run.crawl().at(), towards);
                matches!(walk, Ok(crawl::Walk::Challenge(..)))
            }),
            _ => false,
        };
        if is_a_decision {
            Entry::Decide(command)
        } else {
            Entry::Play(command)
        }
    }

    /// On the map, a contest that `auto` plays from its start stays one move with the step into it.
    pub(super) fn is_auto_a_decision(&self) -> bool {
        let has_decided = self.history.decisions().is_some_and(|it| it.past() > 0);
        has_decided || self.run.arena().is_some()
    }

    /// What an undo would be now.
    pub(super) fn entry_for_undo(&self) -> Result<Entry, Refusal> {
        if self.ironman {
            return Err(Refusal::Ironman);
        }
        match self.history.decisions().map(|decisions| decisions.ago(1)) {
            Some(Some(before)) if self.has_changed_seats_since(before) => Err(Refusal::TurnIsOver),
            Some(Some(_)) => Ok(Entry::TakeBack),
            _ if self.history.past() == 0 => Err(Refusal::NothingToUndo),
            Some(None) if self.run.contest().is_some() => Err(Refusal::FirstDecision),
            _ => Ok(Entry::Undo),
        }
    }

    /// The entry holds how far it goes, so that a replay does not depend on what counts as a deed.
    pub(super) fn entry_for_rewind(&self) -> Result<Entry, Refusal> {
        match self.history.moves_to_rewind() {
            _ if self.ironman => Err(Refusal::Ironman),
            None if self.run.arena().is_some() => Err(Refusal::NoMapToLeaveFor),
            None => Err(Refusal::NothingToRewind),
            Some(1) => Ok(Entry::Undo),
            Some(moves) => Ok(Entry::Rewind(moves as u32)),
        }
    }

    pub(super) fn can_redo(&self) -> bool {
        self.history.future() > 0 || self.history.decisions().is_some_and(Decisions::can_redo)
    }

    /// Takes back `moves` on the map as one undo, with the whole of any contest that they began.
    pub(super) fn undo(&mut self, moves: usize) -> Result<(), Refusal> {
        if self.ironman {
            return Err(Refusal::Ironman);
        }
        let told = match self.history.decisions().and(self.run.contest()) {
            _ if moves != 1 => format!("Took back {moves} moves."),
            Some(left) => narration::left_contest(left),
            None => TOOK_BACK.into(),
        };
        let before = self.history.go_back(moves);
        self.go_to(before.ok_or(Refusal::NothingToUndo)?);
        self.knowledge.undos += 1;
        self.say(Tone::Notice.says(told));
        Ok(())
    }

    pub(super) fn take_back(&mut self) -> Result<(), Refusal> {
        self.entry_for_undo()?;
        let before = self.history.decisions_mut().and_then(Decisions::undo);
        self.run = before.ok_or(Refusal::NothingToUndo)?;
        self.knowledge.undos += 1;
        self.say(Tone::Notice.says(TOOK_BACK));
        Ok(())
    }

    pub(super) fn redo(&mut self) -> Result<(), Refusal> {
        let decided = self.history.decisions_mut().and_then(Decisions::redo);
        let after = decided.or_else(|| self.history.redo());
        self.go_to(after.ok_or(Refusal::NothingToRedo)?);
        self.say(Tone::Notice.says("Made the move again."));
        Ok(())
    }

    /// Going back past that would show one of two players the other's hand, or let him answer a plan that he has seen.
    fn has_changed_seats_since(&self, before: &Run) -> bool {
        let chooser = |run: &Run| run.contest().and_then(Contest::chooser);
        self.has_two_players() && chooser(before) != chooser(&self.run)
    }
}
