//! What the program holds, and how a run is entered and left.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use crate::content::{Problems, files};
use crate::formats::{DescentScore, Origin, Snapshot};
use crate::game::advisor::Advisor;
use crate::game::autosave::Autosave;
use crate::game::contest_view::ContestView;
use crate::game::cues::Beat;
use crate::game::digger::Digger;
use crate::game::host::Host;
use crate::game::launch::{Launch, Launched};
use crate::game::lineup::Lineup;
use crate::game::menus::{Menu, Page};
use crate::game::odds::OddsCache;
use crate::game::playback::{CannotPlay, Playback};
use crate::game::playthrough::Game;
use crate::game::reload::{self, Reloader};
use crate::game::request::Request;
use crate::game::result_line::result_line;
use crate::game::saving::{self, CannotResume, Destination};
use crate::game::settings::{Look, Settings};
use crate::narration::{Line, Tone};
use crate::rules::adventure::{Contest, Seed};
use crate::rules::crawl::{self, Pos};
use crate::rules::player::Player;

/// What the command line asked for.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    pub seed: Option<u64>,
    pub ironman: bool,
    pub ascii: bool,
    pub look: Option<Look>,
}

/// Everything that a front end shows. It takes an `Act` for each thing that the player chooses.
pub struct App {
    pub settings: Settings,
    pub(super) options: Options,
    pub(super) host: Arc<dyn Host>,

    pub(super) game: Option<Game>,
    pub(super) is_a_trial: bool,
    pub(super) contest_view: ContestView,
    pub(super) advisor: Advisor,
    pub(super) digger: Digger,
    pub(super) autosave: Autosave,
    /// `None` unless the run is from files.
    pub(super) reloader: Option<Reloader>,
    pub(super) odds_cache: OddsCache,
    opening: Opening,

    /// The menus that the player has opened, over whatever the state of play shows by itself.
    pub(super) pages: Vec<Page>,
    pub(super) menu: Option<Menu>,
    /// How each of the arena's contests was last set up in this sitting.
    pub(super) lineups: Vec<Lineup>,
    /// Said outside any run, where there is no log.
    notices: Vec<Line>,
    /// How the latest Descent of this sitting ended, to be left on the terminal.
    last_result: Option<Line>,
}

/// The moment at which the open run was started or continued.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Opening {
    /// Tells one run from the next.
    pub number: u64,
    /// How many lines of the log are from earlier sittings.
    pub old_lines: usize,
}

impl App {
    pub fn new(host: Arc<dyn Host>, options: Options) -> Self {
        let mut notices = Vec::new();
        let settings = Settings::load(&*host).unwrap_or_else(|mistakes| {
            for mistake in mistakes.shown() {
                let mut words = mistake.brief();
                if !words.ends_with(['.', '?']) {
                    words.push('.');
                }
                notices.push(Tone::Bad.says(words + " The default settings are used."));
            }
            Settings::default()
        });
        Self {
            settings,
            options,
            game: None,
            is_a_trial: false,
            contest_view: ContestView::default(),
            advisor: Advisor::default(),
            digger: Digger::default(),
            autosave: Autosave::default(),
            reloader: None,
            odds_cache: OddsCache::new(host.clone()),
            opening: Opening::default(),
            pages: Vec::new(),
            menu: None,
            lineups: Vec::new(),
            notices,
            last_result: None,
            host,
        }
    }

    /// The time since the program began.
    pub fn now(&self) -> Duration {
        self.host.now()
    }

