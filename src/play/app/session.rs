//! A game with what goes on round it: saving, scores, watching its files, and the solver.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::content::{Book, Problems, files};
use crate::narration::{Line, Tone, counted};
use crate::play::errands::Errand;
use crate::play::watch::{Revision, Watch, validate};
use crate::play::{Beat, Game, Post, Wake};
use crate::rules::adventure::{Adventure, Contest, Run};
use crate::rules::crawl::Pos;
use crate::rules::player::Player;
use crate::store::Home;
use crate::store::record::{Entry, Origin};
use crate::store::saver::{Destination, Journal, News, Saver, Update};
use crate::store::saves::CannotOpen;
use crate::store::scores::{Descent, LevelScore, Scores};

pub struct Session {
    pub game: Game,
    /// A contest that has ended on the map, until the player has seen how.
    pub finished: Option<Contest>,
    pub beats: Vec<Beat>,
    /// Which of two players is at the keyboard.
    pub seated: Option<Player>,
    pub hinted: Option<Pos>,
    pub file_problems: Option<Problems>,
    post: Post,
    /// The saver and the watch start with the first save, so that the first frame does not wait for them.
    unstarted: Option<(Destination, Journal, Result<Book, Problems>)>,
    saver: Option<Saver>,
    _watch: Option<Watch>,
    hint: Option<Errand>,
    verdict: Option<Errand>,
}

impl Drop for Session {
    fn drop(&mut self) {
        // A run that was never shown is not saved: it would only push the last one out of `continue`.
        if self.unstarted.is_none() && !std::thread::panicking() {
            self.save();
        }
    }
}

impl Session {
    pub fn begin(mut game: Game, home: &Home, post: Post) -> Self {
        game.log_warnings();
        let (journal, files) = (game.journal(), Ok(Book::clone(game.book())));
        Self::new(
            game,
            (Destination::New(home.data.clone()), journal, files),
            post,
        )
    }

    /// Also gives the level's files, if they are good and have changed since the save.
    pub fn resume(folder: &Path, post: Post) -> Result<(Self, Option<Arc<Book>>), CannotOpen> {
        let (game, destination, journal) = Game::resume(folder)?;
        let files =
            path_of(&game).map_or_else(|| Err(Problems::default()), |path| files::open(&path));
        let has_changed = files
            .as_ref()
            .is_ok_and(|files| !files.has_same_text(game.book(), ..));
        let newer = has_changed
            .then(|| validate(files.clone()).ok())
            .flatten()
            .map(|(book, _)| book);
        Ok((Self::new(game, (destination, journal, files), post), newer))
    }

    fn new(
        mut game: Game,
        unstarted: (Destination, Journal, Result<Book, Problems>),
        post: Post,
    ) -> Self {
        // The computer may be first to act, or may have been cut off in the middle of its turn.
        game.answer(false);
        Self {
            beats: game.take_beats(),
            game,
            finished: None,
            seated: None,
            hinted: None,
            file_problems: None,
            post,
            unstarted: Some(unstarted),
            saver: None,
            _watch: None,
            hint: None,
            verdict: None,
        }
    }

    pub fn is_searching(&self) -> bool {
        self.hint.is_some() || self.verdict.is_some()
    }

    /// Changes the game, and deals with what follows from that.
    pub fn play(&mut self, home: &Home, change: impl FnOnce(&mut Game)) {
        let standing = |game: &Game| {
            game.adventure()
                .map(|adventure| (adventure.depth(), adventure.victory().is_some()))
        };
        let (moves, before) = (self.game.recorded(), standing(&self.game));
        change(&mut self.game);
        if self.game.recorded() == moves {
            return;
        }
        self.hint = None;
        self.hinted.take_if(|&mut pos| {
            self.game
                .adventure()
                .is_none_or(|adventure| adventure.crawl().tile(pos).is_floor())
        });
        self.beats = self.game.take_beats();
        self.finished = self
            .beats
            .last()
            .filter(|_| self.game.run().contest().is_none())
            .map(|beat| beat.contest.clone());
        if standing(&self.game) != before {
            self.hinted = None;
            self.record_score(home);
        }
    }

    pub fn ask_for_hint(&mut self) {
        let Some(adventure) = self
            .game
            .adventure()
            .filter(|adventure| adventure.open().is_none())
            .cloned()
        else {
            return self.game.say(
                Tone::Notice
                    .says("Hints are for the map. Here, the built-in player can take over."),
            );
        };
        if self.hint.is_none() && self.game.apply(Entry::Hint).is_ok() {
            self.hint = Some(Errand::hint(
                adventure,
                self.game.timeline().clone(),
                &self.post,
            ));
        }
    }

    pub fn save(&mut self) {
        let entries = self.game.take_unsaved();
        match self.unstarted.take() {
            None if entries.is_empty() => return,
            None => {}
            Some((destination, journal, files)) => {
                let post = self.post.clone();
                self.saver = Some(Saver::start(destination, journal, move |news| {
                    post(Wake::Saver(news))
                }));
                self._watch =
                    path_of(&self.game).map(|path| Watch::start(path, files, self.post.clone()));
            }
        }
        if let Some(saver) = &self.saver {
            saver.send(Update {
                entries,
                snapshot: self.game.snapshot(),
                book: self.game.book().clone(),
                about: about(&self.game),
            });
        }
    }

