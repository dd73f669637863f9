//! Showing a contest's latest steps one at a time. They have already happened; this only paces them.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use crate::game::keys::Intent;
use crate::game::{Act, App, Beat};
use crate::rules::adventure::Contest;
use crate::rules::duel::Phase;
use crate::screens::held_key::Protection;
use crate::screens::input::{Mouse, Press};
use crate::screens::paint::theme::NOTICE;
use crate::screens::paint::{Canvas, Cut};
use crate::screens::screen::{Presence, Reply, Screen, View};
use crate::screens::widgets::contest::Board;
use crate::screens::widgets::key_bar::{Hint, LEFT_RIGHT};
use crate::screens::widgets::log_view::LogView;

const PACE: Duration = Duration::from_millis(650);

/// Some steps of a contest, and which of them is showing.
pub struct Animation {
    beats: Vec<Beat>,
    showing: usize,
    /// `None` while it waits for a key.
    next_at: Option<Duration>,
    log: LogView,
}

impl Animation {
    /// `None` if there is nothing to show. With animation turned off, it moves only by keys.
    pub fn of(beats: Vec<Beat>, app: &App) -> Option<Self> {
        if beats.is_empty() {
            return None;
        }
        let next_at = if app.settings.animation {
            Some(app.now() + PACE)
        } else {
            None
        };
        Some(Self {
            beats,
            showing: 0,
            next_at,
            log: LogView::default(),
        })
    }

    /// Stepping by hand pauses it.
    fn step(&mut self, by: isize) {
        self.showing = self.showing.saturating_add_signed(by);
        self.next_at = None;
    }
}

impl Screen for Animation {
    fn draw(&mut self, frame: &mut Buffer, area: Rect, View { app, .. }: View) -> Rect {
        let (Some(game), Some(beat)) = (app.game(), self.beats.get(self.showing)) else {
            return area;
        };
        let board = Board {
            game,
            contest: &beat.contest,
            viewer: app.viewer(),
            focus: None,
        };
        let below = board.draw(frame, area);
        self.log.draw_until(frame, below, game.log(), beat.told);
        let position = format!(" step {} of {} ", self.showing + 1, self.beats.len());
        frame.put_right(area.last_row().skip_right(2), &position, NOTICE);
        area
    }

    fn key_bar(&self, _: &App) -> Vec<Hint> {
        vec![
            Hint::drawn(LEFT_RIGHT, "rewind or step"),
            Hint::of(Intent::Confirm, "skip"),
        ]
    }

    fn press(&mut self, press: Press, _: &App) -> Reply {
        match press.intent {
            Some(Intent::Left) => self.step(-1),
            Some(Intent::Right) => self.step(1),
            Some(Intent::Help) => return Reply::CloseAndAct(Act::Intent(Intent::Help)),
            _ => return Reply::Close,
        }
        Reply::Done
    }

    fn point(&mut self, mouse: Mouse, _: Position, _: &App) -> Reply {
        if mouse == Mouse::Click {
            return Reply::Close;
        }
        self.log.turn_wheel(mouse);
        Reply::Done
    }

    fn protection(&self, _: Press, _: &App) -> Protection {
        Protection::None
    }

    fn follow(&mut self, app: &mut App) -> Presence {
        let now = app.now();
        if self.next_at.is_some_and(|due| due <= now) {
            self.showing += 1;
            self.next_at = Some(now + PACE);
        }
        Presence::stays_if(self.showing < self.beats.len())
    }

    fn deadline(&self) -> Option<Duration> {
        self.next_at
    }
}

/// The latest round of the open duel, kept to be watched again. It is not saved.
#[derive(Default)]
pub struct LastRound {
    beats: Vec<Beat>,
}

impl LastRound {
    /// `shown` is the contest as the new `beats` have left it.
    pub fn learn(&mut self, beats: &[Beat], shown: Option<&Contest>) {
        if let Some(start) = beats.iter().rposition(begins_a_round) {
            self.beats = beats[start..].to_vec();
        } else if !matches!(shown, Some(Contest::Duel(_))) {
            self.beats.clear();
        }
    }

    pub fn beats(&self) -> Vec<Beat> {
        self.beats.clone()
    }
}

fn begins_a_round(beat: &Beat) -> bool {
    matches!(&beat.contest, Contest::Duel(duel) if duel.phase() == Phase::Playing([0, 0]))
}
