//! What the screen keeps for itself: cursors, scrolling, and whatever is moving.

mod draw;
mod respond;

use std::time::Duration;

use super::animation::Animation;
use super::map::Viewport;
use super::menu::Cursors;
use super::panels::LogView;
use super::replay_viewer::ReplayViewer;
use super::theme::TerminalCaps;
use crate::game::keys::Intent;
use crate::game::menus::Form;
use crate::game::{App, Clash, Playback};
use crate::narration::Line;
use crate::rules::crawl::Pos;

const FLASH: Duration = Duration::from_millis(180);
/// Keys read this soon after a question appears were on their way before it could be seen.
const TOO_SOON: Duration = Duration::from_millis(20);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mode {
    Play,
    Look(Pos),
    Log,
    /// Waiting for the new key.
    Rebind(Intent),
}

/// Keeps keys that were typed ahead from answering a question.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Guard {
    question: String,
    /// `None` until the question has been drawn.
    opens_at: Option<Duration>,
}

pub struct Ui {
    app: App,
    caps: TerminalCaps,
    mode: Mode,
    replay_viewer: Option<ReplayViewer>,
    /// Whether the program was started only to show a replay.
    is_only_a_replay: bool,
    cursors: Cursors,
    viewport: Viewport,
    log: LogView,
    hover: Option<Pos>,
    flash: Option<(Clash, Duration)>,
    animation: Animation,
    guard: Option<Guard>,
    is_too_small: bool,
}

impl Ui {
    pub fn new(app: App, colour: bool, replay: Option<Playback>) -> Self {
        let now = app.now();
        let mut ui = Self {
            caps: TerminalCaps {
                colour,
                ascii: app.draws_ascii(),
            },
            app,
            mode: Mode::Play,
            is_only_a_replay: replay.is_some(),
            replay_viewer: replay.map(|playback| ReplayViewer::new(playback, now)),
            cursors: Cursors::default(),
            viewport: Viewport::default(),
            log: LogView::default(),
            hover: None,
            flash: None,
            animation: Animation::default(),
            guard: None,
            is_too_small: false,
        };
        ui.catch_up();
        ui
    }

    /// Leaves the run. Gives what the player must still be told, such as that it could not be saved.
    pub fn close(self) -> Vec<Line> {
        self.app.close()
    }

    pub fn wants_mouse(&self) -> bool {
        self.app.settings.mouse
    }

    /// When the screen will next change by itself. `None` while nothing moves, so the program can sleep.
    pub fn next_change_in(&self) -> Option<Duration> {
        let moving = [
            self.flash.map(|(_, until)| until),
            self.animation.deadline(),
            self.replay_viewer.as_ref().and_then(ReplayViewer::deadline),
        ];
        let soonest = moving.into_iter().flatten().min()?;
        Some(soonest.saturating_sub(self.app.now()))
    }

    /// Work that the player should not have to wait for.
    pub fn after_drawing(&mut self) {
        if let Some(guard) = self.guard.as_mut().filter(|_| !self.is_too_small) {
            guard
                .opens_at
                .get_or_insert_with(|| self.app.now() + TOO_SOON);
        }
        self.app.save();
    }

    /// Takes in whatever has just changed in the app.
    fn catch_up(&mut self) {
        let animated = self.app.settings.animation;
        if let Some(clash) = self.app.take_clash().filter(|_| animated) {
            self.flash = Some((clash, self.app.now() + FLASH));
        }
        let beats = self.app.take_beats();
        self.animation
            .load(beats, self.app.contest(), animated, self.app.now());
        if !self.app.can_go_back() {
            self.cursors.keep_only(self.app.menu());
        }
        if self.app.menu().is_some() && matches!(self.mode, Mode::Look(_)) {
            self.mode = Mode::Play;
        }
        let question = self
            .app
            .menu()
            .filter(|menu| menu.form == Form::Question)
            .map(|menu| &menu.title);
        if question != self.guard.as_ref().map(|guard| &guard.question) {
            self.guard = question.map(|question| Guard {
                question: question.clone(),
                opens_at: None,
            });
        }
    }

    fn is_guarded_at(&self, moment: Duration) -> bool {
        self.guard
            .as_ref()
            .is_some_and(|guard| guard.opens_at.is_none_or(|opens_at| moment < opens_at))
    }
}