    /// Gives `true` if the level has started over.
    pub fn wake(&mut self, wake: Wake) -> bool {
        let line = match wake {
            Wake::Revised(path, revision) => {
                return path_of(&self.game) == Some(path) && self.revise(revision);
            }
            Wake::Solved(ticket, line, pos) => {
                let Some(errand) = [&mut self.hint, &mut self.verdict]
                    .into_iter()
                    .find(|errand| errand.as_ref().is_some_and(|errand| errand.holds(&ticket)))
                else {
                    return false;
                };
                (*errand, self.hinted) = (None, pos);
                line
            }
            Wake::Saver(news) => word_news(&news),
            Wake::CannotWatch(error) => Tone::Notice.says(format!(
                "The level will not reload as it is edited: {error}."
            )),
            Wake::Odds(..) => return false,
        };
        self.game.say(line);
        false
    }

    /// Takes a new version of the files. Gives `true` if the level has started over.
    pub fn revise(&mut self, revision: Revision) -> bool {
        let (book, warnings) = match revision {
            Ok(revised) => revised,
            Err(problems) => {
                let count = counted(problems.shown().len(), "problem");
                self.game.say(Tone::Bad.says(format!(
                    "The saved file has {count}, so the old level stays."
                )));
                (self.file_problems, self.verdict) = (Some(problems), None);
                return false;
            }
        };
        let (Some(depth), old) = (
            self.game.adventure().map(Adventure::depth),
            self.game.book(),
        ) else {
            return false;
        };
        let same_file = book
            .chapters
            .iter()
            .position(|chapter| chapter.level.stem() == old.chapters[depth].level.stem());
        // With only one level, a file that is mended back to what it was is still a save of this level.
        let is_untouched = same_file == Some(depth)
            && book.has_same_text(old, depth..=depth)
            && (self.file_problems.is_none() || old.chapters.len() > 1 || book.chapters.len() > 1);
        let restart_at =
            (!is_untouched).then(|| same_file.unwrap_or(depth.min(book.chapters.len() - 1)));
        if self.file_problems.take().is_some() {
            self.game.say(Tone::Good.says("The problems are mended."));
        }
        if self.game.apply(Entry::Reload { book, restart_at }).is_err() || is_untouched {
            return false;
        }
        self.game.warnings = warnings;
        self.game.log_warnings();
        (self.finished, self.hint, self.hinted) = (None, None, None);
        self.verdict = self
            .game
            .adventure()
            .map(|adventure| Errand::verdict(adventure.clone(), &self.post));
        true
    }

    fn record_score(&mut self, home: &Home) {
        let Some(adventure) = self.game.adventure() else {
            return;
        };
        let (notes, level) = (
            self.game.notes(),
            &self.game.book().chapters[adventure.depth()].level,
        );
        let score = adventure.victory().map(|won| LevelScore {
            title: won.title.to_string(),
            stars: won.stars(),
            health: won.health,
            steps: won.steps,
            undos: notes.undos,
            hints: notes.hints,
        });
        let recorded = match (self.game.origin(), score) {
            (&Origin::Endless { daily }, _) => {
                let stars = adventure
                    .victories()
                    .iter()
                    .map(|won| u32::from(won.stars()))
                    .sum();
                let descent = Descent {
                    depth: adventure.depth() + 1,
                    stars,
                    seed: adventure.seed().to_string(),
                    daily,
                };
                Scores::update(home, |scores| scores.enter_descent(descent))
            }
            (Origin::Path(path), Some(score)) => Scores::update(home, |scores| {
                score.enter(&mut scores.dungeons, format!("{path}#{}", level.stem()))
            }),
            (_, Some(score)) => Scores::update(home, |scores| {
                score.enter(&mut scores.campaign, level.stem().into())
            }),
            (_, None) => Ok(()),
        };
        if let Err(error) = recorded {
            self.game
                .say(Tone::Bad.says(format!("The score cannot be saved: {error}.")));
        }
    }
}

pub fn word_news(news: &News) -> Line {
    match news {
        News::CannotSave(error) => Tone::Bad.says(format!("The game cannot save: {error}.")),
        News::SavingAgain => Tone::Good.says("Saving works again, and no move was lost."),
        News::SlotIsShared => Tone::Notice
            .says("Another copy of the game is using this slot, so this run is saved beside it."),
    }
}

fn path_of(game: &Game) -> Option<PathBuf> {
    match game.origin() {
        Origin::Path(path) => Some(path.into()),
        _ => None,
    }
}

/// A line for lists of saves.
fn about(game: &Game) -> String {
    let (kind, arena) = match (game.run(), game.run().contest()) {
        (Run::Adventure(adventure), _) => {
            return format!(
                "{}, {}",
                game.heading(),
                counted(adventure.crawl().steps(), "step")
            );
        }
        (Run::Arena(arena), Some(Contest::Battle(_))) => ("battles", arena),
        (Run::Arena(arena), Some(Contest::Duel(_))) => ("duels", arena),
        (Run::Arena(arena), _) => ("cards", arena),
    };
    let [won, lost] = arena.tally().wins;
    format!("Arena {kind}, {won} won and {lost} lost")
}
