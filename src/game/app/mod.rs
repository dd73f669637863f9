//! The whole program behind a front end: the run, its saving, the open menus and the settings.

mod act;
mod odds;
mod session;

use std::path::PathBuf;

pub use act::{Act, FrontEndTask};
pub use odds::OddsCache;

use super::jobs::{JobResult, Post};
use super::menus::{self, Menu, Page};
use super::{Beat, Clash, Game, Launch, fresh_seed};
use crate::content::{Problem, Problems, fold};
use crate::game::home::Home;
use crate::game::saves::{self, CannotOpen};
use crate::game::settings::Settings;
use crate::narration::{Line, Tone};
use crate::rules::adventure::{ActiveEncounter, Contest, Seed};
use crate::rules::crawl::{Outcome, Pos};
use crate::rules::player::Player;
use session::Session;
pub use session::word_save_status;

/// What the command line asked for.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    pub seed: Option<u64>,
    pub ironman: bool,
    pub ascii: bool,
}

#[derive(Debug, thiserror::Error)]
pub enum CannotContinue {
    #[error("There is no saved run to continue.")]
    NoSave,
    #[error(transparent)]
    Save(#[from] CannotOpen),
}

pub struct App {
    pub home: Home,
    pub settings: Settings,
    options: Options,
    post: Post,
    session: Option<Session>,
    /// The menus that the player has opened, over whatever the state of play shows by itself.
    pages: Vec<Page>,
    menu: Option<Menu>,
    /// Said outside any run, where there is no log.
    notices: Vec<Line>,
    odds_cache: OddsCache,
    runs_begun: u64,
}

impl App {
    pub fn new(home: Home, options: Options, post: Post) -> Self {
        let (settings, mistakes) = Settings::load(&home).map_or_else(
            |mistakes| (Settings::default(), mistakes),
            |read| (read, Problems::default()),
        );
        let report = |mistake: &&Problem| {
            Tone::Bad.says(format!(
                "{} The default settings are used.",
                mistake.brief()
            ))
        };
        let notices = mistakes.shown().iter().map(report).collect();
        let odds_cache = OddsCache::new(post.clone());
        Self {
            home,
            settings,
            options,
            post,
            session: None,
            pages: Vec::new(),
            menu: None,
            notices,
            odds_cache,
            runs_begun: 0,
        }
    }

    /// The time since the program began.
    pub fn now(&self) -> std::time::Duration {
        static BEGAN: std::sync::LazyLock<std::time::Instant> =
            std::sync::LazyLock::new(std::time::Instant::now);
        if cfg!(test) {
            SKIPPED.get()
        } else {
            BEGAN.elapsed()
        }
    }

    /// Leaves the run. Gives what the player must still be told.
    pub fn close(self) -> Vec<Line> {
        Vec::new()
    }

    pub fn open_replay(
        &self,
        path: &std::path::Path,
    ) -> Result<super::Playback, super::playback::CannotPlay> {
        super::Playback::open(path)
    }

    pub fn game(&self) -> Option<&Game> {
        self.session.as_ref().map(|session| &session.game)
    }

    /// Tells one run from the next.
    pub fn runs_begun(&self) -> u64 {
        self.runs_begun
    }

    /// The menu to show. `None` on the map.
    pub fn menu(&self) -> Option<&Menu> {
        self.menu.as_ref()
    }

    /// Whether the menu was opened by the player, and so has a way back.
    pub fn can_go_back(&self) -> bool {
        !self.pages.is_empty()
    }

    pub fn notices(&self) -> &[Line] {
        &self.notices
    }

    pub fn odds_cache(&self) -> &OddsCache {
        &self.odds_cache
    }

    /// What is wrong with the level's files as they were last saved.
    pub fn file_problems(&self) -> Option<&Problems> {
        self.session.as_ref()?.file_problems.as_ref()
    }

    /// The tile that the latest hint is about.
    pub fn hinted(&self) -> Option<Pos> {
        self.session.as_ref()?.hinted
    }

    pub fn is_searching(&self) -> bool {
        self.session.as_ref().is_some_and(Session::is_searching)
    }

    /// The contest to show: the open one, or one that has just ended.
    pub fn contest(&self) -> Option<&Contest> {
        let session = self.session.as_ref()?;
        session.finished.as_ref().or(session.game.run().contest())
    }

