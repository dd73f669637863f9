//! Playing a record back: to watch it, to check it, or to pick a saved run up again.

use std::path::Path;

use super::Game;
use crate::content::{Problems, files};
use crate::formats::record::{Checked, Header, Replay, Unreadable, VERSION};
use crate::game::saver::{Destination, Journal};
use crate::game::saves::{self, CannotOpen, Opened, REPLAY};
use crate::narration::Tone;

#[derive(Debug, thiserror::Error)]
pub enum CannotPlay {
    #[error("{0} is not a replay that can be played: {1}")]
    Unreadable(String, Unreadable),
    #[error("the levels in this replay cannot be loaded:\n{0}")]
    Levels(Problems),
}

/// Where a replay stops agreeing with the rules.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the replay parts from the record at move {at}: {why}")]
pub struct Desync {
    /// Counted from 1.
    pub at: usize,
    why: String,
}

pub struct Playback {
    replay: Replay,
    start: Game,
    game: Game,
    desync: Option<Desync>,
}

impl Playback {
    /// `path` is a replay, or the folder of a saved run.
    pub fn open(path: &Path) -> Result<Self, CannotPlay> {
        let file = if path.is_dir() {
            path.join(REPLAY)
        } else {
            path.to_owned()
        };
        Self::new(
            Replay::read(&file).map_err(|why| CannotPlay::Unreadable(files::shown(&file), why))?,
        )
    }

    fn new(replay: Replay) -> Result<Self, CannotPlay> {
        let start = Game::restore(replay.header.start.clone(), replay.header.pack.clone())
            .map_err(CannotPlay::Levels)?;
        Ok(Self {
            replay,
            game: start.clone(),
            start,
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
        let at = self.position() + 1;
        let why = match self.replay.entries.get(at - 1) {
            _ if self.desync.as_ref().is_some_and(|desync| desync.at == at) => {
                return false;
            }
            None if self.replay.is_cut_short => "the record is damaged from here on".into(),
            None => return false,
            Some((Checked { entry, check }, _)) => match self.game.apply(entry.clone()) {
                Err(denied) => format!("it is refused. {denied}"),
                Ok(())
                    if self
                        .game
                        .take_unsaved()
                        .pop()
                        .is_some_and(|played| played.check == *check) =>
                {
                    self.game.take_beats();
                    return true;
                }
                Ok(()) => "it leads to a different state".into(),
            },
        };
        self.desync = Some(Desync { at, why });
        self.seek(at - 1);
        false
    }

    /// Goes as near to `position` as the record allows.
    pub fn seek(&mut self, position: usize) {
        if position < self.position() {
            self.game = self.start.clone();
        }
        while self.position() < position && self.step() {}
    }

    /// The length of the file up to the end of the last move played.
    fn bytes_played(&self) -> u64 {
        self.position()
            .checked_sub(1)
            .map_or(self.replay.header_length, |last| {
                self.replay.entries[last].1
            })
    }
}

impl Game {
    /// A new replay that starts from this moment.
    pub(super) fn journal(&self) -> Journal {
        Journal::Begin(Box::new(Header {
            version: VERSION,
            start: self.snapshot(),
            pack: self.pack().clone(),
        }))
    }

    /// Picks up the run saved in `folder`, and gives where and how to go on saving it.
    ///
    /// The snapshot is the authority. The replay adds the undo history and the log if it leads to the
    /// same place, and any moves that it has beyond it; with no snapshot left, it is the run.
    pub(super) fn resume(folder: &Path) -> Result<(Self, Destination, Journal), CannotOpen> {
        let Opened {
            folder,
            snapshot,
            replay,
            mut notices,
        } = saves::open(folder)?;
        let mut playback = replay.and_then(|replay| Playback::new(replay).ok());
        let replay_agrees =
            playback
                .as_mut()
                .zip(snapshot.as_ref())
                .is_some_and(|(playback, (snapshot, _))| {
                    playback.seek(snapshot.moves);
                    playback.game.snapshot() == *snapshot
                });
        let restored = snapshot
            .filter(|_| !replay_agrees)
            .and_then(|(snapshot, pack)| Self::restore(snapshot, pack?).ok());
        let (mut game, journal) = match (restored, playback) {
            (Some(game), _) => {
                notices.push(
                    "The list of moves no longer fits the save, so undo starts from here.".into(),
                );
                let journal = game.journal();
                (game, journal)
            }
            (None, Some(mut playback)) => {
                playback.seek(usize::MAX);
                let journal = Journal::After(playback.bytes_played());
                (playback.game, journal)
            }
            (None, None) => return Err(CannotOpen::Damaged(folder.path)),
        };
        game.take_clash();
        game.say(Tone::Notice.says("The run continues."));
        notices
            .into_iter()
            .for_each(|notice| game.say(Tone::Notice.says(notice)));
        Ok((game, Destination::Resumed(folder), journal))
    }
}