    pub fn game(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    pub fn opening(&self) -> Opening {
        self.opening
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

    pub fn forget_notices(&mut self) {
        self.notices.clear();
    }

    pub fn is_in_a_browser(&self) -> bool {
        self.host.web_page().is_some()
    }

    pub fn odds_cache(&self) -> &OddsCache {
        &self.odds_cache
    }

    /// What is wrong with the level's files as they were last saved.
    pub fn file_problems(&self) -> Option<&Problems> {
        self.reloader.as_ref()?.problems.as_ref()
    }

    /// The tile that the latest hint is about.
    pub fn hinted(&self) -> Option<Pos> {
        self.advisor.marked_tile()
    }

    pub fn is_searching(&self) -> bool {
        self.advisor.is_searching() || self.waiting_on_the_stairs().is_some()
    }

    /// The request that is held up until its floor has been made.
    pub fn waiting_on_the_stairs(&self) -> Option<&Request> {
        match self.pages.last()? {
            Page::Stairs(request) => Some(request),
            _ => None,
        }
    }

    /// The contest to show: the open one, or one that has just ended.
    pub fn contest(&self) -> Option<&Contest> {
        self.contest_view.contest(self.game()?)
    }

    /// Whose hand or plan may be shown. `None` while two players change places.
    pub fn viewer(&self) -> Option<Player> {
        self.contest_view.viewer(self.game()?)
    }

    /// The steps of the contest since this was last called.
    pub fn take_beats(&mut self) -> Vec<Beat> {
        let cues = self.game.as_mut().map(Game::cues_mut);
        cues.map(|cues| std::mem::take(&mut cues.beats))
            .unwrap_or_default()
    }

    /// What has happened on the map since this was last asked.
    pub fn take_map_events(&mut self) -> Vec<crawl::Event> {
        let cues = self.game.as_mut().map(Game::cues_mut);
        cues.map_or_else(Vec::new, |cues| cues.on_the_map.drain(..).collect())
    }

    /// The one that is asked for, which the terminal may not be able to show.
    pub fn look(&self) -> Look {
        self.options.look.unwrap_or(self.settings.look)
    }

    pub fn draws_ascii(&self) -> bool {
        self.options.ascii
            || self
                .settings
                .ascii
                .unwrap_or_else(|| !self.host.shows_unicode())
    }

    pub fn open_replay(&self, path: &Path) -> Result<Playback, CannotPlay> {
        Playback::open(&*self.host, path)
    }

    pub fn say(&mut self, line: Line) {
        match &mut self.game {
            Some(game) => game.say(line),
            None => self.notices = vec![line],
        }
    }

    pub fn show_title(&mut self) {
        self.leave_run();
        self.refresh();
    }

    /// Starts a run. A pack that has been begun before shows its levels instead, as the campaign does.
    pub fn open(&mut self, launch: &Launch) -> Result<(), Problems> {
        let launched = self.prepare(launch)?;
        match launch {
            Launch::Path(path) if is_a_pack_under_way(&*self.host, &launched.start) => {
                self.pages.push(Page::Pack(path.clone()));
                self.refresh();
            }
            _ => self.begin(launched),
        }
        Ok(())
    }

    /// Starts a run, whatever has been played before.
    #[cfg(any(test, feature = "harness"))]
    pub fn start(&mut self, launch: &Launch) -> Result<(), Problems> {
        let launched = self.prepare(launch)?;
        self.begin(launched);
        Ok(())
    }

    fn prepare(&self, launch: &Launch) -> Result<Launched, Problems> {
        let seed = match self.options.seed {
            Some(chosen) => Seed::Chosen(chosen),
            None => Seed::Fallback(self.host.fresh_seed()),
        };
        launch.begin(&*self.host, seed, self.options.ironman)
    }

    fn begin(&mut self, launched: Launched) {
        // The old run lets go of its folder first, or the new one would take it for another copy's.
        self.leave_run();
        if let Origin::Path(path) = &launched.start.origin {
            self.reloader = Some(Reloader::new(
                path.into(),
                Some(launched.start.pack.clone()),
            ));
        }
        let mut game = Game::new(launched.start);
        log_warnings(&mut game, &launched.warnings);
        let destination = Destination {
            folder: None,
            start: game.snapshot(),
        };
        self.enter_run(game, destination, 0);
    }

    /// Picks up the run in `folder`, or else the one played last.
    pub fn resume(&mut self, folder: Option<PathBuf>) -> Result<(), CannotResume> {
        self.leave_run();
        let latest = || {
            let runs = saving::saved_runs(&*self.host, None);
            runs.into_iter().next().map(|run| run.folder)
        };
        let folder = folder.or_else(latest).ok_or(CannotResume::NoSave)?;
        let resumed = saving::resume(&*self.host, &folder)?;

        let mut game = resumed.game;
        let old_lines = game.log().len();
        game.cues_mut().on_the_map.clear();
        game.say(Tone::Notice.says("The run continues."));
        for notice in resumed.notices {
            game.say(Tone::Notice.says(notice));
        }
        self.offer_changed_files(&game);
        self.enter_run(game, resumed.destination, old_lines);
        Ok(())
    }

    /// Hands any new moves to the saver. A front end calls this after it has drawn them, so that
    /// the first frame waits neither for the saver nor for the watch on the files.
    pub fn save(&mut self) {
        if let Some(game) = &mut self.game
            && !self.is_a_trial
        {
            self.autosave.save(&self.host, game);
        }
        if let Some(reloader) = &mut self.reloader {
            reloader.watch(&self.host);
        }
    }

    /// Waits for the last save. Gives what the player must still be told.
    pub fn close(mut self) -> Vec<Line> {
        self.keep_the_result();
        let unsaved = self.autosave.finish(&self.host, self.game.as_mut());
        self.last_result.into_iter().chain(unsaved).collect()
    }

    fn keep_the_result(&mut self) {
        let score = self.game().and_then(Game::descent_score);
        if let Some(score) = score.filter(DescentScore::is_over) {
            self.last_result = Some(Tone::Plain.says(result_line(&score)));
        }
    }

    fn offer_changed_files(&mut self, game: &Game) {
        let (Origin::Path(path), Some(adventure)) = (game.levels().origin(), game.adventure())
        else {
            return;
        };
        let loaded = files::open(&*self.host, Path::new(path)).and_then(|pack| pack.load_whole());
        let files = loaded.ok().map(|(files, _warnings)| Arc::new(files));
        if let Some(files) = &files
            && let Some(reload) =
                reload::reload(game.levels().pack(), adventure.depth(), files, None)
        {
            self.pages.push(Page::FilesChanged(reload));
        }
        self.reloader = Some(Reloader::new(path.into(), files));
    }

    fn enter_run(&mut self, mut game: Game, destination: Destination, old_lines: usize) {
        for notice in self.notices.drain(..) {
            game.say(notice);
        }
        // The computer may be first to act, or may have been cut off in the middle of its turn.
        game.let_the_computer_play();
        self.autosave.begin(destination, &game);
        self.show_run(game, old_lines);
    }

    pub(super) fn show_run(&mut self, game: Game, old_lines: usize) {
        self.game = Some(game);
        self.opening = Opening {
            number: self.opening.number + 1,
            old_lines,
        };
        self.refresh();
    }

    pub(super) fn leave_run(&mut self) {
        self.is_a_trial = false;
        self.keep_the_result();
        let mut game = self.game.take();
        let unsaved = self.autosave.finish(&self.host, game.as_mut());
        if game.is_some() {
            self.notices.extend(unsaved);
        }
        self.contest_view = ContestView::default();
        self.advisor = Advisor::default();
        self.reloader = None;
        self.pages.clear();
    }
}

fn is_a_pack_under_way(host: &dyn Host, start: &Snapshot) -> bool {
    let has_a_run = || !saving::saved_runs(host, Some(&start.origin)).is_empty();
    let has_a_win = || {
        let scores = saving::scores::load(host).scores;
        let mut stems = start.pack.levels.iter().map(|level| level.file.stem());
        stems.any(|stem| saving::scores::best(&scores, &start.origin, stem).is_some())
    };
    start.pack.levels.len() > 1 && (has_a_run() || has_a_win())
}

pub fn log_warnings(game: &mut Game, warnings: &Problems) {
    for warning in warnings.shown() {
        game.say(Tone::Notice.says(format!("Warning: {}", warning.brief())));
    }
}
