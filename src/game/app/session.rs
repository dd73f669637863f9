//! A game with what goes on round it: saving, scores, watching its files, and the solver.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::content::{Pack, Problems, files};
use crate::formats::record::{Entry, Origin};
use crate::game::home::Home;
use crate::game::jobs::Job;
use crate::game::saver::{Destination, Journal, SaveStatus, Saver, Update};
use crate::game::saves::CannotOpen;
use crate::game::scores::{Descent, LevelScore, Scores};
use crate::game::watch::{Revision, Watch, validate};
use crate::game::{Beat, Game, JobResult, Post};
use crate::narration::{Line, Tone, counted};
use crate::rules::adventure::{Adventure, Contest, Run};
use crate::rules::crawl::Pos;
use crate::rules::player::Player;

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
    unstarted: Option<(Destination, Journal, Result<Pack, Problems>)>,
    saver: Option<Saver>,
    _watch: Option<Watch>,
    hint: Option<Job>,
    verdict: Option<Job>,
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
        let (journal, files) = (game.journal(), Ok(Pack::clone(game.pack())));
        Self::new(
            game,
            (Destination::New(home.data.clone()), journal, files),
            post,
        )
    }

    /// Also gives the level's files, if they are good and have changed since the save.
    pub fn resume(folder: &Path, post: Post) -> Result<(Self, Option<Arc<Pack>>), CannotOpen> {
        let (game, destination, journal) = Game::resume(folder)?;
        let files =
            path_of(&game).map_or_else(|| Err(Problems::default()), |path| files::open(&path));
        let has_changed = files
            .as_ref()
            .is_ok_and(|files| !files.has_same_text(game.pack(), ..));
        let newer = has_changed
            .then(|| validate(files.clone()).ok())
            .flatten()
            .map(|(pack, _)| pack);
        Ok((Self::new(game, (destination, journal, files), post), newer))
    }

    fn new(
        mut game: Game,
        unstarted: (Destination, Journal, Result<Pack, Problems>),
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
            .filter(|adventure| adventure.active_encounter().is_none())
            .cloned()
        else {
            return self.game.say(
                Tone::Notice
                    .says("Hints are for the map. Here, the built-in player can take over."),
            );
        };
        if self.hint.is_none() && self.game.apply(Entry::Hint).is_ok() {
            self.hint = Some(Job::hint(
                adventure,
                self.game.history().clone(),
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
                self.saver = Some(Saver::start(destination, journal, move |status| {
                    post(JobResult::Saver(status))
                }));
                self._watch =
                    path_of(&self.game).map(|path| Watch::start(path, files, self.post.clone()));
            }
        }
        if let Some(saver) = &self.saver {
            saver.send(Update {
                entries,
                snapshot: self.game.snapshot(),
                pack: self.game.pack().clone(),
                about: about(&self.game),
            });
        }
    }

    /// Gives `true` if the level has started over.
    pub fn wake(&mut self, wake: JobResult) -> bool {
        let line = match wake {
            JobResult::Revised(path, revision) => {
                return path_of(&self.game) == Some(path) && self.revise(revision);
            }
            JobResult::Solved(token, line, pos) => {
                let Some(job) = [&mut self.hint, &mut self.verdict]
                    .into_iter()
                    .find(|job| job.as_ref().is_some_and(|job| job.holds(&token)))
                else {
                    return false;
                };
                (*job, self.hinted) = (None, pos);
                line
            }
            JobResult::Saver(status) => word_save_status(&status),
            JobResult::CannotWatch(error) => Tone::Notice.says(format!(
                "The level will not reload as it is edited: {error}."
            )),
            JobResult::Odds(..) => return false,
        };
        self.game.say(line);
        false
    }

    /// Takes a new version of the files. Gives `true` if the level has started over.
    pub fn revise(&mut self, revision: Revision) -> bool {
        let (pack, warnings) = match revision {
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
            self.game.pack(),
        ) else {
            return false;
        };
        let same_file = pack
            .levels
            .iter()
            .position(|level_source| level_source.level.stem() == old.levels[depth].level.stem());
        // With only one level, a file that is mended back to what it was is still a save of this level.
        let is_untouched = same_file == Some(depth)
            && pack.has_same_text(old, depth..=depth)
            && (self.file_problems.is_none() || old.levels.len() > 1 || pack.levels.len() > 1);
        let restart_at =
            (!is_untouched).then(|| same_file.unwrap_or(depth.min(pack.levels.len() - 1)));
        if self.file_problems.take().is_some() {
            self.game.say(Tone::Good.says("The problems are mended."));
        }
        if self.game.apply(Entry::Reload { pack, restart_at }).is_err() || is_untouched {
            return false;
        }
        self.game.warnings = warnings;
        self.game.log_warnings();
        (self.finished, self.hint, self.hinted) = (None, None, None);
        self.verdict = self
            .game
            .adventure()
            .map(|adventure| Job::verdict(adventure.clone(), &self.post));
        true
    }

    fn record_score(&mut self, home: &Home) {
        let Some(adventure) = self.game.adventure() else {
            return;
        };
        let (notes, level) = (
            self.game.notes(),
            &self.game.pack().levels[adventure.depth()].level,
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

pub fn word_save_status(status: &SaveStatus) -> Line {
    match status {
        SaveStatus::CannotSave(error) => Tone::Bad.says(format!("The game cannot save: {error}.")),
        SaveStatus::SavingAgain => Tone::Good.says("Saving works again, and no move was lost."),
        SaveStatus::SlotIsShared => Tone::Notice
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