    /// Whose hand or plan may be shown. `None` while two players change places.
    pub fn viewer(&self) -> Option<Player> {
        let session = self.session.as_ref()?;
        match session.game.run().arena().filter(|arena| arena.two_players) {
            Some(_) => session
                .seated
                .filter(|&seated| self.contest().and_then(Contest::chooser) == Some(seated)),
            None => Some(Player::One),
        }
    }

    /// The steps of the contest since this was last called.
    pub fn take_beats(&mut self) -> Vec<Beat> {
        self.session
            .as_mut()
            .map(|session| std::mem::take(&mut session.beats))
            .unwrap_or_default()
    }

    pub fn take_clash(&mut self) -> Option<Clash> {
        self.session.as_mut()?.game.take_clash()
    }

    pub fn draws_ascii(&self) -> bool {
        let locale = || {
            ["LC_ALL", "LC_CTYPE", "LANG"]
                .into_iter()
                .filter_map(|name| std::env::var(name).ok())
                .find(|value| !value.is_empty())
        };
        // Windows has no locale variables, and its terminals all draw Unicode.
        let is_utf8 = || {
            locale().map_or(std::env::consts::OS == "windows", |locale| {
                fold(&locale).contains("utf8")
            })
        };
        self.options.ascii || self.settings.ascii.unwrap_or_else(|| !is_utf8())
    }

    pub fn show_title(&mut self) {
        self.session = None;
        self.pages.clear();
        self.refresh();
    }

    pub fn start(&mut self, launch: &Launch) -> Result<(), Problems> {
        let seed = self
            .options
            .seed
            .map_or_else(|| Seed::Fallback(fresh_seed()), Seed::Chosen);
        let game = launch.begin(seed, self.options.ironman)?;
        // The old run lets go of its folder first, or the new one would take it for another copy's.
        self.session = None;
        self.enter(Session::begin(game, &self.home, self.post.clone()));
        Ok(())
    }

    /// Picks up the run in `folder`, or else the one played last.
    pub fn resume(&mut self, folder: Option<PathBuf>) -> Result<(), CannotContinue> {
        self.session = None;
        let folder = folder
            .or_else(|| saves::list(&self.home, None).into_iter().next())
            .ok_or(CannotContinue::NoSave)?;
        let (session, newer_files) = Session::resume(&folder, self.post.clone())?;
        self.enter(session);
        self.pages.extend(newer_files.map(Page::FilesChanged));
        self.refresh();
        Ok(())
    }

    fn enter(&mut self, mut session: Session) {
        self.notices
            .drain(..)
            .for_each(|notice| session.game.say(notice));
        self.session = Some(session);
        self.runs_begun += 1;
        self.pages.clear();
        self.refresh();
    }

    /// Hands any new moves to the saver. A front end calls this after it has drawn them.
    pub fn save(&mut self) {
        self.session.iter_mut().for_each(Session::save);
    }

    pub fn wake(&mut self, wake: JobResult) {
        match (wake, &mut self.session) {
            (JobResult::Odds(key, odds), _) => self.odds_cache.learn(key, odds),
            (wake, Some(session)) => {
                if session.wake(wake) {
                    self.pages.clear();
                    self.refresh();
                }
            }
            (_, None) => {}
        }
    }

    pub fn say(&mut self, line: Line) {
        match &mut self.session {
            Some(session) => session.game.say(line),
            None => self.notices = vec![line],
        }
    }

    fn refresh(&mut self) {
        self.menu = self
            .pages
            .last()
            .cloned()
            .or_else(|| self.page_of_play())
            .map(|page| menus::build(&page, self));
    }

    /// The page that the state of play calls for by itself.
    fn page_of_play(&self) -> Option<Page> {
        let Some(game) = self.game() else {
            return Some(Page::Title);
        };
        if let Some(contest) = self.contest() {
            return Some(match contest.chooser() {
                None => Page::ContestOver,
                Some(chooser) if self.viewer().is_none() => Page::Handover(chooser),
                Some(_) => Page::Turn,
            });
        }
        let adventure = game.adventure()?;
        match (adventure.active_encounter(), adventure.crawl().outcome()) {
            (Some(ActiveEncounter::Recruit(_)), _) => Some(Page::Recruit),
            (_, Outcome::Playing) => None,
            (_, Outcome::Won) => Some(Page::Victory),
            (_, Outcome::Dead) => Some(Page::Death),
        }
    }
}

thread_local! {
    pub static SKIPPED: std::cell::Cell<std::time::Duration> = const { std::cell::Cell::new(std::time::Duration::ZERO) };
}
