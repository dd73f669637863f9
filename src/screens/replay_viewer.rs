//! Watching a replay.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::canvas::{Canvas, Cut};
use super::contest::{self, Scene};
use super::key_bar::{BACK, Hint, Keys, LEFT_RIGHT, UP_DOWN};
use super::map::{self, Overlay, Viewport};
use super::panels::LogView;
use super::theme::{BAD, NOTICE};
use crate::game::Playback;
use crate::game::keys::Key;
use crate::narration::{Line, Tone};
use crate::rules::player::Player;

/// Moves a second.
const SPEEDS: [u32; 7] = [1, 2, 4, 8, 16, 32, 64];

pub const HINTS: &[Hint] = &[
    (Keys::Drawn("Space"), "pause"),
    (LEFT_RIGHT, "step"),
    (UP_DOWN, "speed"),
    (Keys::Drawn("Home"), "rewind"),
    BACK,
];

pub fn help() -> Vec<Line> {
    let keys = [
        "Space, Enter  Pause, or play on",
        "Left, Right   One move back or forward",
        "PageUp/Down   Twenty moves back or forward",
        "Home, End     To the start or the end",
        "Up, Down      Faster or slower",
    ];
    keys.map(|key| Tone::Plain.says(key)).into()
}

pub struct ReplayViewer {
    playback: Playback,
    speed: usize,
    /// `None` while paused.
    next_at: Option<Duration>,
    pub shows_help: bool,
}

impl ReplayViewer {
    pub fn new(playback: Playback, now: Duration) -> Self {
        let mut replay_viewer = Self {
            playback,
            speed: 2,
            next_at: None,
            shows_help: false,
        };
        replay_viewer.play_on(now);
        replay_viewer
    }

    pub fn deadline(&self) -> Option<Duration> {
        self.next_at
    }

    pub fn tick(&mut self, now: Duration) {
        if self.next_at.take_if(|due| *due <= now).is_some() && self.playback.step() {
            self.play_on(now);
        }
    }

    fn play_on(&mut self, now: Duration) {
        self.next_at = Some(now + Duration::from_secs(1) / SPEEDS[self.speed]);
    }

    pub fn press(&mut self, key: Key, now: Duration) {
        let by = match key {
            Key::Char(' ') | Key::Enter if self.next_at.is_some() => 0,
            Key::Char(' ') | Key::Enter => return self.play_on(now),
            Key::Up | Key::Char('+') => return self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Key::Down | Key::Char('-') => return self.speed = self.speed.saturating_sub(1),
            Key::Left => -1,
            Key::Right => 1,
            Key::PageUp => -20,
            Key::PageDown => 20,
            Key::Home => isize::MIN,
            Key::End => isize::MAX,
            _ => return,
        };
        self.playback
            .seek(self.playback.position().saturating_add_signed(by));
        self.next_at = None;
    }

    pub fn draw(&self, frame: &mut Buffer, area: Rect, viewport: &mut Viewport, log: &mut LogView) {
        let game = self.playback.game();
        match game.run().contest() {
            Some(contest) => contest::draw(
                frame,
                area,
                Scene {
                    game,
                    contest,
                    viewer: Some(Player::One),
                    told: game.log().len(),
                    menu: None,
                },
                log,
            ),
            None => _ = map::draw(frame, area, game, viewport, log, &Overlay::default()),
        }
        let (position, length) = (self.playback.position(), self.playback.len());
        let pace = match self.next_at {
            Some(_) => format!("{} a second", SPEEDS[self.speed]),
            None if position == length => "the end".into(),
            None => "paused".into(),
        };
        let (status, style) = match self
            .playback
            .desync()
            .filter(|desync| desync.at == position + 1)
        {
            Some(desync) => (format!(" {desync} "), BAD),
            None => (
                format!(" Replay: move {position} of {length}, {pace} "),
                NOTICE,
            ),
        };
        frame.put(
            area.cut_bottom(1).1.cut_left(2).1.cut_right(2).0,
            &status,
            style,
        );
    }
}
