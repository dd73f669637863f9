//! Playing a replay back, to watch it or to check it.

use std::path::Path;

use super::playthrough::Game;
use super::saving::{REPLAY, read_replay};
use crate::content::files::{self, Files};
use crate::formats::{Replay, ReplayEnd, Unreadable};
use crate::narration::InWords;

/// A file that is no replay, or one whose start cannot be trusted.
#[derive(Debug, thiserror::Error)]
#[error("{file} is not a replay that can be played: {why}{}", or_else(.why))]
pub struct CannotPlay {
    file: String,
    why: Unreadable,
}

fn or_else(why: &Unreadable) -> &'static str {
    match why {
        Unreadable::Damaged => ", or is another kind of file",
        _ => "",
    }
}

/// Where a replay stops agreeing with the rules.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the replay parts from the record at move {at}: {why}")]
pub struct Desync {
    /// Counted from 1.
    pub at: usize,
    why: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Cause {
    #[error("the record is damaged from here on")]
    Damaged,
    #[error("it is refused. {0}")]
    Refused(String),
    #[error("it leads to a different state")]
    DifferentState,
}

/// A replay, and the game as it stands at one of its moves.
pub struct Playback {
    replay: Replay,
    game: Game,
    desync: Option<Desync>,
}

impl Playback {
    /// `path` is a replay, or the folder of a saved run.
    pub fn open(files: &dyn Files, path: &Path) -> Result<Self, CannotPlay> {
        let file = if files.is_folder(path) {
            path.join(REPLAY)
        } else {
            path.to_owned()
        };
        Self::of(&files::shown(&file), read_replay(files, &file))
    }

    pub fn read(name: &str, bytes: &[u8]) -> Result<Self, CannotPlay> {
        Self::of(&files::shown(Path::new(name)), Replay::read(bytes))
    }

    fn of(file: &str, replay: Result<Replay, Unreadable>) -> Result<Self, CannotPlay> {
        let replay = replay.map_err(|why| CannotPlay {
            file: file.into(),
            why,
        })?;
        Ok(Self {
            game: Game::new(replay.start.clone()),
            replay,
            desync: None,
        })
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// How many moves have been played.
    pub fn position(&self) -> usize {
        self.game.recorded()
    }

    pub fn len(&self) -> usize {
        self.replay.entries.len()
    }

    /// Known once the playback has come to it.
    pub fn desync(&self) -> Option<&Desync> {
        self.desync.as_ref()
    }

    /// Plays one more move. `false` at the end, or where the record cannot be followed.
    pub fn step(&mut self) -> bool {
        let position = self.position();
        let is_at_the_end = position == self.len() && self.replay.end == ReplayEnd::Nothing;
        let is_at_the_desync = self
            .desync
            .as_ref()
            .is_some_and(|desync| desync.at == position + 1);
        if is_at_the_end || is_at_the_desync {
            return false;
        }
        let Err(why) = self.play_next() else {
            return true;
        };
        self.desync = Some(Desync {
            at: position + 1,
            why,
        });
        self.seek(position);
        false
    }

    /// Goes as near to `position` as the record allows.
    pub fn seek(&mut self, position: usize) {
        if position < self.position() {
            self.game = Game::new(self.replay.start.clone());
        }
        while self.position() < position && self.step() {}
    }

    /// Plays every move, and says how that went.
    pub fn verify(&mut self) -> String {
        self.seek(usize::MAX);
        match (self.desync(), self.len()) {
            (Some(desync), _) => desync.to_string(),
            (None, 1) => "the replay agrees with the record for its 1 move".into(),
            (None, moves) => {
                format!("the replay agrees with the record for all of its {moves} moves")
            }
        }
    }

    fn play_next(&mut self) -> Result<(), Cause> {
        let next = self
            .replay
            .entries
            .get(self.position())
            .ok_or(Cause::Damaged)?;
        let check = next.check.ok_or(Cause::Damaged)?;
        self.game.cues_mut().beats.clear();
        self.game.cues_mut().on_the_map.clear();
        self.game
            .apply(next.entry.clone())
            .map_err(|refusal| Cause::Refused(refusal.in_words()))?;
        // Nobody saves these, so they would only pile up.
        self.game.take_unsaved();
        if self.game.run().fingerprint().value() == check {
            Ok(())
        } else {
            Err(Cause::DifferentState)
        }
    }
}
