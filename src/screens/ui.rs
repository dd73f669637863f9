//! The app behind a stack of screens: input goes in, and frames come out.

use std::cell::Cell;
use std::ops::ControlFlow::{self, Break, Continue};
use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::caps_lock::{CapsLock, Reading};
use super::editor::draw_way_back;
use super::held_key::{HeldKey, PageId};
use super::input::{Input, Mouse, Press};
use super::paint::{ColourDepth, Cut, TerminalCaps};
use super::scenes::{
    Animation, CodeEntry, ContestScreen, LastRound, LogScreen, LookScreen, MapScreen, Popup,
    Rebind, ReplayViewer, SeedEntry, TitleScreen, TooSmall,
};
use super::screen::{Reply, Screen, View};
use super::stack::{Stack, Tier};
use super::widgets::key_bar;
use super::widgets::map::Lens;
use super::workshop::{Routing, Workshop};
use crate::content::clean;
use crate::game::editor::Editor;
use crate::game::keys::{Intent, Key};
use crate::game::menus::Page;
use crate::game::{Act, App, FrontEndTask, Playback, Tutor};
use crate::narration::{Line, Tone};

/// `Break` ends the program.
type Flow = ControlFlow<()>;

/// The whole full-screen game, short of a terminal to show it on.
pub struct Ui {
    pub(super) app: App,
    caps: TerminalCaps,
    stack: Stack,
    last_round: LastRound,
    tutor: Tutor,
    lens: Rc<Cell<Lens>>,
    caps_lock: CapsLock,
    held_key: HeldKey,
    /// A word on the latest key, for the key bar.
    pub(super) remark: Option<String>,
    buttons: key_bar::Buttons,
    /// The key bar of the last frame, for as long as the hero has only walked on the bare map.
    walking_bar: Option<Vec<key_bar::Hint>>,
    sketches: u64,
    pub(super) workshop: Option<Workshop>,
    copied: Option<String>,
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

    /// Draws a frame whose cells have roles for colours. Gives what must be applied to it before it is shown.
    #[must_use]
    pub fn sketch(&mut self, frame: &mut Buffer) -> TerminalCaps {
        self.sketches += 1;
        let window = frame.area;
        self.stack.clear(Tier::Warning);
        if let Some(warning) = TooSmall::warning_for(window) {
            self.stack.push(Tier::Warning, Box::new(warning));
        } else if let Some(workshop) = self.workshop.as_mut().filter(|_| !self.app.is_a_trial()) {
            workshop.screen.draw(frame, self.caps);
            return self.caps;
        }
        let hints = self.stack.top().key_bar(&self.app);
        let bar_rows = if hints.is_empty() { 0 } else { 1 };
        let (area, mut bar) = window.cut_bottom(bar_rows);
        if let Some(workshop) = &mut self.workshop {
            (bar, workshop.way_back) = draw_way_back(frame, bar);
        }
        self.stack.draw(frame, area, &self.app, self.caps);
        let keymap = &self.app.settings.keys;
        self.buttons = key_bar::draw(frame, bar, keymap, self.remark.as_deref(), &hints);
        self.walking_bar = self.is_bare().then_some(hints);
        self.caps
    }

    /// How many frames have been sketched. Only the latest can be retouched.
    pub fn sketches(&self) -> u64 {
        self.sketches
    }

    /// After a mere step, brings the last `frame` up to date, and gives the only areas that may have changed.
    ///
    /// With `None`, it must be cleared and sketched afresh.
    pub fn retouch(&mut self, frame: &mut Buffer) -> Option<Vec<Rect>> {
        let bar = self.walking_bar.as_ref().filter(|_| self.is_bare())?;
        let screen = self.stack.top();
        if *bar != screen.key_bar(&self.app) {
            return None;
        }
        let view = View {
            app: &self.app,
            caps: self.caps,
            focus: None,
        };
        screen.retouch(frame, frame.area.skip_bottom(1), view)
    }

