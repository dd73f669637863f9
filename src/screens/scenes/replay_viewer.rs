//! Watching a replay.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::animation::Animation;
use super::note::Note;
use crate::game::keys::{Intent, Key};
use crate::game::{App, Playback};
use crate::narration::Ink;
use crate::rules::player::Player;
use crate::screens::input::{Mouse, Press};
use crate::screens::paint::theme::{ACCENT, BAD, NOTICE, TRACK};
use crate::screens::paint::{Canvas, Cut, width};
use crate::screens::screen::{Presence, Reply, Screen, View};
use crate::screens::widgets::contest::{self, Scene};
use crate::screens::widgets::key_bar::{BACK, Hint, LEFT_RIGHT, UP_DOWN};
use crate::screens::widgets::log_view::LogView;
use crate::screens::widgets::map::{MapBoard, Marks};

/// Moves a second.
const SPEEDS: [u32; 7] = [1, 2, 4, 8, 16, 32, 64];
/// At any higher speed, moves are not acted out.
const FASTEST_ACTED: u32 = 4;

const STATUS_COLUMNS: u16 = 40;

const HELP: [(&str, &str); 6] = [
    ("Space, Enter", "Pause, or play on"),
    ("Left, Right", "One move back or forward"),
    ("PageUp/Down", "Twenty moves back or forward"),
    ("Home, End", "To the start or the end"),
    (
        "Up, Down",
        "Faster or slower. Up to 4 a second, moves are acted out",
    ),
    ("Click", "On the bar, to that move"),
];

/// A recorded run, playing or paused.
pub struct ReplayViewer {
    playback: Playback,
    /// An index into [`SPEEDS`].
    speed: usize,
    /// `None` while paused.
    next_at: Option<Duration>,
    /// Whether the program was started only to show it.
    is_by_itself: bool,
    map: MapBoard,
    /// The latest move of a contest, while it is acted out.
    contest: Option<Animation>,
    /// When to draw again, while anything moves.
    next_frame: Option<Duration>,
    log: LogView,
    /// Where the bar of its progress was last drawn.
    track: Rect,
}

impl ReplayViewer {
    pub fn new(playback: Playback, now: Duration) -> Self {
        let mut viewer = Self {
            playback,
            speed: 2,
            next_at: None,
            is_by_itself: false,
            map: MapBoard::default(),
            contest: None,
            next_frame: None,
            log: LogView::default(),
            track: Rect::ZERO,
        };
        viewer.play_on(now);
        viewer
    }

    /// Going back from it ends the program.
    pub fn by_itself(self) -> Self {
        Self {
            is_by_itself: true,
            ..self
        }
    }

    fn play_on(&mut self, now: Duration) {
        self.next_at = Some(now + Duration::from_secs(1) / SPEEDS[self.speed]);
    }

    /// Plays one more move, and begins to act it out. `false` if there is none.
    fn step(&mut self, app: &App) -> bool {
        if !self.playback.step() {
            return false;
        }
        let game = self.playback.game();
        let events = Vec::from(game.cues().on_the_map.clone());
        self.map.face(&events);
        if app.settings.animation && SPEEDS[self.speed] <= FASTEST_ACTED {
            self.contest = Animation::of(game.cues().beats.clone(), app);
            if let Some(adventure) = game.adventure() {
                self.map.act_out(&events, adventure, app.now());
            }
        }
        true
    }

    fn keep_moving(&mut self, app: &mut App) {
        self.contest
            .take_if(|contest| contest.follow(app) == Presence::Leaves);
        let in_a_contest = self.contest.as_ref().and_then(Animation::deadline);
        self.next_frame = in_a_contest.or(self.map.next_frame(app.now()));
    }

    /// Seeking by hand pauses it.
    fn seek_by(&mut self, moves: isize) {
        let position = self.playback.position().saturating_add_signed(moves);
        self.playback.seek(position);
        self.next_at = None;
    }

