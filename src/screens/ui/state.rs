//! What the `Ui` holds, and how its stack follows the state of play.

use std::cell::Cell;
use std::ops::ControlFlow;
use std::rc::Rc;
use std::time::Duration;

use crate::game::editor::Editor;
use crate::game::{App, Playback, Tutor};
use crate::narration::Line;
use crate::screens::caps_lock::CapsLock;
use crate::screens::held_key::HeldKey;
use crate::screens::paint::{ColourDepth, TerminalCaps};
use crate::screens::scenes::{
    Animation, ContestScreen, LastRound, MapScreen, Popup, ReplayViewer, TitleScreen,
};
use crate::screens::screen::Screen;
use crate::screens::stack::{Stack, Tier};
use crate::screens::widgets::key_bar;
use crate::screens::widgets::map::Lens;
use crate::screens::workshop::Workshop;

/// `Break` ends the program.
pub(super) type Flow = ControlFlow<()>;

/// The whole full-screen game, short of a terminal to show it on.
pub struct Ui {
    pub(super) app: App,
    pub(super) caps: TerminalCaps,
    pub(super) stack: Stack,
    pub(super) last_round: LastRound,
    tutor: Tutor,
    lens: Rc<Cell<Lens>>,
    pub(super) caps_lock: CapsLock,
    pub(super) held_key: HeldKey,
    /// A word on the latest key, for the key bar.
    pub(super) remark: Option<String>,
    pub(super) buttons: key_bar::Buttons,
    /// The key bar of the last frame, for as long as the hero has only walked on the bare map.
    pub(super) walking_bar: Option<Vec<key_bar::Hint>>,
    pub(super) sketches: u64,
    pub(super) workshop: Option<Workshop>,
    pub(super) copied: Option<String>,
}

impl Ui {
    /// With a `replay`, it shows only that.
    pub fn new(app: App, depth: ColourDepth, replay: Option<Playback>) -> Self {
        let mut ui = Self {
            caps: TerminalCaps::new(depth, &app),
            app,
            stack: Stack::default(),
            last_round: LastRound::default(),
            tutor: Tutor::default(),
            lens: Rc::default(),
            caps_lock: CapsLock::default(),
            held_key: HeldKey::default(),
            remark: None,
            buttons: key_bar::Buttons::default(),
            walking_bar: None,
            sketches: 0,
            workshop: None,
            copied: None,
        };
        if let Some(playback) = replay {
            ui.open(ReplayViewer::new(playback, ui.app.now()).by_itself());
        }
        ui.follow_the_app();
        ui
    }

    /// It ends when the editor is left.
    pub fn of_an_editor(app: App, depth: ColourDepth, editor: Editor) -> Self {
        Self {
            workshop: Some(Workshop::new(editor, true)),
            ..Self::new(app, depth, None)
        }
    }

    pub fn has_an_editor(&self) -> bool {
        self.workshop.is_some()
    }

    /// Whether the editor has the window, and not a trial of its level.
    pub fn is_editing(&self) -> bool {
        self.has_an_editor() && !self.app.is_a_trial()
    }

    /// Text for the clipboard.
    pub fn take_copied(&mut self) -> Option<String> {
        self.copied.take()
    }

    /// Leaves the run. Gives what the player must still be told, such as that it could not be saved.
    pub fn close(self) -> Vec<Line> {
        let unsaved = self.workshop.and_then(|open| open.screen.editor.close());
        self.app.close().into_iter().chain(unsaved).collect()
    }

    pub fn wants_mouse(&self) -> bool {
        self.app.settings.mouse
    }

    /// When the screen will next change by itself. `None` while nothing moves, so the program can sleep.
    pub fn next_change_in(&self) -> Option<Duration> {
        let deadlines = [self.stack.deadline(), self.held_key.deadline()];
        let soonest = deadlines.into_iter().flatten().min()?;
        Some(soonest.saturating_sub(self.app.now()))
    }

    pub(super) fn open(&mut self, screen: impl Screen + 'static) {
        self.stack.push(Tier::Opened, Box::new(screen));
    }

    /// Closes the screens that the state of play has left behind, and opens those that it calls for.
    pub(super) fn follow_the_app(&mut self) {
        if let Some(lesson) = self.tutor.lesson(&self.app) {
            self.app.say(lesson);
        }
        self.stack.follow(&mut self.app);
        if !self.stack.has(Tier::Play) {
            let mut screen = screen_of_play(&self.app, &self.lens);
            screen.follow(&mut self.app);
            self.stack.push(Tier::Play, screen);
        }
        if !self.stack.has(Tier::Menu)
            && let Some(popup) = Popup::called_for(&self.app)
        {
            self.stack.push(Tier::Menu, Box::new(popup));
        }
        self.show_new_beats();
    }

    fn show_new_beats(&mut self) {
        let beats = self.app.take_beats();
        self.last_round.learn(&beats, self.app.contest());
        if self.app.settings.animation
            && let Some(animation) = Animation::of(beats, &self.app)
        {
            self.open(animation);
        }
    }
}

fn screen_of_play(app: &App, lens: &Rc<Cell<Lens>>) -> Box<dyn Screen> {
    match (app.game(), app.contest()) {
        (None, _) => Box::new(TitleScreen::default()),
        (Some(_), None) => Box::new(MapScreen::new(lens.clone())),
        (Some(_), Some(_)) => Box::new(ContestScreen::default()),
    }
}