    /// Whether the screen of play has the window to itself.
    fn is_bare(&self) -> bool {
        let is_alone = self.stack.height() == 1 && self.workshop.is_none();
        is_alone && self.app.menu().is_none() && self.remark.is_none()
    }

    fn is_a_step(&self, input: &Input) -> bool {
        let &Input::Key(key) = input else {
            return false;
        };
        let intent = Press::of(key, &self.app).intent;
        matches!(
            intent,
            Some(Intent::Up | Intent::Down | Intent::Left | Intent::Right)
        )
    }

    /// Work that the player should not have to wait for.
    pub fn after_drawing(&mut self) {
        self.stack.top().after_drawing(&self.app);
        self.app.save();
        if let Some(workshop) = &mut self.workshop {
            workshop.screen.after_drawing();
        }
    }

    pub fn handle(&mut self, input: Input) -> Flow {
        if !self.is_a_step(&input) || !self.is_bare() {
            self.walking_bar = None;
        }
        let Some(workshop) = &mut self.workshop else {
            return self.handle_in_the_game(input);
        };
        match workshop.route(input, &mut self.app, self.stack.has(Tier::Warning)) {
            Routing::Taken => {}
            Routing::Copied(text) => self.copied = Some(text),
            Routing::Left if workshop.is_by_itself => return Break(()),
            Routing::Left => self.close_the_editor(),
            Routing::Passed(input) => {
                if self.handle_in_the_game(input).is_break()
                    && let Some(workshop) = &mut self.workshop
                {
                    workshop.end_trial(&mut self.app);
                }
            }
        }
        if !self.app.is_a_trial() {
            self.stack.clear(Tier::Opened);
            self.remark = None;
        }
        self.follow_the_app();
        Continue(())
    }

    fn open_the_editor(&mut self, path: &Path) {
        match self.app.open_editor(path) {
            Ok(editor) => self.workshop = Some(Workshop::new(editor, false)),
            Err(problem) => self.app.say(Tone::Bad.says(problem.brief())),
        }
    }

    fn close_the_editor(&mut self) {
        self.show_title();
        self.app.act(Act::Open(Page::Dungeons));
    }

    /// Leaves the run or the editor, and loses nothing.
    pub fn show_title(&mut self) {
        let editor = self.workshop.take().map(|open| open.screen.editor);
        let unsaved = editor.and_then(Editor::close);
        self.app.show_title();
        if let Some(line) = unsaved {
            self.app.say(line);
        }
        self.stack.clear(Tier::Opened);
        self.remark = None;
        self.follow_the_app();
    }

    fn handle_in_the_game(&mut self, input: Input) -> Flow {
        let next_key = match input {
            Input::Key(Key::Control(_)) | Input::Mouse(Mouse::Drag | Mouse::Release, _) => {
                return Continue(());
            }
            Input::Key(key) => Some(key),
            _ => None,
        };
        if matches!(input, Input::Key(_) | Input::Mouse(Mouse::Click, _)) {
            self.stack.skip_motion();
        }
        if let Some(key) = self.held_key.release(next_key, self.app.now(), self.page()) {
            self.press(key)?;
            self.follow_the_app();
        }
        match input {
            Input::Key(key) => self.press_unless_held(key)?,
            Input::Mouse(mouse, cell) => self.point(mouse, cell)?,
            Input::Paste(text) => {
                let reply = self.stack.offer(|screen| screen.paste(&text, &self.app));
                self.obey(reply)?;
            }
            Input::Job(result) => self.app.receive(result),
            Input::Tick => {}
        }
        self.follow_the_app();
        Continue(())
    }

    fn page(&self) -> PageId {
        PageId {
            menu: self.app.menu().map(|menu| menu.id),
            open_screens: self.stack.height(),
        }
    }

    fn press_unless_held(&mut self, key: Key) -> Flow {
        let protection = self
            .stack
            .top()
            .protection(Press::of(key, &self.app), &self.app);
        if self
            .held_key
            .admits(key, self.app.now(), self.page(), protection)
        {
            self.press(key)?;
        }
        Continue(())
    }