    fn draw_status(&mut self, frame: &mut Buffer, row: Rect) {
        let position = self.playback.position();
        if let Some(desync) = self.playback.desync()
            && desync.at == position + 1
        {
            frame.put(row, &format!(" {desync} "), BAD);
            return;
        }
        let length = self.playback.len();
        let pace = match self.next_at {
            Some(_) => format!("{} a second", SPEEDS[self.speed]),
            None if position == length => "the end".into(),
            None => "paused".into(),
        };
        let status = format!(" Replay: move {position} of {length}, {pace} ");
        frame.put(row, &status, NOTICE);
        // It keeps still as the words change.
        self.track = row
            .skip_left(STATUS_COLUMNS.max(width(&status)))
            .skip_right(1);
        let played = usize::from(self.track.width) * position / length.max(1);
        let rest = frame.put(self.track, &"━".repeat(played), ACCENT);
        frame.put(rest, &"─".repeat(rest.width.into()), TRACK);
    }
}

fn help() -> Note {
    Note {
        title: "Help: replays",
        text: HELP
            .map(|(keys, does)| Ink::Key.on(format!("{keys:<14}")) + does)
            .into(),
    }
}

impl Screen for ReplayViewer {
    fn draw(&mut self, frame: &mut Buffer, area: Rect, view: View) -> Rect {
        let game = self.playback.game();
        if let Some(contest) = &mut self.contest {
            contest.draw_in(frame, area, game, Some(Player::One), view.caps);
        } else if let Some(contest) = game.run().contest() {
            let scene = Scene::still(game, contest, Some(Player::One), view.caps);
            let panels = contest::draw(frame, area, &scene);
            self.log.draw(frame, panels.wide_log(), game.log());
        } else {
            let marks = Marks {
                now: view.app.now(),
                ..Marks::default()
            };
            self.map
                .draw(frame, area, game, &mut self.log, &marks, view.caps);
        }
        self.draw_status(frame, area.last_row().skip_left(2).skip_right(2));
        area
    }

    fn key_bar(&self, _: &App) -> Vec<Hint> {
        vec![
            Hint::key(Key::Char(' '), "pause"),
            Hint::drawn(LEFT_RIGHT, "step"),
            Hint::drawn(UP_DOWN, "speed"),
            Hint::key(Key::Home, "rewind"),
            BACK,
        ]
    }

    fn press(&mut self, press: Press, app: &App) -> Reply {
        match press.intent {
            Some(Intent::Help) => return Reply::Open(Box::new(help())),
            Some(Intent::Back) if self.is_by_itself => return Reply::Quit,
            Some(Intent::Back) => return Reply::Close,
            _ => {}
        }
        match press.key {
            Key::Char(' ') | Key::Enter if self.next_at.is_some() => self.next_at = None,
            Key::Char(' ') | Key::Enter => self.play_on(app.now()),
            Key::Up | Key::Char('+') => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Key::Down | Key::Char('-') => self.speed = self.speed.saturating_sub(1),
            Key::Left => self.seek_by(-1),
            Key::Right => {
                self.step(app);
                self.next_at = None;
            }
            Key::PageUp => self.seek_by(-20),
            Key::PageDown => self.seek_by(20),
            Key::Home => self.seek_by(isize::MIN),
            Key::End => self.seek_by(isize::MAX),
            _ => return Reply::Unused,
        }
        Reply::Done
    }

    fn point(&mut self, mouse: Mouse, cell: Position, _: &App) -> Reply {
        if mouse == Mouse::Click && self.track.contains(cell) {
            let along = usize::from(cell.x - self.track.x + 1);
            self.playback
                .seek(self.playback.len() * along / usize::from(self.track.width));
            self.next_at = None;
        }
        self.log.point(mouse, cell);
        Reply::Done
    }

    fn follow(&mut self, app: &mut App) -> Presence {
        let now = app.now();
        self.keep_moving(app);
        if self.next_frame.is_none() && self.next_at.is_some_and(|due| due <= now) {
            self.next_at = None;
            if self.step(app) {
                self.play_on(now);
                self.keep_moving(app);
            }
        }
        Presence::Stays
    }

    fn skip_motion(&mut self) {
        self.map.stand_still();
        self.contest = None;
    }

    /// The next move waits until the last has been acted out.
    fn deadline(&self) -> Option<Duration> {
        self.next_frame.or(self.next_at)
    }
}