    fn press(&mut self, key: Key) -> Flow {
        let takes_any_key = self.stack.top().takes_any_key();
        let Reading { press, remark } = if takes_any_key {
            Reading::plain(Press::of(key, &self.app))
        } else {
            self.caps_lock.read(key, &self.app)
        };
        if press.intent == Some(Intent::Quit) && !takes_any_key {
            return Break(());
        }
        let reply = self.stack.offer(|screen| screen.press(press, &self.app));
        self.remark = match reply {
            Reply::Unused => Some(format!("{key} does nothing here.")),
            _ => remark,
        };
        self.obey(reply)
    }

    fn point(&mut self, mouse: Mouse, cell: Position) -> Flow {
        if mouse == Mouse::Click {
            if let Some(key) = self.buttons.key_at(cell) {
                return self.press(key);
            }
            self.remark = None;
        }
        let reply = self
            .stack
            .offer(|screen| screen.point(mouse, cell, &self.app));
        self.obey(reply)
    }

    fn obey(&mut self, reply: Reply) -> Flow {
        let task = match reply {
            Reply::Act(act) | Reply::CloseAndAct(act) => self.app.act(act),
            Reply::Choose(index) => self.app.choose(index),
            Reply::Open(screen) => {
                self.stack.push(Tier::Opened, screen);
                None
            }
            Reply::Quit => return Break(()),
            Reply::Done | Reply::Unused | Reply::Pass | Reply::Close | Reply::CloseAndPass => None,
        };
        // The settings can change only in a menu.
        if self.app.menu().is_some() {
            self.caps = TerminalCaps::new(self.caps.depth, &self.app);
        }
        match task {
            Some(task) => self.perform(task),
            None => Continue(()),
        }
    }

    fn perform(&mut self, task: FrontEndTask) -> Flow {
        let map_view = self.app.game().and_then(|game| game.map_view());
        match (task, map_view) {
            (FrontEndTask::Quit, _) => return Break(()),
            (FrontEndTask::ShowLog, _) => self.open(LogScreen::default()),
            (FrontEndTask::Rebind(intent), _) => self.open(Rebind::new(intent)),
            (FrontEndTask::AskForCode, _) => self.open(CodeEntry::default()),
            (FrontEndTask::AskForSeed, _) => self.open(SeedEntry::default()),
            (FrontEndTask::Copy(text), _) => {
                self.copied = Some(text);
                self.remark = Some("Copied, if the clipboard allows it.".into());
            }
            (FrontEndTask::Rewatch, _) => self.watch_the_last_round(),
            (FrontEndTask::Edit(path), _) => self.open_the_editor(&path),
            (FrontEndTask::Watch(path), _) => self.watch_replay(&path),
            (FrontEndTask::Look, Some(map_view)) => self.open(LookScreen::at_the_hero(map_view)),
            (FrontEndTask::PickDestination, Some(map_view)) => {
                match LookScreen::at_the_nearest_destination(map_view) {
                    Some(look) => self.open(look),
                    None => self
                        .app
                        .say(Tone::Notice.says("Nothing in view can be reached from here.")),
                }
            }
            (FrontEndTask::Look | FrontEndTask::PickDestination, None) => {}
        }
        Continue(())
    }

    pub(super) fn open(&mut self, screen: impl Screen + 'static) {
        self.stack.push(Tier::Opened, Box::new(screen));
    }

    fn watch_the_last_round(&mut self) {
        match Animation::review(self.last_round.beats(), &self.app) {
            Some(animation) => self.open(animation),
            None => {
                let why = "That round was not played on this screen. The log tells it.";
                self.app.say(Tone::Notice.says(why));
            }
        }
    }

    fn watch_replay(&mut self, path: &Path) {
        match self.app.open_replay(path) {
            Ok(playback) => self.open(ReplayViewer::new(playback, self.app.now())),
            Err(why) => self.app.say(Tone::Bad.says(clean(&why.to_string()))),
        }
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
